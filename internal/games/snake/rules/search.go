package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// isOpen reports whether a snake can enter a cell.
func (c Cell) isOpen() bool { return c == Free || c == Gem }

// search returns a shortest path from a cell to the nearest goal, by way of open cells. If no goal can
// be reached, it returns a path to the furthest cell that can. It searches breadth first.
func (g Grid) search(from sim.Point, heading sim.Direction, isGoal func(sim.Point) bool) (way []sim.Point, found bool) {
	// Each cell that the search reaches becomes a wall in this copy, so that it is reached only once.
	unvisited := g.clone()
	unvisited.set(from, Wall)
	arrivedBy := make([]sim.Direction, len(g.cells))
	arrivedBy[g.index(from)] = heading
	here := from
	for queue := []sim.Point{from}; len(queue) > 0; queue = queue[1:] {
		here = queue[0]
		if isGoal(here) {
			return g.traceBack(from, here, arrivedBy), true
		}
		for quarters := range 4 { // Straight on is tried first.
			direction := arrivedBy[g.index(here)].Turned(quarters)
			next := here.Add(direction.Step())
			if unvisited.At(next).isOpen() {
				unvisited.set(next, Wall)
				arrivedBy[g.index(next)] = direction
				queue = append(queue, next)
			}
		}
	}
	return g.traceBack(from, here, arrivedBy), false
}

// traceBack returns the path between two cells, given the direction by which each cell was reached.
func (g Grid) traceBack(from, to sim.Point, arrivedBy []sim.Direction) []sim.Point {
	var way []sim.Point
	p := to
	for p != from {
		way = append(way, p)
		p = p.Sub(arrivedBy[g.index(p)].Step())
	}
	way = append(way, from)
	slices.Reverse(way)
	return way
}

// openAhead counts the open cells that follow one in a direction, up to the first that is not.
func (g Grid) openAhead(from sim.Point, direction sim.Direction) int {
	count := 0
	for p := from.Add(direction.Step()); g.At(p).isOpen(); p = p.Add(direction.Step()) {
		count++
	}
	return count
}
