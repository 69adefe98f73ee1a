package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// These bound the Effort that is spent on deciding whether a player's level can be cleared. A small level gets less,
// since the editor asks again after every stroke.
const (
	effortPerCell = 4000
	mostEffort    = 8_000_000
)

// Solver looks for a way out of a level that has pieces. Such a way may have to double back for a key, or be the
// right length to miss a bat, and there are far too many to try them all. So of the ways that reach the same place
// with the same things taken, it follows only the cheapest few. Any way that it finds is real, but it can miss one.
type Solver struct {
	// Cost, if set, gives the price of a step, which must be 1 or more. Otherwise each costs 1.
	Cost func(from *Attempt, heading sim.Direction) int
	// AllGems asks for a way through every gem.
	AllGems bool
	// Effort is the work that it may still do, counted in cells looked at.
	Effort int
}

// lead is a step that the solver has yet to try. taken sums up what was picked up before it.
type lead struct {
	from    *Attempt
	heading sim.Direction
	taken   uint64
}

// situation is what two ways must share for the solver to drop the dearer one.
type situation struct {
	at      sim.Point
	heading sim.Direction
	taken   uint64
	length  int
}

// Way returns a trail that continues an attempt to the exit, or nil. It tries harder each time that it fails.
func (s *Solver) Way(from *Attempt) []sim.Point {
	if !from.mayGetOut(s.AllGems) {
		return nil
	}
	for _, variety := range []int{1, 3, 9, 27} {
		way := s.WayAmong(from, variety)
		if way != nil {
			return way
		}
	}
	return nil
}

// WayAmong is one try of Way, by Dijkstra's method. variety is how many ways of different lengths it follows to each
// place. With more than one, it also takes the time to drop each way whose tail has cut off the exit.
func (s *Solver) WayAmong(from *Attempt, variety int) []sim.Point {
	const copyingIsQuickerBy = 32
	area := len(from.Field.cells)
	seen := map[situation]bool{}
	leadsByCost := s.addLeads(nil, from, 0, 0)
	for cost := 0; cost < len(leadsByCost); cost++ {
		for _, l := range leadsByCost[cost] {
			next, _ := l.from.Ahead(l.heading)
			now := situation{at: next, heading: l.heading, taken: l.taken, length: l.from.Steps() % variety}
			if seen[now] {
				continue
			}
			s.Effort -= area/copyingIsQuickerBy + len(l.from.Trail)/2 + len(from.Level.Bats)
			if s.Effort < 0 {
				return nil
			}
			a := l.from.copied()
			a.Heading = l.heading
			found := a.enter(next)
			if variety > 1 || a.IsOut() {
				s.Effort -= area
				if !a.mayGetOut(s.AllGems) {
					continue
				}
			}
			if a.IsOut() {
				return a.Trail
			}
			seen[now] = true
			leadsByCost = s.addLeads(leadsByCost, a, cost, l.taken+s.token(a, found))
		}
		leadsByCost[cost] = nil
	}
	return nil
}

// token returns a random-looking number for what the head has just found, or 0 if that does not matter.
func (s *Solver) token(a *Attempt, found Cell) uint64 {
	matters := found.Is(Key) || found == Gem && s.AllGems
	if !matters {
		return 0
	}
	random := sim.NewRand(uint64(a.Field.index(a.Head())))
	return random.Uint64()
}

// addLeads files each safe step from an attempt under what the way would then have cost.
func (s *Solver) addLeads(leadsByCost [][]lead, from *Attempt, cost int, taken uint64) [][]lead {
	for _, quarters := range []int{0, 1, -1} {
		heading := from.Heading.Turned(quarters)
		_, crashes := from.Ahead(heading)
		if crashes || quarters != 0 && !from.canTurn() {
			continue
		}
		total := cost + 1
		if s.Cost != nil {
			total = cost + s.Cost(from, heading)
		}
		for len(leadsByCost) <= total {
			leadsByCost = append(leadsByCost, nil)
		}
		leadsByCost[total] = append(leadsByCost[total], lead{from: from, heading: heading, taken: taken})
	}
	return leadsByCost
}

// mayGetOut is false if the exit is cut off, or if a gem is and all are wanted.
func (a *Attempt) mayGetOut(withAllGems bool) bool {
	unreached := a.OutOfReach()
	return unreached.At(a.Level.Exit) != Free && (!withAllGems || !slices.Contains(unreached.cells, Gem))
}

// OutOfReach returns the field with tail in every cell that the snake could reach if it left no more tail, and if
// there were no bats. Whatever is still to be seen there is certainly out of reach.
func (a *Attempt) OutOfReach() Grid {
	field := a.Field.clone()
	start, isInPortal := a.farEnd()
	if !isInPortal {
		start = a.Head()
	}
	field.set(start, Tail)
	var hasKey [Colors]bool
	var besideDoor [Colors][]sim.Point // These cells are looked at again once the key is found.
	pending := []sim.Point{start}
	for len(pending) > 0 {
		here := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for heading := range sim.Left + 1 {
			next := field.pastBridges(here, heading)
			cell := field.At(next)
			switch {
			case cell == Wall || cell == Tail || cell == Head:
				continue
			case cell.Is(Door) && !hasKey[cell-Door]:
				besideDoor[cell-Door] = append(besideDoor[cell-Door], here)
				continue
			case cell.Is(Key) && !hasKey[cell-Key]:
				hasKey[cell-Key] = true
				pending = append(pending, besideDoor[cell-Key]...)
			}
			field.set(next, Tail)
			if cell.Is(Portal) {
				next, _ = a.Level.Twin(next)
			}
			pending = append(pending, next)
		}
	}
	return field
}

// pastBridges returns the next cell in a heading that is not a bridge.
func (g Grid) pastBridges(from sim.Point, heading sim.Direction) sim.Point {
	next := from.Add(heading.Step())
	for g.At(next) == Bridge {
		next = next.Add(heading.Step())
	}
	return next
}
