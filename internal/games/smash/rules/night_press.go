package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

const (
	// The queen calls a hatchling after every so many presses.
	pressesPerCall = 3
	// lowestHatchY keeps a hatchling far enough from the table to be answered.
	lowestHatchY  = 220
	hatchlingLean = 55
)

// Apply takes a press. One made while stunned is recorded, and does nothing.
func (n *Night) Apply(in sim.Input, cues *sim.Cues) error {
	at, err := n.readTap(in)
	if err != nil {
		return err
	}
	hit := n.creatureAt(at)
	switch {
	case n.Stun > 0:
		cues.Emit(sim.Cue{Name: CueBlocked, At: at})
	case n.IsCovered(at):
		cues.Emit(sim.Cue{Name: CueRustle, At: at})
		n.miss(at, cues)
	case hit < 0:
		n.miss(at, cues)
	default:
		n.press(hit, cues)
	}
	return nil
}

// IsCovered reports whether a leaf lies over a point.
func (n *Night) IsCovered(p sim.Point) bool {
	return slices.ContainsFunc(n.Leaves, func(leaf Box) bool { return leaf.Contains(p) })
}

// creatureAt returns the index of the front creature at a point that is not faded, or -1.
func (n *Night) creatureAt(p sim.Point) int {
	for i, creature := range slices.Backward(n.Creatures) {
		if creature.Box().Contains(p) && !creature.IsFaded() {
			return i
		}
	}
	return -1
}

// TargetAt returns the spider or the pick-up that a press at a point would hit.
func (n *Night) TargetAt(p sim.Point) (target Spider, found bool) {
	i := n.creatureAt(p)
	if i < 0 || n.IsCovered(p) || n.Creatures[i].Kind == Ladybird {
		return Spider{}, false
	}
	return n.Creatures[i].Spider, true
}

func (n *Night) press(i int, cues *sim.Cues) {
	at := n.Creatures[i].Box().Center()
	switch n.Creatures[i].Kind {
	case Ladybird:
		n.Creatures[i].Hits = 0
		n.Stun = StunTicks
		cues.Emit(sim.Cue{Name: CueLadybird, At: at})
		n.score(at, -min(LadybirdPenalty, n.Points), cues)
	case Snowflake:
		n.Creatures[i].Hits = 0
		n.Chill = ChillTicks
		cues.Emit(sim.Cue{Name: CueChill, At: at})
	case Pepper:
		n.Creatures[i].Hits = 0
		cues.Emit(sim.Cue{Name: CuePepper, At: at})
		n.strikeAll(cues)
	default:
		n.strike(i, cues)
	}
	n.Creatures = slices.DeleteFunc(n.Creatures, func(c Creature) bool { return c.Hits == 0 })
}

// strikeAll strikes every spider, even one that is hidden or faded. It spares those that hatch meanwhile.
func (n *Night) strikeAll(cues *sim.Cues) {
	// Hatchlings go in after the other spiders, whose indexes therefore stay the same.
	for i, creature := range slices.Clone(n.Creatures) {
		if creature.Kind.IsSpider() {
			n.strike(i, cues)
		}
	}
}

// strike takes one hit from a spider, and scores it by how high up the spider is.
func (n *Night) strike(i int, cues *sim.Cues) {
	n.Creatures[i].Hits--
	spider := n.Creatures[i]
	at := spider.Box().Center()
	name := CueClang
	if spider.Hits == 0 {
		name = CueSquish
		n.Kills++
	}
	cues.Emit(sim.Cue{Name: name, At: at, N: int(spider.Kind)})
	n.score(at, Bands-at.Y*Bands/FoodY, cues)

	switch {
	case spider.Kind == Mother:
		n.hatch(spider, cues, -1, 1)
	case spider.Kind == Queen && spider.Hits > 0 && spider.Hits%pressesPerCall == 0:
		side := 1 - 2*(spider.Hits%2) // She calls to the left and the right in turn.
		n.hatch(spider, cues, side)
	}
}

// hatch sends a hatchling out of some sides of a parent: -1 is its left and 1 its right.
func (n *Night) hatch(parent Creature, cues *sim.Cues, sides ...int) {
	box := parent.Box()
	for _, side := range sides {
		hatchling := NewCreature(Hatchling, box.Center().X+side*box.W/2)
		hatchling.At.Y = min(box.Y, lowestHatchY) * Fine
		hatchling.veer(side * hatchlingLean)
		n.add(hatchling)
	}
	cues.Emit(sim.Cue{Name: CueHatch, At: box.Center()})
}

func (n *Night) score(at sim.Point, points int, cues *sim.Cues) {
	if points == 0 {
		return
	}
	n.Points += points
	cues.Emit(sim.Cue{Name: CuePoints, At: at, N: points})
}
