// Package snaketest finds routes through Snake's levels and plays them.
package snaketest

import (
	"slices"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
)

// Shortest returns a shortest path between two cells, both included, or nil.
func Shortest(level *rules.Level, from, to sim.Point) []sim.Point {
	return search(level, []sim.Point{from}, to, sim.Up)
}

// WithGems returns a route from the entrance to the exit through every gem, or nil.
func WithGems(level *rules.Level) []sim.Point {
	route := complete(level, []sim.Point{level.Entrance})
	if route != nil {
		return route
	}
	// In a few mazes, every shortest way to some gem cuts off the rest.
	solver := rules.Solver{AllGems: true, Effort: 1 << 30}
	return solver.Way(level.Begin())
}

// complete extends a route through the gems that it lacks and on to the exit, or returns nil.
// It tries each gem as the next stop, by each of four shortest ways.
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
		for _, first := range []sim.Direction{sim.Up, sim.Right, sim.Down, sim.Left} {
			whole := complete(level, search(level, route, gem, first))
			if whole != nil {
				return whole
			}
		}
	}
	return nil
}

// search extends a route to a cell by a shortest way that does not cross the route, or returns nil.
// It searches breadth first, and tries the direction first before the others.
func search(level *rules.Level, route []sim.Point, to sim.Point, first sim.Direction) []sim.Point {
	from := route[len(route)-1]
	cameFrom := map[sim.Point]sim.Point{}
	for _, p := range route {
		cameFrom[p] = p
	}
	queue := []sim.Point{from}
	for len(queue) > 0 {
		here := queue[0]
		queue = queue[1:]
		if here == to {
			var leg []sim.Point
			for p := to; p != from; p = cameFrom[p] {
				leg = append(leg, p)
			}
			slices.Reverse(leg)
			return slices.Concat(route, leg)
		}
		for quarters := range 4 {
			next := here.Add(first.Turned(quarters).Step())
			_, seen := cameFrom[next]
			if !seen && level.At(next) != rules.Wall {
				cameFrom[next] = here
				queue = append(queue, next)
			}
		}
	}
	return nil
}
