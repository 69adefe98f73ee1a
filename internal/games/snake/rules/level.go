package rules

import (
	"slices"
	"strings"

	"pocketarcade/internal/sim"
)

// Level is a maze. It does not change once made.
type Level struct {
	Grid
	Entrance, Exit sim.Point
	// Name identifies a shipped level. A daily maze has a Mood and a Place instead, and a player's own has neither.
	Name, Mood, Place string
	// upsideDown is set for shipped levels only.
	upsideDown *Level
}

// String returns the level's canonical text, which ParseLevel reads back.
func (l *Level) String() string { return strings.Join(l.Rows(), "\n") }

// flipped returns the level upside down.
func (l *Level) flipped() *Level {
	flip := func(p sim.Point) sim.Point { return sim.Point{X: p.X, Y: l.Height - 1 - p.Y} }
	rows := slices.Collect(slices.Chunk(l.cells, l.Width))
	slices.Reverse(rows)
	return &Level{
		Grid:       Grid{Width: l.Width, Height: l.Height, cells: slices.Concat(rows...)},
		Entrance:   flip(l.Entrance),
		Exit:       flip(l.Exit),
		Name:       l.Name,
		upsideDown: l,
	}
}

// With returns a copy of the level with one cell changed.
func (l *Level) With(p sim.Point, cell Cell) *Level {
	changed := &Level{Grid: l.clone(), Entrance: l.Entrance, Exit: l.Exit}
	changed.set(p, cell)
	return changed
}

// Way returns a shortest path from the entrance to the exit, or nil. It never
// crosses itself, so the tail cannot block it.
func (l *Level) Way() []sim.Point { return l.WayTo(l.Exit) }

// WayTo returns a shortest path from the entrance to a cell, or nil. It searches breadth first.
func (l *Level) WayTo(goal sim.Point) []sim.Point {
	// Each cell that the search reaches becomes a wall in this copy, so that it is reached only once.
	unvisited := l.clone()
	unvisited.set(l.Entrance, Wall)
	arrivedBy := make([]sim.Direction, len(l.cells))
	queue := []sim.Point{l.Entrance}
	for unvisited.At(goal) != Wall {
		if len(queue) == 0 {
			return nil
		}
		here := queue[0]
		for quarters := range 4 { // Straight on is tried first.
			direction := arrivedBy[l.index(here)].Turned(quarters)
			next := here.Add(direction.Step())
			if unvisited.At(next) != Wall {
				unvisited.set(next, Wall)
				arrivedBy[l.index(next)] = direction
				queue = append(queue, next)
			}
		}
		queue = queue[1:]
	}
	return l.traceBack(goal, arrivedBy)
}

// traceBack returns the path from the entrance to a goal, given the direction by which each cell was reached.
func (l *Level) traceBack(goal sim.Point, arrivedBy []sim.Direction) []sim.Point {
	var way []sim.Point
	p := goal
	for p != l.Entrance {
		way = append(way, p)
		p = p.Sub(arrivedBy[l.index(p)].Step())
	}
	way = append(way, l.Entrance)
	slices.Reverse(way)
	return way
}
