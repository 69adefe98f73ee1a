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
	Bats              []Bat

	// portals holds the ends of each colour of portal.
	portals   [Colors][]sim.Point
	hasPieces bool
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
	changed.findPieces()
	return changed
}

// Way returns a path from the entrance to the exit that the snake can take, or nil. In a level with no pieces it is a
// shortest one, which never crosses itself. In any other it is what a [Solver] finds with a bounded effort.
func (l *Level) Way() []sim.Point {
	if l.hasPieces {
		solver := Solver{Effort: min(effortPerCell*len(l.cells), mostEffort)}
		return solver.Way(l.Begin())
	}
	way, found := l.search(l.Entrance, sim.Up, func(p sim.Point) bool { return p == l.Exit })
	if !found {
		return nil
	}
	return way
}
