// Package rules is Chase: stay clear of a growing crowd that heads straight for
// the player, and pick up gems on the way.
package rules

import (
	"cmp"
	"strconv"

	"pocketarcade/internal/sim"
)

// Enemies is the option for how many a run starts with.
var Enemies = sim.Option{Key: "enemies", Default: "5", Min: 1, Max: 1000, SplitsBoards: true}

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{
	version(1, tuning{
		firstPaces:   [Kinds]int{Plodder: 14, Stalker: 22, Sprinter: 32},
		paceGain:     2,
		waveSeconds:  20,
		joinSeconds:  12,
		maxNewcomers: 40,
		gemPoints:    5,
		gemGain:      2,
		maxChain:     5,
		chainSeconds: 3,
	}),
}

// tuning is what may differ between versions. Its seconds are those of a run at
// full speed.
type tuning struct {
	// A pace is a percentage of the player's speed. Each wave adds paceGain to it.
	firstPaces            [Kinds]int
	paceGain, waveSeconds int
	// A newcomer is marked every joinSeconds.
	joinSeconds, maxNewcomers int
	// A gem is worth gemPoints, plus gemGain for each wave. That is multiplied by its place in a chain, up to
	// maxChain. A chain goes on while each gem is taken within chainSeconds of the last.
	gemPoints, gemGain, maxChain, chainSeconds int
}

// Cues that the rules emit. At is the corner of the sprite concerned.
const (
	CueCount   = "count" // N is the number called
	CueGo      = "go"
	CueGem     = "gem"     // N is its points
	CueWarning = "warning" // a newcomer's place was marked
	CueEnemy   = "enemy"   // it appeared; N is its Kind
	CueFaster  = "faster"  // a wave began
	CueCaught  = "caught"
	CueOver    = "game-over"
)

const (
	opMove = iota
	opHeadFor
)

// Move holds a direction until the next input. dx and dy are each -1, 0 or 1.
func Move(dx, dy int) sim.Input { return sim.Input{Op: opMove, A: int32(dx), B: int32(dy)} }

// HeadFor sends the player's corner in a straight line to a place, as a drag
// does.
func HeadFor(p sim.Point) sim.Input { return sim.Input{Op: opHeadFor, A: int32(p.X), B: int32(p.Y)} }

var commands = []sim.Command{
	{Name: "move", Args: "DX DY", Parse: parseMove},
	{Name: "goto", Args: "X Y", Parse: parseGoto},
}

func version(number int, t tuning) *sim.Rules {
	return &sim.Rules{
		Game:     "chase",
		Version:  number,
		Options:  []sim.Option{Enemies, sim.Speed},
		Commands: commands,
		Daily: func(random *sim.Rand, _ string) sim.Settings {
			return sim.Settings{{Key: Enemies.Key, Value: strconv.Itoa(random.Between(3, 8))}}
		},
		New: func(setup sim.Setup) (sim.State, error) { return newState(t, setup), nil },
	}
}

func parseMove(args []string) (sim.Input, error) {
	dx, errX := sim.Number("DX", args[0], -1, 1)
	dy, errY := sim.Number("DY", args[1], -1, 1)
	return Move(dx, dy), cmp.Or(errX, errY)
}

func parseGoto(args []string) (sim.Input, error) {
	largest := arenaFor(Enemies.Max)
	x, errX := sim.Number("X", args[0], 0, largest.W)
	y, errY := sim.Number("Y", args[1], 0, largest.H)
	return HeadFor(sim.Point{X: x, Y: y}), cmp.Or(errX, errY)
}
