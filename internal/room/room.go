// Package room is what a server and its clients agree on about live rooms: what a room is, the
// messages that they send each other, and the limits. docs/contributing/rooms.md explains the design.
package room

import (
	"slices"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Limits of a room.
const (
	MaxPlayers = 500
	MaxRounds  = 20
	MaxTeams   = 4
	// MaxMovesAtOnce bounds one [Moves] or [Watched]. More are sent in several.
	MaxMovesAtOnce = 1000

	// Countdown is the time between the start of a round and its first tick.
	Countdown = 4 * time.Second
	// Heartbeat is the longest that a server leaves a client without a [Snapshot], so that the client can
	// tell a quiet room from a dead link.
	Heartbeat = 5 * time.Second
)

// RoutePrefix starts the address that joins a room. Its code follows.
const RoutePrefix = "room/"

// Phase is where a room stands.
type Phase uint8

// A room is in Playing from the start of a round's countdown.
const (
	Lobby Phase = iota
	Playing
	Between
	Ended
)

func (p Phase) String() string { return [...]string{"lobby", "playing", "between", "ended"}[p] }

// Moment is a time on the server's clock, in milliseconds since 1970.
type Moment int64

// Plan is what a round is played on.
type Plan struct {
	// Game is the id of a game or of one of its modes.
	Game    string
	Options sim.Settings
	// Content is the hash of the host's word list, or "". ListName is what the host calls it.
	Content, ListName string
	// Seconds is the time limit.
	Seconds int
	// ForFun keeps the round's points out of the totals.
	ForFun bool
}

// Settings are all that the host chooses.
type Settings struct {
	// Next is the plan of the next round.
	Next Plan
	// Rounds is how many are played before the podium. The host may play more.
	Rounds int
	// Teams is 0 if everybody plays for themselves.
	Teams             int
	Locked, HideNames bool
	// Due is when homework closes, or 0 for a live room.
	Due Moment
}

// Round is one that has been started.
type Round struct {
	// Number counts from 1. It is 0 before the first round.
	Number int
	Plan
	// Rules is the version of the game's rules.
	Rules            int
	Seed             uint64
	StartsAt, EndsAt Moment
	// Shown is the value of the option [sim.ShownKey], or "".
	Shown string
}

// Header returns that of a player's run of the round, without its asset.
func (r Round) Header(player identity.ID) run.Header {
	options := r.Options
	if r.Shown != "" {
		options = append(slices.Clip(options), sim.Setting{Key: sim.ShownKey, Value: r.Shown})
	}
	return run.Header{
		Game:       r.Game,
		Rules:      r.Rules,
		Options:    options,
		Content:    r.Content,
		Player:     player,
		Nonce:      r.Seed,
		Origin:     run.Chosen,
		ChosenSeed: r.Seed,
	}
}

// TicksBy returns how many a run of the round may have played by a moment.
func (r Round) TicksBy(now Moment) int {
	return int(max(min(now, r.EndsAt)-r.StartsAt, 0) * sim.TicksPerSecond / 1000)
}

// Member is a player of a room, as its screens show them.
type Member struct {
	// Seat counts from 1 in the order of arrival, and never changes.
	Seat int
	// Name is a friendly one while the names are hidden.
	Name string
	// Icon is a place among the profiles' icons. Team counts from 1, and is 0 if there are none.
	Icon, Team int
	// Total is the points of every round that counts, the present one included, and Rank their place.
	Total, Rank int
	// Points and RoundRank are those of the latest round alone.
	Points, RoundRank int
	// Done and Of say how far the run has got, in a game that can say so.
	Done, Of int
	// IsFinished is true once their run of the latest round is over.
	IsFinished bool
	// IsAway is true while they have no connection.
	IsAway bool
	// Claims is the seat that they say is really theirs, until the host has answered. Otherwise it is 0.
	Claims int
}
