package rules

import (
	"slices"
	"strings"

	"pocketarcade/internal/sim"
)

// Cell is one square of the field. Its value is its mark in text.
type Cell byte

// A level holds the first three kinds; play adds the others.
const (
	Free Cell = '.'
	Wall Cell = '#'
	Gem  Cell = '*'
	Tail Cell = 'o'
	Head Cell = '@'
)

// Grid is a rectangle of cells.
type Grid struct {
	Width, Height int
	cells         []Cell
}

// At returns the cell at p. Everything outside the grid is wall.
func (g Grid) At(p sim.Point) Cell {
	if p.X < 0 || p.X >= g.Width || p.Y < 0 || p.Y >= g.Height {
		return Wall
	}
	return g.cells[g.index(p)]
}

func (g Grid) index(p sim.Point) int { return p.Y*g.Width + p.X }

func (g Grid) set(p sim.Point, cell Cell) { g.cells[g.index(p)] = cell }

func (g Grid) clone() Grid { return Grid{g.Width, g.Height, slices.Clone(g.cells)} }

// Find returns the places of every cell of a kind, in reading order.
func (g Grid) Find(kind Cell) []sim.Point {
	var found []sim.Point
	for i, cell := range g.cells {
		if cell == kind {
			found = append(found, sim.Point{X: i % g.Width, Y: i / g.Width})
		}
	}
	return found
}

// Rows returns the grid as text, a string a row.
func (g Grid) Rows() []string {
	rows := make([]string, 0, g.Height)
	for row := range slices.Chunk(g.cells, g.Width) {
		rows = append(rows, string(row))
	}
	return rows
}

// Level is a maze. It does not change once made.
type Level struct {
	Grid
	Name           string // not for a player's own
	Entrance, Exit sim.Point
	upsideDown     *Level // shipped levels only
}

// String returns the level's canonical text, which ParseLevel reads back.
func (l *Level) String() string { return strings.Join(l.Rows(), "\n") }

// flipped returns the level upside down.
func (l *Level) flipped() *Level {
	flip := func(p sim.Point) sim.Point { return sim.Point{X: p.X, Y: l.Height - 1 - p.Y} }
	rows := slices.Collect(slices.Chunk(l.cells, l.Width))
	slices.Reverse(rows)
	return &Level{Grid{l.Width, l.Height, slices.Concat(rows...)}, l.Name, flip(l.Entrance), flip(l.Exit), l}
}

// With returns the level with one cell changed.
func (l *Level) With(p sim.Point, cell Cell) *Level {
	changed := &Level{Grid: l.clone(), Entrance: l.Entrance, Exit: l.Exit}
	changed.set(p, cell)
	return changed
}

// Way returns a shortest path from the entrance to the exit, or nil. It never
// crosses itself, so the tail cannot block it.
func (l *Level) Way() []sim.Point { return l.WayTo(l.Exit) }

// WayTo returns a shortest path from the entrance to a cell, or nil.
func (l *Level) WayTo(goal sim.Point) (way []sim.Point) {
	unvisited, arrivedBy := l.clone(), make([]sim.Direction, len(l.cells))
	unvisited.set(l.Entrance, Wall)
	for open := []sim.Point{l.Entrance}; unvisited.At(goal) != Wall; open = open[1:] {
		if len(open) == 0 {
			return nil
		}
		for quarters := range 4 { // straight on first
			d := arrivedBy[l.index(open[0])].Turned(quarters)
			if next := open[0].Add(d.Step()); unvisited.At(next) != Wall {
				unvisited.set(next, Wall)
				open, arrivedBy[l.index(next)] = append(open, next), d
			}
		}
	}
	for p := goal; p != l.Entrance; p = p.Sub(arrivedBy[l.index(p)].Step()) {
		way = append(way, p)
	}
	way = append(way, l.Entrance)
	slices.Reverse(way)
	return way
}
