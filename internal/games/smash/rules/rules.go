// Package rules is Spider Smash: press the spiders before they reach the food.
package rules

import (
	"cmp"

	"pocketarcade/internal/sim"
)

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{
	version(1, tuning{
		waveSeconds: 12,
		firstPace:   66,
		paceGain:    7,
		paceGrowth:  6,
		firstRate:   105,
		rateGain:    22,
	}),
}

// tuning is what may differ between versions.
type tuning struct {
	waveSeconds int
	// Pace is an average spider's units a second. Each wave adds paceGain, or
	// paceGrowth percent if that is more. This growth ends even a perfect run,
	// because in the end a spider crosses the arena within its first tick.
	firstPace, paceGain, paceGrowth int
	// Rate is how many spiders come in a hundred seconds. Each wave adds rateGain.
	firstRate, rateGain int
}

// The arena, in the units of taps and boxes.
const (
	Width  = 320
	Height = 428
	// FoodY is the back edge of the table.
	FoodY = 372
)

// Cues that the rules emit.
const (
	CueReady   = "get-ready"
	CueCount   = "count" // N is the seconds left: 2, then 1
	CueGo      = "go"
	CueWave    = "wave"    // N is its number, from 2
	CueSquish  = "squish"  // At is the spider's centre and N its Haste
	CueMiss    = "miss"    // At is the press and N the misses within a second
	CueStun    = "stun"    // follows the miss that caused it
	CueBlocked = "blocked" // At is a press made while stunned
	CueBite    = "bite"    // N is the dish eaten
	CueOver    = "game-over"
)

const (
	opTap = iota
	// Only a match has these.
	opMove
	opSwat
)

// Tap presses a point of the arena.
func Tap(at sim.Point) sim.Input { return sim.Input{Op: opTap, A: int32(at.X), B: int32(at.Y)} }

// tapCommand returns the command for an arena of some size.
func tapCommand(width, height int) sim.Command {
	return sim.Command{Name: "tap", Args: "X Y", Parse: func(args []string) (sim.Input, error) {
		x, errX := sim.Number("X", args[0], 0, width-1)
		y, errY := sim.Number("Y", args[1], 0, height-1)
		return Tap(sim.Point{X: x, Y: y}), cmp.Or(errX, errY)
	}}
}

func version(number int, t tuning) *sim.Rules {
	return &sim.Rules{
		Game:     "smash",
		Version:  number,
		Options:  []sim.Option{sim.Speed},
		Commands: []sim.Command{tapCommand(Width, Height)},
		New:      func(setup sim.Setup) (sim.State, error) { return newState(t, setup) },
	}
}
