package chasetest

import (
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
)

// unreachable is longer than any route.
const unreachable = 10000

// routes holds a route for each cell.
type routes [rules.Rows][rules.Columns]route

// route is the shortest way from a cell to a gem or a pick-up.
type route struct {
	// next is the cell to make for, and beyond is the units that are left from there.
	next   sim.Point
	beyond int
	// cost is what each unit inside the cell counts for.
	cost int
}

// routesTo spreads out from the gems and pick-ups of a stage.
func routesTo(s *rules.Stage) *routes {
	var r routes
	var lengths [rules.Rows][rules.Columns]int
	for y := range rules.Rows {
		for x := range rules.Columns {
			lengths[y][x] = unreachable
		}
	}
	var queue []sim.Point
	reach := func(cell, next sim.Point, length int) {
		if length < lengths[cell.Y][cell.X] {
			lengths[cell.Y][cell.X] = length
			r[cell.Y][cell.X].next = next
			r[cell.Y][cell.X].beyond = lengths[next.Y][next.X]
			r[cell.Y][cell.X].cost = costOf(s, cell)
			queue = append(queue, cell)
		}
	}
	for _, gem := range s.Gems {
		reach(rules.CellOf(gem), rules.CellOf(gem), 0)
	}
	for _, pickup := range s.Pickups {
		reach(rules.CellOf(pickup.Sprite), rules.CellOf(pickup.Sprite), 0)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, step := range rules.Compass {
			to := from.Add(step)
			if !isFloor(s, to.X, to.Y) || !isFloor(s, to.X, from.Y) || !isFloor(s, from.X, to.Y) {
				continue
			}
			length := rules.Length(sim.Point{X: step.X * rules.TileSize, Y: step.Y * rules.TileSize})
			reach(to, from, lengths[from.Y][from.X]+length*costOf(s, to))
		}
	}
	return &r
}

// costOf counts mud double, and leads the long way around a sleeper.
func costOf(s *rules.Stage, cell sim.Point) int {
	for _, c := range s.Creatures {
		if c.Kind == rules.Sleeper && rules.CellOf(c.Sprite) == cell {
			return 8
		}
	}
	if s.Ground[cell.Y][cell.X] == rules.Mud {
		return 2
	}
	return 1
}

func isFloor(s *rules.Stage, x, y int) bool {
	return x >= 0 && y >= 0 && x < rules.Columns && y < rules.Rows && !s.Ground[y][x].IsSolid()
}

// legFrom returns the route from a place, and the offset to its next cell.
func (r *routes) legFrom(player rules.Sprite) (route, sim.Point) {
	cell := rules.CellOf(player)
	here := r[cell.Y][cell.X]
	return here, rules.SpriteIn(here.next).Corner().Sub(player.Corner())
}

func (r *routes) distanceFrom(player rules.Sprite) int {
	here, offset := r.legFrom(player)
	return here.cost*rules.Length(offset) + here.beyond
}

// directionFrom ignores an offset that is less than a moment's travel, which would only be overshot.
func (r *routes) directionFrom(player rules.Sprite) sim.Point {
	_, offset := r.legFrom(player)
	return directionOf(sim.Point{X: offset.X / rules.MomentTicks, Y: offset.Y / rules.MomentTicks})
}
