package script

import (
	"errors"

	"pocketarcade/internal/sim"
)

var errRoundOver = errors.New("the round is over")

// Pace ties a run to a clock that is not the script's own, as a room's is.
type Pace interface {
	// AwaitTick blocks until the next tick is due. It returns false if the round ends first.
	AwaitTick() bool
	// IsOver reports whether the round has ended.
	IsOver() bool
	// Played is called whenever the run may have grown. An error ends the script.
	Played() error
	// Score returns what the run is worth, which a room may reckon in its own way.
	Score(state sim.State) int
}

// unpaced lets time pass only by waiting, and as fast as it can.
type unpaced struct{}

func (unpaced) AwaitTick() bool { return true }
func (unpaced) IsOver() bool    { return false }
func (unpaced) Played() error   { return nil }

func (unpaced) Score(state sim.State) int { return state.Status().Score }
