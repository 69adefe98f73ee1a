package rules

import "pocketarcade/internal/sim"

// The size of a spider, legs included.
const (
	SpiderWidth  = 54
	SpiderHeight = 50
)

// The bounds of a spider's speed, in percent of its wave's.
const (
	MinHaste = 70
	MaxHaste = 135
)

const (
	// Fine is the parts of a unit that positions are kept in. A pace in units a
	// second, times the speed option, is then a whole number of them a tick.
	Fine = 100 * sim.TicksPerSecond

	maxLean = 75
	// A spider changes course after walking between these many units down.
	shortestLeg, longestLeg = 35, 100
	rightmost               = (Width - SpiderWidth) * Fine
)

// Box is a rectangle given by its top left corner.
type Box struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"w"`
	H int `json:"h"`
}

// Contains includes the left and top edges, and not the right and bottom.
func (b Box) Contains(p sim.Point) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Center returns the middle of b.
func (b Box) Center() sim.Point { return sim.Point{X: b.X + b.W/2, Y: b.Y + b.H/2} }

// Spider is always wholly inside the arena.
type Spider struct {
	ID    int // from 1
	Haste int
	// At is its top left corner and Step its move on each tick, in Fine parts.
	At, Step sim.Point
	// Lean is how far it goes right for every hundred units down.
	Lean int

	// random is its own, so that a seed gives every player the same spiders on the
	// same courses, whichever they kill.
	random     sim.Rand
	wantedLean int
	turnY      int // where it next changes course
}

// Box returns its kill zone.
func (s Spider) Box() Box { return Box{s.At.X / Fine, s.At.Y / Fine, SpiderWidth, SpiderHeight} }

func newSpider(id, averageStep int, random *sim.Rand) Spider {
	haste := random.Between(MinHaste, MaxHaste)
	return Spider{
		ID: id, Haste: haste,
		At:   sim.Point{X: random.Between(0, rightmost)},
		Step: sim.Point{Y: averageStep * haste / 100},

		random: sim.NewRand(random.Uint64()),
	}
}

// walk plays one tick, in which Lean changes by agility at most.
func (s *Spider) walk(agility int) {
	if s.At.Y >= s.turnY {
		s.wantedLean = s.random.Between(-maxLean, maxLean)
		s.turnY = s.At.Y + s.random.Between(shortestLeg, longestLeg)*Fine
	}
	const wary = 14 * Fine // of a wall, so as to curve away from it
	if s.At.X < wary && s.wantedLean < 0 || s.At.X > rightmost-wary && s.wantedLean > 0 {
		s.wantedLean = -s.wantedLean
	}
	s.Lean += min(max(s.wantedLean-s.Lean, -agility), agility)
	s.Step.X = min(max(s.Step.Y*s.Lean/100, -s.At.X), rightmost-s.At.X)
	s.At = s.At.Add(s.Step)
}

func (s Spider) reachedFood() bool { return s.At.Y >= (FoodY-SpiderHeight)*Fine }
