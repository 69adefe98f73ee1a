package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// lattice digs the rooms of a daily maze. A room is named by its column and row.
// The order in which it draws random numbers decides every daily maze, so that order must not change.
type lattice struct {
	plan
	random *sim.Rand
	level  *Level
	// route is the rooms on the winding way from the entrance to the exit.
	route []sim.Point
}

func (l *lattice) has(room sim.Point) bool {
	return room.X >= 0 && room.Y >= 0 && room.X < l.columns && room.Y < l.rows
}

// corners returns a room's top left and bottom right cells.
func (l *lattice) corners(room sim.Point) (from, to sim.Point) {
	one := sim.Point{X: 1, Y: 1}
	from = l.wallCorner(room).Add(one)
	to = l.wallCorner(room.Add(one)).Sub(one)
	return from, to
}

// wallCorner returns the cell where the wall above a room meets the wall on its left.
func (l *lattice) wallCorner(room sim.Point) sim.Point {
	return sim.Point{
		X: room.X * (dailyWidth - 1) / l.columns,
		Y: (room.Y*(dailyHeight-1) + l.rows/2) / l.rows,
	}
}

// isCrossedBy reports whether any cell of a path lies in a room.
func (l *lattice) isCrossedBy(room sim.Point, path []sim.Point) bool {
	from, to := l.corners(room)
	for _, cell := range path {
		if cell.X >= from.X && cell.X <= to.X && cell.Y >= from.Y && cell.Y <= to.Y {
			return true
		}
	}
	return false
}

func (l *lattice) isDug(room sim.Point) bool {
	corner, _ := l.corners(room)
	return l.level.At(corner) != Wall
}

// hollow frees a rectangle of cells, given by its top left and bottom right ones.
func (l *lattice) hollow(from, to sim.Point) {
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			l.level.set(sim.Point{X: x, Y: y}, Free)
		}
	}
}

// dig hollows the last room of a path and then, depth first, every room that is left.
// The path by which it comes to the goal becomes the route.
func (l *lattice) dig(path []sim.Point, goal sim.Point) {
	room := path[len(path)-1]
	l.hollow(l.corners(room))
	if room == goal {
		l.route = slices.Clone(path)
	}
	first := sim.Direction(l.random.Below(4))
	quarters := 1 + 2*l.random.Below(2) // One goes round the neighbours clockwise, and three anticlockwise.
	for i := range 4 {
		next := room.Add(first.Turned(i * quarters).Step())
		if l.has(next) && !l.isDug(next) {
			l.openDoor(room, next)
			l.dig(append(path, next), goal)
		}
	}
}

// tryShortcut opens a door in a random side of a random room on the route, unless that side is the outer wall.
func (l *lattice) tryShortcut() {
	room := l.route[l.random.Below(len(l.route))]
	side := sim.Direction(l.random.Below(4))
	next := room.Add(side.Step())
	if l.has(next) {
		l.openDoor(room, next)
	}
}

// openDoor makes a gap of two or three cells in the wall between neighbouring rooms.
func (l *lattice) openDoor(a, b sim.Point) {
	from, to := l.corners(sim.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)})
	if a.Y == b.Y {
		top, bottom := l.chooseGap(from.Y, to.Y)
		l.hollow(sim.Point{X: to.X + 1, Y: top}, sim.Point{X: to.X + 1, Y: bottom})
	} else {
		left, right := l.chooseGap(from.X, to.X)
		l.hollow(sim.Point{X: left, Y: to.Y + 1}, sim.Point{X: right, Y: to.Y + 1})
	}
}

// chooseGap picks the place of a door in a wall that runs from low to high.
func (l *lattice) chooseGap(low, high int) (first, last int) {
	width := min(3, high-low+1)
	first = l.random.Between(low, high-width+1)
	return first, first + width - 1
}

// placeGem puts a gem in the middle of a room. Where two cells share the middle, it picks one.
func (l *lattice) placeGem(room sim.Point) {
	from, to := l.corners(room)
	x := (from.X + to.X + l.random.Below(2)) / 2
	y := (from.Y + to.Y + l.random.Below(2)) / 2
	l.level.set(sim.Point{X: x, Y: y}, Gem)
}
