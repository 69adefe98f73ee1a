package rules

import "pocketarcade/internal/sim"

// ArenaSize is the side of every arena, with its outer wall.
const ArenaSize = 23

// arenaPlan is a quarter of an arena. The whole is that quarter four times, each turned a right angle
// further about the middle, so the arena looks the same from each of its four starts.
type arenaPlan struct {
	// start is the cell in which a snake begins, heading right.
	start sim.Point
	walls []block
}

// block is a solid box of wall, given by its first and last cells.
type block struct{ left, top, right, bottom int }

// arenasV1 come round in order, from one that the seed chooses.
var arenasV1 = []arenaPlan{
	// Four pillars.
	{sim.Point{X: 3, Y: 3}, []block{{7, 7, 8, 8}}},
	// A windmill.
	{sim.Point{X: 3, Y: 3}, []block{{6, 8, 11, 8}}},
	// A courtyard with a door in each side.
	{sim.Point{X: 3, Y: 3}, []block{{6, 6, 8, 6}, {6, 6, 6, 8}, {11, 11, 11, 11}}},
	// Four rooms round a crossing.
	{sim.Point{X: 3, Y: 7}, []block{{11, 1, 11, 4}, {11, 10, 11, 11}}},
	// Stepping stones.
	{sim.Point{X: 2, Y: 8}, []block{{5, 5, 5, 5}, {11, 5, 11, 5}, {10, 10, 11, 11}}},
}

// turnedInArena returns a cell after some clockwise quarter turns about the middle of an arena.
func turnedInArena(p sim.Point, quarters int) sim.Point {
	for range quarters {
		p = sim.Point{X: ArenaSize - 1 - p.Y, Y: p.X}
	}
	return p
}

func (plan arenaPlan) build() *Level {
	grid := filledGrid(ArenaSize, ArenaSize, Free)
	outerWall := block{0, 0, ArenaSize - 1, 0}
	for _, b := range append([]block{outerWall}, plan.walls...) {
		for y := b.top; y <= b.bottom; y++ {
			for x := b.left; x <= b.right; x++ {
				for quarters := range 4 {
					grid.set(turnedInArena(sim.Point{X: x, Y: y}, quarters), Wall)
				}
			}
		}
	}
	return &Level{Grid: grid}
}
