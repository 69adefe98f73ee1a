package rules

import "pocketarcade/internal/sim"

// The arena of a Hunt is a grid of square tiles.
const (
	Columns = 8
	Rows    = 11
	// TileSize is in units.
	TileSize = 15
)

// Tile is a kind of ground. Its value is its letter in a plan.
type Tile byte

// The kinds of ground. Walls stop a whole box. The others act on whatever has its middle on them.
const (
	Floor   Tile = '.'
	Wall    Tile = '#'
	Brittle Tile = '%' // a wall that a charger breaks
	Mud     Tile = '~'
	Ice     Tile = '='
	// Early vents and late vents take turns to burn.
	EarlyVent Tile = 'v'
	LateVent  Tile = 'w'
)

// These times are on the Clock. In each cycle a vent is cold, then glows, and then burns.
const (
	ventCycle = 4 * Second
	glowTime  = Second
	burnTime  = Second * 5 / 4
)

// Heat says what a vent is doing.
type Heat uint8

// Only a burning vent does harm.
const (
	Cold Heat = iota
	Glowing
	Burning
)

// IsSolid reports whether the tile is a wall of either kind.
func (t Tile) IsSolid() bool { return t == Wall || t == Brittle }

// HeatAt returns the tile's heat at a time on the Clock. Any tile but a vent is always cold.
func (t Tile) HeatAt(clock int) Heat {
	if t != EarlyVent && t != LateVent {
		return Cold
	}
	if t == EarlyVent {
		clock += ventCycle / 2
	}
	left := ventCycle - clock%ventCycle
	switch {
	case left <= burnTime:
		return Burning
	case left <= burnTime+glowTime:
		return Glowing
	default:
		return Cold
	}
}

// Ground holds the tiles, by row and then by column.
type Ground [Rows][Columns]Tile

// HuntArena is the box that a Ground covers.
var HuntArena = Sprite{W: Columns * TileSize, H: Rows * TileSize}

// CellOf returns the column and row that the middle of a sprite is in.
func CellOf(s Sprite) sim.Point {
	return sim.Point{X: (s.X + s.W/2) / TileSize, Y: (s.Y + s.H/2) / TileSize}
}

// SpriteIn returns a sprite in the middle of a cell.
func SpriteIn(cell sim.Point) Sprite {
	const margin = (TileSize - Size) / 2
	return spriteAt(sim.Point{X: cell.X*TileSize + margin, Y: cell.Y*TileSize + margin})
}

// under returns the tile that the middle of a sprite is on.
func (g *Ground) under(s Sprite) Tile {
	cell := CellOf(s)
	return g[cell.Y][cell.X]
}

// isInside reports whether a body with its corner at a place, in fine parts, would be inside the arena.
func isInside(at sim.Point) bool {
	return at.X >= 0 && at.Y >= 0 && at.X <= (HuntArena.W-Size)*Fine && at.Y <= (HuntArena.H-Size)*Fine
}

// cellsUnder returns the cells of the top left and bottom right corners of such a body.
func cellsUnder(at sim.Point) (first, last sim.Point) {
	x := (at.X + Fine/2) / Fine
	y := (at.Y + Fine/2) / Fine
	first = sim.Point{X: x / TileSize, Y: y / TileSize}
	last = sim.Point{X: (x + Size - 1) / TileSize, Y: (y + Size - 1) / TileSize}
	return first, last
}

// IsOpen reports whether a body with its corner at a place, in fine parts, would be in the arena and clear of walls.
func (g *Ground) IsOpen(at sim.Point) bool {
	if !isInside(at) {
		return false
	}
	first, last := cellsUnder(at)
	top := &g[first.Y]
	bottom := &g[last.Y]
	return !top[first.X].IsSolid() && !top[last.X].IsSolid() && !bottom[first.X].IsSolid() && !bottom[last.X].IsSolid()
}

// smash breaks the brittle walls that such a body would overlap.
func (g *Ground) smash(at sim.Point, cues *sim.Cues) {
	if !isInside(at) {
		return
	}
	first, last := cellsUnder(at)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			if g[y][x] == Brittle {
				g[y][x] = Floor
				cues.Emit(sim.Cue{Name: CueSmash, At: SpriteIn(sim.Point{X: x, Y: y}).Corner()})
			}
		}
	}
}
