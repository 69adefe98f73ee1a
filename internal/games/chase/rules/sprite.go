package rules

import "pocketarcade/internal/sim"

const (
	// Size is the side of the player, an enemy and a gem, in units. A unit is
	// what one press is worth, and what a tick is at full speed.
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

func spriteAt(corner sim.Point) Sprite { return Sprite{corner.X, corner.Y, Size, Size} }

// Corner returns the top left corner.
func (s Sprite) Corner() sim.Point { return sim.Point{X: s.X, Y: s.Y} }

// Overlaps reports whether two sprites share any area. Touching is not enough.
func (s Sprite) Overlaps(o Sprite) bool {
	return s.X < o.X+o.W && o.X < s.X+s.W && s.Y < o.Y+o.H && o.Y < s.Y+s.H
}

// Within reports whether the gap between two sprites is less than a distance.
func (s Sprite) Within(distance int, o Sprite) bool {
	dx, dy := max(0, s.X-o.X-o.W, o.X-s.X-s.W), max(0, s.Y-o.Y-o.H, o.Y-s.Y-s.H)
	return dx*dx+dy*dy < distance*distance
}

// Confine returns the nearest corner at which a sprite of Size lies inside s.
func (s Sprite) Confine(corner sim.Point) sim.Point {
	return sim.Point{X: min(max(corner.X, s.X), s.X+s.W-Size), Y: min(max(corner.Y, s.Y), s.Y+s.H-Size)}
}

// Body is a sprite that moves. Its box is its fine position rounded, and only
// boxes collide.
type Body struct {
	Sprite
	// At is the corner in fine parts, and Was is where that was a tick ago.
	At, Was sim.Point
}

func bodyAt(corner sim.Point) Body { return Body{spriteAt(corner), toFine(corner), toFine(corner)} }

func (b *Body) moveTo(at sim.Point) {
	b.Was, b.At = b.At, at
	b.X, b.Y = (at.X+Fine/2)/Fine, (at.Y+Fine/2)/Fine
}

func toFine(p sim.Point) sim.Point { return sim.Point{X: p.X * Fine, Y: p.Y * Fine} }

// Stride returns as much of an offset in fine parts as fits in a length.
func Stride(offset sim.Point, length int) sim.Point {
	whole := Length(offset)
	if whole <= length {
		return offset
	}
	part := func(n int) int { return int(int64(n) * int64(length) / int64(whole)) }
	return sim.Point{X: part(offset.X), Y: part(offset.Y)}
}

// Length is exact along an axis. Otherwise it errs long, and only slightly, so
// that no direction is faster than another.
func Length(offset sim.Point) int {
	x, y := int64(abs(offset.X)), int64(abs(offset.Y))
	if x == 0 || y == 0 {
		return int(x + y)
	}
	square, root := x*x+y*y, max(x, y)+min(x, y)*2/5
	return int((root+square/root)/2 + 1) // one step of Newton's method, from within 8%
}

func abs(n int) int { return max(n, -n) }

func limit(n, most int) int { return min(max(n, -most), most) }
