package chasetest

import (
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
)

// unreachable is longer than any route.
const unreachable = 10000

// routes holds, for each cell, the shortest way to a gem or a pick-up.
type routes [rules.Rows][rules.Columns]struct {
	// next is the cell to make for, and beyond is the units that are left from there.
	next   sim.Point
	beyond int
}

// routesTo spreads out from the gems and pick-ups of a stage. Mud counts double.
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
			if s.Ground[to.Y][to.X] == rules.Mud {
				length *= 2
			}
			reach(to, from, lengths[from.Y][from.X]+length)
		}
	}
	return &r
}

func isFloor(s *rules.Stage, x, y int) bool {
	return x >= 0 && y >= 0 && x < rules.Columns && y < rules.Rows && !s.Ground[y][x].IsSolid()
}

// legFrom returns the offset to the next cell of the route from a place, and the units that are left after that.
func (r *routes) legFrom(player rules.Sprite) (offset sim.Point, beyond int) {
	cell := rules.CellOf(player)
	route := r[cell.Y][cell.X]
	return rules.SpriteIn(route.next).Corner().Sub(player.Corner()), route.beyond
}

func (r *routes) distanceFrom(player rules.Sprite) int {
	offset, beyond := r.legFrom(player)
	return rules.Length(offset) + beyond
}

// directionFrom ignores an offset that is less than a moment's travel, which would only be overshot.
func (r *routes) directionFrom(player rules.Sprite) sim.Point {
	offset, _ := r.legFrom(player)
	return directionOf(sim.Point{X: offset.X / rules.MomentTicks, Y: offset.Y / rules.MomentTicks})
}
