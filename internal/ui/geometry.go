package ui

import "math"

// Point is a position or an offset in stage units, with y down.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the offset of a length at an angle, in radians clockwise from
// the right.
func Polar(length, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{length * cos, length * sin}
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Shift returns p moved by dx and dy.
func (p Point) Shift(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Towards returns the point a fraction t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Times(t)) }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }

// Angle returns the direction from the origin, as Polar takes it.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Rotated returns p turned clockwise about the origin.
func (p Point) Rotated(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Rect is a box given by its top left corner.
type Rect struct{ X, Y, W, H float64 }

// Around returns the box of a size that is centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Between returns the box that has two points as opposite corners.
func Between(p, q Point) Rect {
	return Rect{min(p.X, q.X), min(p.Y, q.Y), math.Abs(q.X - p.X), math.Abs(q.Y - p.Y)}
}

// At returns the point at fractions of r's width and height.
func (r Rect) At(fx, fy float64) Point { return Point{r.X + r.W*fx, r.Y + r.H*fy} }

// Center returns the middle of r.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Holds reports whether all of s is inside r.
func (r Rect) Holds(s Rect) bool {
	return r.X <= s.X && r.Y <= s.Y && r.X+r.W >= s.X+s.W && r.Y+r.H >= s.Y+s.H
}

// Intersect returns what r and s share. Its sides are not positive if that is nothing.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Overlaps reports whether r and s share some area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

// Union returns the smallest box that holds r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Inset returns r with dx taken off each side and dy off the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Shift returns r moved by dx and dy.
func (r Rect) Shift(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y += h
	r.H -= h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns the i-th of n equal columns of r, with gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns the i-th of n equal rows of r, with gap between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}
