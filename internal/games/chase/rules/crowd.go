package rules

import "pocketarcade/internal/sim"

// Kind says how fast an enemy is.
type Kind uint8

// The kinds, slowest first.
const (
	Plodder Kind = iota
	Stalker
	Sprinter
	Kinds // how many there are
)

// Enemy heads for the player.
type Enemy struct {
	Body
	Kind Kind
}

// spacing is the least distance between two enemies' corners, either across or down.
const spacing = (Size + 1) * Fine

// crowd keeps enemies apart, at a cost for each that does not grow with their number. It is a grid that records
// their corners. A cell is one spacing wide, so it holds one corner at most. Any corner that is too close to a place
// must be in that place's cell, or in one of the eight around it.
type crowd struct {
	// cells has a border that stays vacant, which saves checking for edges.
	cells   []sim.Point
	columns int
}

// vacant marks an empty cell. It lies so far outside the arena that it is never too close to anything.
var vacant = sim.Point{X: -spacing, Y: -spacing}

func newCrowd(arena Sprite) crowd {
	const extra = 3 // One cell covers what the division rounds off, and two are the border.
	columns := arena.W*Fine/spacing + extra
	rows := arena.H*Fine/spacing + extra
	c := crowd{cells: make([]sim.Point, columns*rows), columns: columns}
	for i := range c.cells {
		c.cells[i] = vacant
	}
	return c
}

// cell returns the index of the cell that a place lies in.
func (c *crowd) cell(at sim.Point) int {
	row := at.Y/spacing + 1
	column := at.X/spacing + 1
	return row*c.columns + column
}

func (c *crowd) enter(at sim.Point) { c.cells[c.cell(at)] = at }

// hasRoom reports whether an enemy could have its corner at a place.
func (c *crowd) hasRoom(at sim.Point) bool {
	middle := c.cell(at)
	nearest := spacing
	for row := middle - c.columns; row <= middle+c.columns; row += c.columns {
		for _, other := range c.cells[row-1 : row+2] {
			nearest = min(nearest, max(abs(other.X-at.X), abs(other.Y-at.Y)))
		}
	}
	return nearest == spacing
}

// advance moves an enemy one stride towards a target. If another enemy is in the way,
// it tries moving only across, and then only up or down.
func (c *crowd) advance(e *Enemy, target sim.Point, stride int) {
	c.cells[c.cell(e.At)] = vacant
	to := e.At
	for _, step := range stepsAlong(target.Sub(e.At), stride) {
		if step != (sim.Point{}) && c.hasRoom(e.At.Add(step)) {
			to = e.At.Add(step)
			break
		}
	}
	e.moveTo(to)
	c.enter(to)
}
