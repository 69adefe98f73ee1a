// Package rules is Snake, a maze run. The tail never moves, so the snake's own
// path becomes an obstacle.
package rules

import "pocketarcade/internal/sim"

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{
	version(1, tuning{
		levels:      mustLoad("levels/v1"),
		firstPace:   400,
		paceGain:    40,
		clearPoints: 100,
		clearGain:   20,
		gemPoints:   50,
	}),
}

// tuning is what may differ between versions.
type tuning struct {
	levels []*Level
	// Pace is in hundredths of a cell a second. Each level adds paceGain to it, and clearGain to clearPoints.
	firstPace, paceGain    int
	clearPoints, clearGain int
	gemPoints              int
}

// Cues that the rules emit.
const (
	CueCount = "count" // N is the number called
	CueGo    = "go"
	CueTurn  = "turn"      // a turn was taken at At
	CueGem   = "gem"       // N is its points
	CueCrash = "crash"     // At is the cell hit and N the points forfeited
	CueClear = "clear"     // N is the level's points
	CueOver  = "game-over" // follows the last crash

	CueKey    = "key"    // N is its colour, from 0
	CuePortal = "portal" // At is the far end, and N its colour
	CueBridge = "bridge"
)

const (
	opSteer = iota
	opTurn
)

// Steer heads the snake in a compass direction.
func Steer(d sim.Direction) sim.Input { return sim.Input{Op: opSteer, A: int32(d)} }

// TurnLeft turns the snake a quarter anticlockwise.
func TurnLeft() sim.Input { return sim.Input{Op: opTurn, A: -1} }

// TurnRight turns the snake a quarter clockwise.
func TurnRight() sim.Input { return sim.Input{Op: opTurn, A: 1} }

func version(number int, t tuning) *sim.Rules {
	return &sim.Rules{
		Game:     "snake",
		Version:  number,
		Options:  []sim.Option{sim.Speed},
		Commands: commands(),
		New:      func(setup sim.Setup) (sim.State, error) { return newState(t, setup) },
	}
}

func commands() []sim.Command {
	return []sim.Command{
		{Name: "turn", Args: "left|right", Parse: parseTurn},
		{Name: "steer", Args: "up|down|left|right", Parse: parseSteer},
	}
}

func parseTurn(args []string) (sim.Input, error) {
	side, err := sim.Choose("a turn", args[0], "left", "right")
	if side == 0 {
		return TurnLeft(), err
	}
	return TurnRight(), err
}

func parseSteer(args []string) (sim.Input, error) {
	direction, err := sim.Choose("a direction", args[0], sim.DirectionNames()...)
	return Steer(sim.Direction(direction)), err
}
