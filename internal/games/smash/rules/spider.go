package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// The size of a spider, legs included.
const (
	SpiderWidth  = 54
	SpiderHeight = 50
)

// Haste is a spider's speed, as a percentage of its wave's pace. These are its bounds.
const (
	MinHaste = 70
	MaxHaste = 135
)

const (
	// Fine is how many parts a unit has. Positions are kept in these parts, so that a spider's
	// step on each tick is a whole number: its pace in units a second, times the speed option.
	Fine = 100 * sim.TicksPerSecond

	maxLean = 75
	// A spider changes course after a stretch of between these many units down.
	shortestStretch, longestStretch = 35, 100
	// rightmost is the largest X that keeps a spider of the usual size inside the arena.
	rightmost = (Width - SpiderWidth) * Fine
)

// Box is a rectangle given by its top left corner.
type Box struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"w"`
	H int `json:"h"`
}

// Contains reports whether p is in b. The left and top edges count, but the right and bottom ones do not.
func (b Box) Contains(p sim.Point) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Center returns the middle of b.
func (b Box) Center() sim.Point { return sim.Point{X: b.X + b.W/2, Y: b.Y + b.H/2} }

// Spider is one spider. It is always wholly inside the arena.
type Spider struct {
	ID    int // from 1
	Haste int
	// At is its top left corner and Step its move on each tick, in Fine parts.
	At, Step sim.Point
	// Lean is how far it goes right for every hundred units down.
	Lean int
	// Bulk is how many percent larger than usual it is. Only the modes have other sizes.
	Bulk int

	// Each spider has its own generator. So a seed gives every player the same spiders
	// on the same courses, whichever ones they kill.
	random     sim.Rand
	wantedLean int
	turnY      int // where it next changes course
}

// Box returns its kill zone.
func (s Spider) Box() Box {
	return Box{X: s.At.X / Fine, Y: s.At.Y / Fine, W: bulked(SpiderWidth, s.Bulk), H: bulked(SpiderHeight, s.Bulk)}
}

func bulked(length, bulk int) int { return length * (100 + bulk) / 100 }

// rightmost returns the largest At.X that keeps the spider inside the arena.
func (s *Spider) rightmost() int { return (Width - bulked(SpiderWidth, s.Bulk)) * Fine }

// frontSpiderAt returns the index of the last of some spiders that is at a point, or -1.
func frontSpiderAt(spiders []Spider, p sim.Point) int {
	for i, spider := range slices.Backward(spiders) {
		if spider.Box().Contains(p) {
			return i
		}
	}
	return -1
}

func targetAt(spiders []Spider, p sim.Point) (target Spider, found bool) {
	i := frontSpiderAt(spiders, p)
	if i < 0 {
		return Spider{}, false
	}
	return spiders[i], true
}

func newSpider(id, averageStep int, random *sim.Rand) Spider {
	haste := random.Between(MinHaste, MaxHaste)
	return Spider{
		ID:     id,
		Haste:  haste,
		At:     sim.Point{X: random.Between(0, rightmost)},
		Step:   sim.Point{Y: averageStep * haste / 100},
		random: sim.NewRand(random.Uint64()),
	}
}

// walk moves the spider for one tick. Its Lean changes by agility at most.
func (s *Spider) walk(agility int) {
	if s.At.Y >= s.turnY {
		s.wantedLean = s.random.Between(-maxLean, maxLean)
		s.turnY = s.At.Y + s.random.Between(shortestStretch, longestStretch)*Fine
	}
	const wallMargin = 14 * Fine // Within this of a wall, it curves away.
	nearingLeftWall := s.At.X < wallMargin && s.wantedLean < 0
	nearingRightWall := s.At.X > s.rightmost()-wallMargin && s.wantedLean > 0
	if nearingLeftWall || nearingRightWall {
		s.wantedLean = -s.wantedLean
	}
	s.Lean += clamp(s.wantedLean-s.Lean, -agility, agility)
	s.Step.X = clamp(s.Step.Y*s.Lean/100, -s.At.X, s.rightmost()-s.At.X)
	s.At = s.At.Add(s.Step)
}

// reachedFood is asked on every tick of a replay, so it takes a pointer and copies no spider.
func (s *Spider) reachedFood() bool { return s.At.Y >= (FoodY-bulked(SpiderHeight, s.Bulk))*Fine }

func clamp(n, low, high int) int { return min(max(n, low), high) }
