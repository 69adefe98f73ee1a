package rules

import (
	"slices"
	"strings"

	"pocketarcade/internal/sim"
)

// Lanes is how many places a row of a wave has.
const Lanes = 5

// The size of a clump of leaves.
const (
	LeafWidth  = 112
	LeafHeight = 70
)

// Plan is the design of one night.
type Plan struct {
	// Cast is the three kinds that the night is about. The first is the chief one.
	Cast [3]Kind
	// Pace is a walker's units a second.
	Pace int
	// Par is the points for the third star.
	Par    int
	Leaves []Leaf
	// Waves each have a word for each row, in the order in which the rows come. A row has a kind's
	// letter or a dot for each lane, from the left. A lone "-" is an empty row.
	Waves []string
}

// Leaf is a clump of leaves, which hides what is under it and stops presses.
type Leaf struct {
	// X and Y are its top left corner at the start.
	X, Y int
	// Drift is the units a second at which it blows from wall to wall, to the right at first.
	Drift int
}

// LeavesAt returns where the leaves are at a time on the spiders' clock.
func (p *Plan) LeavesAt(clock int) []Box {
	const room = Width - LeafWidth
	boxes := make([]Box, len(p.Leaves))
	for i, leaf := range p.Leaves {
		ticks := clock * sim.TicksPerSecond / second
		along := (leaf.X + ticks*leaf.Drift/sim.TicksPerSecond) % (2 * room)
		boxes[i] = Box{X: min(along, 2*room-along), Y: leaf.Y, W: LeafWidth, H: LeafHeight}
	}
	return boxes
}

// rows returns those of a wave, which counts from 1.
func (p *Plan) rows(wave int) []string { return strings.Fields(p.Waves[wave-1]) }

func creaturesOf(row string) []Creature {
	var creatures []Creature
	for lane, letter := range row {
		kind := slices.IndexFunc(kindTraits[:], func(t traits) bool { return t.letter == letter })
		if kind >= 0 {
			creatures = append(creatures, NewCreature(Kind(kind), Width*(2*lane+1)/(2*Lanes)))
		}
	}
	return creatures
}

// Introduces reports whether a stage is the first whose waves have a kind.
func Introduces(stage int, kind Kind) bool {
	hasKind := func(wave string) bool { return strings.ContainsRune(wave, kindTraits[kind].letter) }
	first := slices.IndexFunc(Plans[:], func(p Plan) bool { return slices.ContainsFunc(p.Waves, hasKind) })
	return first == stage-1
}
