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

// WayTo returns a shortest path from the entrance to a cell, or nil.
func (l *Level) WayTo(goal sim.Point) []sim.Point {
	way, found := l.search(l.Entrance, sim.Up, func(p sim.Point) bool { return p == goal })
	if !found {
		return nil
	}
	return way
}
