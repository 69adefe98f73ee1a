package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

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

const (
	// spacing is the least distance between two enemies' corners, either across or down.
	spacing = (Size + 1) * Fine
	// leeway is how far each enemy may travel before neighbours are listed again. No stride is longer.
	leeway = spacing / 2
	// Two enemies that are a neighbourhood apart cannot come too close within their leeway.
	neighbourhood = spacing + 2*leeway
	// neighbourCells is the neighbourhood in cells of the grid.
	neighbourCells = neighbourhood / spacing
	// mostNeighbours is how many corners can be less than a neighbourhood from one place.
	mostNeighbours = 2 * neighbourCells * 2 * neighbourCells
	// In a crowd of up to smallCrowd, it is quicker to compare every pair than to use the grid.
	smallCrowd = 24
)

// crowd moves enemies and keeps them apart, at a cost for each that does not grow with their number. Enemies are
// slow, so it lists each one's neighbours only every few ticks. In between, no others can be in its way.
type crowd struct {
	// walkers has an element for each enemy.
	walkers []walker
	// leewayLeft is how much further each enemy may travel before its list could be lacking.
	leewayLeft int
	// cells is a grid in which neighbours are looked for. A cell is one spacing wide, so it holds one corner at most.
	// It has that enemy's index plus one, or 0. The grid's border stays empty, which saves checking for edges.
	cells   []int16
	columns int
}

// walker is what the crowd knows of an enemy.
type walker struct {
	// offset leads to the enemy's target, and straight is one stride along it.
	offset, straight sim.Point
	stride           int

	neighbours     [mostNeighbours]int16
	neighbourCount int
}

func newCrowd(arena Sprite) crowd {
	const extra = 1 + 2*neighbourCells // One cell covers what the division rounds off, and the rest are the border.
	columns := arena.W*Fine/spacing + extra
	rows := arena.H*Fine/spacing + extra
	return crowd{cells: make([]int16, columns*rows), columns: columns}
}

// copied returns a crowd that can go on by itself.
func (c *crowd) copied() crowd {
	twin := *c
	twin.walkers = slices.Clone(c.walkers)
	twin.cells = slices.Clone(c.cells)
	return twin
}

// join makes room for one more enemy.
func (c *crowd) join() {
	c.walkers = append(c.walkers, walker{})
	c.leewayLeft = 0
}

// advance moves each enemy in turn by its kind's stride towards its target, which must not depend on the others.
func (c *crowd) advance(enemies []Enemy, strides *[Kinds]int, targetOf func(*Enemy) sim.Point) {
	longestStride := slices.Max(strides[:])
	if c.leewayLeft < longestStride {
		c.listNeighbours(enemies)
		c.leewayLeft = leeway
	}
	c.leewayLeft -= longestStride

	// All are aimed before any moves, because a processor can then work on several enemies' divisions at once.
	for i := range enemies {
		e := &enemies[i]
		w := &c.walkers[i]
		w.offset = targetOf(e).Sub(e.At)
		w.stride = strides[e.Kind]
		w.straight = Stride(w.offset, w.stride)
	}
	for i := range enemies {
		e := &enemies[i]
		w := &c.walkers[i]
		to := e.At.Add(w.straight)
		if w.isBlocked(to, enemies) {
			to = w.sidestep(e.At, enemies)
		}
		e.moveTo(to)
	}
}

// sidestep returns where an enemy goes if another is in its way. It tries moving only across, and then only up or down.
func (w *walker) sidestep(from sim.Point, enemies []Enemy) sim.Point {
	across := sim.Point{X: from.X + limit(w.offset.X, w.stride), Y: from.Y}
	if across != from && !w.isBlocked(across, enemies) {
		return across
	}
	upOrDown := sim.Point{X: from.X, Y: from.Y + limit(w.offset.Y, w.stride)}
	if !w.isBlocked(upOrDown, enemies) {
		return upOrDown
	}
	return from
}

// isBlocked reports whether a place is too close to a neighbour.
func (w *walker) isBlocked(at sim.Point, enemies []Enemy) bool {
	for _, other := range w.neighbours[:w.neighbourCount] {
		if isNearer(enemies[other].At, at, spacing) {
			return true
		}
	}
	return false
}

func (c *crowd) listNeighbours(enemies []Enemy) {
	for i := range c.walkers {
		c.walkers[i].neighbourCount = 0
	}
	if len(enemies) > smallCrowd {
		c.searchGrid(enemies)
		return
	}
	for i := range enemies {
		for other := range i {
			if isNearer(enemies[other].At, enemies[i].At, neighbourhood) {
				c.pair(i, other)
			}
		}
	}
}

// searchGrid enters the enemies in the grid one by one, and pairs each with those nearby that came before it.
func (c *crowd) searchGrid(enemies []Enemy) {
	const searchedCells = 2*neighbourCells + 1
	clear(c.cells)
	for i := range enemies {
		at := enemies[i].At
		topLeft := at.Y/spacing*c.columns + at.X/spacing
		for row := range searchedCells {
			first := topLeft + row*c.columns
			for _, cell := range c.cells[first : first+searchedCells] {
				other := int(cell) - 1
				if other >= 0 && isNearer(enemies[other].At, at, neighbourhood) {
					c.pair(i, other)
				}
			}
		}
		c.cells[topLeft+neighbourCells*c.columns+neighbourCells] = int16(i + 1)
	}
}

func (c *crowd) pair(a, b int) {
	c.walkers[a].addNeighbour(b)
	c.walkers[b].addNeighbour(a)
}

func (w *walker) addNeighbour(enemy int) {
	w.neighbours[w.neighbourCount] = int16(enemy)
	w.neighbourCount++
}

// isNearer reports whether two places are less than a distance apart, both across and down. A negative number
// is a huge one when unsigned, so one comparison checks all four sides. A processor guesses that one well.
func isNearer(a, b sim.Point, distance int) bool {
	most := distance - 1
	return max(uint(a.X-b.X+most), uint(a.Y-b.Y+most)) <= uint(2*most)
}
