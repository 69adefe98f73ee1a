package rules

import "pocketarcade/internal/sim"

const (
	// Size is the side of the player, an enemy and a gem, in units. A unit is
	// how far the player moves for one press, or in one tick at full speed.
	Size = 9
	// Fine is how many parts a unit has, for motion slower than a unit a tick.
	Fine = 1000
)

// Sprite is anything with a place and a size, in whole units: the player, an
// enemy, a gem, a mark, or the arena behind them.
type Sprite struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"w"`
	H int `json:"h"`
}

func spriteAt(corner sim.Point) Sprite { return Sprite{X: corner.X, Y: corner.Y, W: Size, H: Size} }

// Corner returns the top left corner.
func (s Sprite) Corner() sim.Point { return sim.Point{X: s.X, Y: s.Y} }

// Overlaps reports whether two sprites share any area. Touching is not enough.
func (s Sprite) Overlaps(o Sprite) bool {
	return s.X < o.X+o.W && o.X < s.X+s.W && s.Y < o.Y+o.H && o.Y < s.Y+s.H
}

// Within reports whether the gap between two sprites is less than a distance.
func (s Sprite) Within(distance int, o Sprite) bool {
	dx := max(0, s.X-o.X-o.W, o.X-s.X-s.W)
	dy := max(0, s.Y-o.Y-o.H, o.Y-s.Y-s.H)
	return dx*dx+dy*dy < distance*distance
}

// Confine returns the nearest corner at which a sprite of Size lies inside s.
func (s Sprite) Confine(corner sim.Point) sim.Point {
	return sim.Point{X: min(max(corner.X, s.X), s.X+s.W-Size), Y: min(max(corner.Y, s.Y), s.Y+s.H-Size)}
}

// Body is a sprite that moves. The Sprite is its position rounded to whole units, and only that is used for collisions.
type Body struct {
	Sprite
	// At is the corner in fine parts, and Was is where that was a tick ago.
	At, Was sim.Point
}

func bodyAt(corner sim.Point) Body {
	return Body{Sprite: spriteAt(corner), At: toFine(corner), Was: toFine(corner)}
}

func (b *Body) moveTo(at sim.Point) {
	b.Was = b.At
	b.At = at
	b.X = (at.X + Fine/2) / Fine
	b.Y = (at.Y + Fine/2) / Fine
}
