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

// spacing is how far apart two enemies' corners stay, across or down.
const spacing = (Size + 1) * Fine

// crowd keeps enemies apart at a constant cost for each. Its cells are one
// spacing wide, so a cell holds one corner at most, and only the eight cells
// around it can hold one that is too close.
type crowd struct {
	// cells has a border that stays vacant, which saves checking for edges.
	cells   []sim.Point
	columns int
}

var vacant = sim.Point{X: -spacing, Y: -spacing}

func newCrowd(arena Sprite) crowd {
	c := crowd{columns: arena.W*Fine/spacing + 3}
	c.cells = make([]sim.Point, c.columns*(arena.H*Fine/spacing+3))
	for i := range c.cells {
		c.cells[i] = vacant
	}
	return c
}

func (c *crowd) cell(at sim.Point) int { return (at.Y/spacing+1)*c.columns + at.X/spacing + 1 }

func (c *crowd) enter(at sim.Point) { c.cells[c.cell(at)] = at }

func (c *crowd) hasRoom(at sim.Point) bool {
	middle, nearest := c.cell(at), spacing
	for row := middle - c.columns; row <= middle+c.columns; row += c.columns {
		for _, other := range c.cells[row-1 : row+2] {
			nearest = min(nearest, max(abs(other.X-at.X), abs(other.Y-at.Y)))
		}
	}
	return nearest == spacing
}

// advance takes an enemy a stride towards a target or, if another is in the
// way, along whichever axis leads closer and is free.
func (c *crowd) advance(e *Enemy, target sim.Point, stride int) {
	c.cells[c.cell(e.At)] = vacant
	offset, to := target.Sub(e.At), e.At
	for _, step := range [...]sim.Point{Stride(offset, stride), {X: limit(offset.X, stride)}, {Y: limit(offset.Y, stride)}} {
		if step != (sim.Point{}) && c.hasRoom(e.At.Add(step)) {
			to = e.At.Add(step)
			break
		}
	}
	e.moveTo(to)
	c.enter(to)
}
