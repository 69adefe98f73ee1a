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
	// ChosenSeed is the seed if Origin is Chosen, and otherwise 0.
	ChosenSeed uint64
	Scripted   bool

	// Asset and Snapshot are passed to the rules, and are not in the run's file.
	Asset, Snapshot string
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

// Seed returns the seed that the rules are given.
func (h Header) Seed() uint64 {
	if h.Origin == Chosen {
		return h.ChosenSeed
	}
	return binary.BigEndian.Uint64(h.digest("seed"))
}

// ID names a run from its start, and stays the same as it grows.
func (h Header) ID() string { return hex.EncodeToString(h.digest("id")[:16]) }

func (h Header) digest(purpose string) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "pocket arcade %s/%s/%s/%d", purpose, h.Game, h.Player, h.Nonce))
	return sum[:]
}

// Ranked reports whether the run may set a best: a person playing the shipped
// game on a fresh seed.
func (h Header) Ranked() bool { return h.Origin == Fresh && h.Content == "" && !h.Scripted }
