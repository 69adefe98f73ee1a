package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// Cell is one square of the field. Its value is its mark in text.
type Cell byte

// A level holds free cells, walls, gems and the pieces in pieces.go. Play adds the tail and the head.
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

func filledGrid(width, height int, cell Cell) Grid {
	return Grid{Width: width, Height: height, cells: slices.Repeat([]Cell{cell}, width*height)}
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

func (g Grid) clone() Grid {
	return Grid{Width: g.Width, Height: g.Height, cells: slices.Clone(g.cells)}
}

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

// Pieces returns the places of every key, door, portal, bridge and bat, in reading order.
func (g Grid) Pieces() []sim.Point {
	var found []sim.Point
	for i, cell := range g.cells {
		if cell.IsPiece() {
			found = append(found, sim.Point{X: i % g.Width, Y: i / g.Width})
		}
	}
	return found
}

// Rows returns the grid as text, with one string for each row.
func (g Grid) Rows() []string {
	rows := make([]string, 0, g.Height)
	for row := range slices.Chunk(g.cells, g.Width) {
		rows = append(rows, string(row))
	}
	return rows
}
