// Package snaketest finds routes through Snake's levels and plays them.
package snaketest

import (
	"slices"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Shortest returns a shortest path between two cells, both included, or nil.
func Shortest(level *rules.Level, from, to sim.Point) []sim.Point {
	return search(level, []sim.Point{from}, to, sim.Up)
}

// WithGems returns a route from the entrance to the exit through every gem, or
// nil.
func WithGems(level *rules.Level) []sim.Point { return complete(level, []sim.Point{level.Entrance}) }

// complete tries each gem as the next stop, by each of four shortest ways.
func complete(level *rules.Level, route []sim.Point) []sim.Point {
	gems := slices.DeleteFunc(level.Find(rules.Gem), func(gem sim.Point) bool { return slices.Contains(route, gem) })
	if len(gems) == 0 {
		return search(level, route, level.Exit, sim.Up)
	}
	cutOff := func(p sim.Point) bool { return search(level, route, p, sim.Up) == nil }
	if cutOff(level.Exit) || slices.ContainsFunc(gems, cutOff) {
		return nil
	}
	for _, gem := range gems {
		for first := range sim.Left + 1 {
			if whole := complete(level, search(level, route, gem, first)); whole != nil {
				return whole
			}
		}
	}
	return nil
}

// search extends a route to a cell without crossing it, breadth first and
// favouring one direction, or returns nil.
func search(level *rules.Level, route []sim.Point, to sim.Point, first sim.Direction) []sim.Point {
	from, cameFrom := route[len(route)-1], map[sim.Point]sim.Point{}
	for _, p := range route {
		cameFrom[p] = p
	}
	for open := []sim.Point{from}; len(open) > 0; open = open[1:] {
		if open[0] == to {
			var leg []sim.Point
			for p := to; p != from; p = cameFrom[p] {
				leg = append(leg, p)
			}
			slices.Reverse(leg)
			return slices.Concat(route, leg)
		}
		for quarters := range 4 {
			next := open[0].Add(first.Turned(quarters).Step())
			if _, seen := cameFrom[next]; !seen && level.At(next) != rules.Wall {
				cameFrom[next] = open[0]
				open = append(open, next)
			}
		}
	}
	return nil
}

// Heading returns the direction from one cell to its neighbour.
func Heading(from, to sim.Point) (d sim.Direction) {
	for d < sim.Left && from.Add(d.Step()) != to {
		d++
	}
	return d
}

// Pilot steers through every gem of each level.
type Pilot struct{ routes map[*rules.Level][]sim.Point }

// Next returns the heading that the snake needs now, and whether it has yet to
// be asked for.
func (p *Pilot) Next(s *rules.State) (heading sim.Direction, turn bool) {
	if p.routes[s.Level] == nil {
		if p.routes == nil {
			p.routes = map[*rules.Level][]sim.Point{}
		}
		p.routes[s.Level] = WithGems(s.Level)
	}
	heading = Heading(s.Head(), p.routes[s.Level][len(s.Trail)])
	return heading, s.Countdown == 0 && heading != s.Course()
}

// ClearLevels plays until some more levels are cleared, or the run is over.
func (p *Pilot) ClearLevels(session *run.Session, levels int) {
	s := session.State().(*rules.State)
	for goal := s.Number + levels; s.Number < goal && !session.Status().Over; session.Tick() {
		if heading, turn := p.Next(s); turn {
			_ = session.Apply(rules.Steer(heading)) // a refusal ends in a crash, which the caller sees
		}
	}
}
