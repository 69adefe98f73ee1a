package rules

import (
	"slices"
	"strings"

	"pocketarcade/internal/sim"
)

// A daily maze is a lattice of rooms. One winding route through them holds the
// gems, so all can be taken without crossing the tail, and doors that cut it short
// tempt the player to leave them.
const dailyWidth, dailyHeight = 19, 21

// plan is how hard a daily maze is. It has an odd number of rows, so that the gaps
// halfway up open into rooms.
type plan struct{ columns, rows, shortcuts, gems int }

var dailyPlans = []plan{
	{3, 3, 3, 2}, {3, 3, 2, 3}, {4, 3, 3, 3}, {4, 3, 2, 3}, {3, 5, 4, 4}, {5, 3, 3, 4},
	{4, 5, 5, 4}, {4, 5, 4, 4}, {5, 5, 6, 5}, {5, 5, 4, 5}, {6, 5, 6, 6}, {6, 5, 4, 6},
}

var (
	dailyMoods  = []string{"Misty", "Crooked", "Sleepy", "Golden", "Hollow", "Tangled", "Secret", "Windy"}
	dailyPlaces = []string{"Cellars", "Gardens", "Alleys", "Halls", "Burrows", "Docks", "Vaults", "Lanes"}
)

func dailyLevels(seed uint64) []*Level {
	random := sim.NewRand(seed)
	levels := make([]*Level, len(dailyPlans))
	for i, p := range dailyPlans {
		for levels[i] == nil {
			levels[i] = p.build(&random)
		}
	}
	return levels
}

// build returns nil if the route leaves too few rooms off the shortest way.
func (p plan) build(random *sim.Rand) *Level {
	rooms := lattice{plan: p, random: random}
	first, last := sim.Point{Y: p.rows / 2}, sim.Point{X: p.columns - 1, Y: p.rows / 2}
	rooms.level = &Level{
		Grid:     Grid{dailyWidth, dailyHeight, []Cell(strings.Repeat(string(Wall), dailyWidth*dailyHeight))},
		Name:     dailyMoods[random.Below(len(dailyMoods))] + " " + dailyPlaces[random.Below(len(dailyPlaces))],
		Entrance: sim.Point{Y: dailyHeight / 2}, Exit: sim.Point{X: dailyWidth - 1, Y: dailyHeight / 2},
	}
	rooms.level.set(rooms.level.Entrance, Free)
	rooms.level.set(rooms.level.Exit, Free)
	rooms.wander([]sim.Point{first}, last)
	for range p.shortcuts {
		room := rooms.route[random.Below(len(rooms.route))]
		if next := room.Add(sim.Direction(random.Below(4)).Step()); rooms.has(next) {
			rooms.openDoor(room, next)
		}
	}

	direct := rooms.level.Way()
	aside := slices.DeleteFunc(rooms.route, func(room sim.Point) bool {
		from, to := rooms.corners(room)
		return slices.ContainsFunc(direct, func(c sim.Point) bool { return c.X >= from.X && c.X <= to.X && c.Y >= from.Y && c.Y <= to.Y })
	})
	if len(aside) < p.gems {
		return nil
	}
	for i := range p.gems {
		from, to := rooms.corners(aside[i*len(aside)/p.gems])
		rooms.level.set(sim.Point{X: (from.X + to.X + random.Below(2)) / 2, Y: (from.Y + to.Y + random.Below(2)) / 2}, Gem)
	}
	return rooms.level
}

type lattice struct {
	plan
	random *sim.Rand
	level  *Level
	route  []sim.Point // of rooms, from the first to the last
}

func (l *lattice) has(room sim.Point) bool {
	return room.X >= 0 && room.Y >= 0 && room.X < l.columns && room.Y < l.rows
}

// corners returns a room's first and last cells.
func (l *lattice) corners(room sim.Point) (from, to sim.Point) {
	wall := func(x, y int) sim.Point {
		return sim.Point{X: x * (dailyWidth - 1) / l.columns, Y: (y*(dailyHeight-1) + l.rows/2) / l.rows}
	}
	one := sim.Point{X: 1, Y: 1}
	return wall(room.X, room.Y).Add(one), wall(room.X+1, room.Y+1).Sub(one)
}

func (l *lattice) hollow(from, to sim.Point) {
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			l.level.set(sim.Point{X: x, Y: y}, Free)
		}
	}
}

// wander digs every room, depth first, and keeps the path by which it came to the goal.
func (l *lattice) wander(path []sim.Point, goal sim.Point) {
	room := path[len(path)-1]
	if l.hollow(l.corners(room)); room == goal {
		l.route = slices.Clone(path)
	}
	start, turn := sim.Direction(l.random.Below(4)), 1+2*l.random.Below(2)
	for i := range 4 {
		next := room.Add(start.Turned(i * turn).Step())
		if corner, _ := l.corners(next); l.has(next) && l.level.At(corner) == Wall {
			l.openDoor(room, next)
			l.wander(append(path, next), goal)
		}
	}
}

// openDoor makes a gap of two or three cells between neighbours.
func (l *lattice) openDoor(a, b sim.Point) {
	from, to := l.corners(sim.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)})
	gap := func(lo, hi int) (first, last int) {
		width := min(3, hi-lo+1)
		first = l.random.Between(lo, hi-width+1)
		return first, first + width - 1
	}
	if a.Y == b.Y {
		top, bottom := gap(from.Y, to.Y)
		l.hollow(sim.Point{X: to.X + 1, Y: top}, sim.Point{X: to.X + 1, Y: bottom})
	} else {
		left, right := gap(from.X, to.X)
		l.hollow(sim.Point{X: left, Y: to.Y + 1}, sim.Point{X: right, Y: to.Y + 1})
	}
}
