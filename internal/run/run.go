// Package run records a game as its setup plus its inputs. That one value is
// the save file, the replay and the score submission, and playing, resuming
// and verifying all go through [Session].
package run

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/sim"
)

// Limits of a run. A session ends its run on reaching MaxTicks or
// maxInputBytes, so whatever it records fits in MaxSize.
const (
	MaxSize       = 1 << 20
	MaxTicks      = 2 * 60 * 60 * sim.TicksPerSecond
	MaxContent    = 256 << 10
	maxInputBytes = MaxSize - MaxContent - 4<<10 // 4 KiB covers every other field
)

// Origin says where a run's seed came from.
type Origin uint8

const (
	// Fresh seeds are derived from the player and the nonce, so one player's
	// inputs do not fit another's game.
	Fresh Origin = iota
	// Chosen seeds are given by the player and set no best.
	Chosen
	// Daily is a player's first attempt at a day's challenge, made on that day. Its
	// nonce is 0, so there is only one.
	Daily
	// Practice is any other attempt at a day's challenge.
	Practice
	originCount
)

// Header is what is fixed when a run starts.
type Header struct {
	Game    string
	Rules   int // the rules' version
	Options sim.Settings
	Content string // see [sim.Setup]
	Player  identity.ID
	Nonce   uint64
	Origin  Origin
	// ChosenSeed is the seed if Origin is Chosen, the day of a challenge, or else 0.
	ChosenSeed uint64
	Scripted   bool
	// Players has one for each seat of a match, and is empty for a solo run.
	Players []sim.Player

	// These are passed to the rules, and are not in the run's file.
	Asset, Snapshot string
	Memory          sim.Memory
}

// Move is an input and the number of ticks played before it.
type Move struct {
	Tick  int
	Input sim.Input
}

// Run is a game, finished or not.
type Run struct {
	Header
	Moves []Move
	Ticks int
}

// Seats returns how many players the run has.
func (h Header) Seats() int { return max(len(h.Players), 1) }

// IsMatch reports whether the run is that of several players.
func (h Header) IsMatch() bool { return len(h.Players) > 0 }

// Day returns the day whose challenge the run is, if it is one.
func (h Header) Day() (day Day, isDaily bool) {
	return Day(h.ChosenSeed), h.Origin == Daily || h.Origin == Practice
}

// Seed returns the seed that the rules are given.
func (h Header) Seed() uint64 {
	day, isDaily := h.Day()
	switch {
	case isDaily:
		return binary.BigEndian.Uint64(digest("daily/%s/%d", h.Game, day))
	case h.Origin == Chosen:
		return h.ChosenSeed
	}
	return binary.BigEndian.Uint64(digest("seed/%s/%s/%d", h.Game, h.Player, h.Nonce))
}

// ID names a run from its start, and stays the same as it grows.
func (h Header) ID() string {
	if h.Origin == Daily {
		// Each language has its own challenge. English is implied, and adds nothing here.
		challenge := h.Game + h.Options.Get(sim.LanguageKey)
		return hex.EncodeToString(digest("daily id/%s/%s/%d", challenge, h.Player, h.ChosenSeed))
	}
	return hex.EncodeToString(digest("id/%s/%s/%d", h.Game, h.Player, h.Nonce))
}

// Course identifies the layout that a run is played on: its rules, seed, options and
// content. It is the same whoever plays.
func (h Header) Course() string {
	_, isDaily := h.Day()
	sum := digest("course/%s/%d/%d/%t/%q/%s", h.Game, h.Rules, h.Seed(), isDaily, h.Options.String(), h.Content)
	return hex.EncodeToString(sum)
}

// Rematch returns the header of another run on the same course, which sets no best.
func (h Header) Rematch(player identity.ID, nonce uint64) Header {
	if _, isDaily := h.Day(); isDaily {
		h.Origin = Practice
	} else {
		h.ChosenSeed = h.Seed()
		h.Origin = Chosen
	}
	h.Player = player
	h.Nonce = nonce
	h.Scripted = false
	h.Snapshot = ""
	return h
}

func digest(format string, parts ...any) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "pocket arcade "+format, parts...))
	return sum[:16]
}

// Ranked reports whether the run may set a best: one person playing the shipped game
// on a fresh seed, or making their first attempt of the day.
func (h Header) Ranked() bool {
	return (h.Origin == Fresh || h.Origin == Daily) && h.Content == "" && !h.Scripted && !h.IsMatch()
}
