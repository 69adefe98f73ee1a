package ui

import (
	"math"
	"slices"
)

// Verb says what a path segment does.
type Verb uint8

// A segment uses as many points as Verb.Points says.
const (
	MoveTo Verb = iota
	LineTo
	CurveTo // a cubic Bézier curve
	ClosePath
)

// Points returns how many points a segment with this verb uses.
func (v Verb) Points() int {
	switch v {
	case CurveTo:
		return 3
	case ClosePath:
		return 0
	default:
		return 1
	}
}

// Segment is one step of a path.
type Segment struct {
	Verb   Verb
	Points [3]Point
}

// Path is an outline. The shapes made here wind clockwise, so joined ones fill
// as their union.
type Path []Segment

// From starts a path at x, y.
func From(x, y float64) Path { return Path{{MoveTo, [3]Point{{x, y}}}} }

// Line continues p straight to x, y.
func (p Path) Line(x, y float64) Path { return append(p, Segment{LineTo, [3]Point{{x, y}}}) }

// Curve continues p to x, y by way of two control points.
func (p Path) Curve(x1, y1, x2, y2, x, y float64) Path {
	return append(p, Segment{CurveTo, [3]Point{{x1, y1}, {x2, y2}, {x, y}}})
}

// Close joins the end of p to its start.
func (p Path) Close() Path { return append(p, Segment{Verb: ClosePath}) }

// Map returns a copy of p with every point passed through f.
func (p Path) Map(f func(Point) Point) Path {
	mapped := slices.Clone(p)
	for i, segment := range p {
		for j := range segment.Verb.Points() {
			mapped[i].Points[j] = f(segment.Points[j])
		}
	}
	return mapped
}

// Mirrored returns p together with its reflection in the y axis.
func (p Path) Mirrored() Path {
	return Join(p, p.Map(func(q Point) Point { return Point{-q.X, q.Y} }))
}

// Join returns several paths as one.
func Join(paths ...Path) Path { return slices.Concat(paths...) }

// Polyline returns the open path through x, y pairs.
func Polyline(xy ...float64) Path {
	p := From(xy[0], xy[1])
	for i := 2; i < len(xy); i += 2 {
		p = p.Line(xy[i], xy[i+1])
	}
	return p
}

// Polygon returns the closed path through x, y pairs.
func Polygon(xy ...float64) Path { return Polyline(xy...).Close() }

// Star returns a star about the origin with one point up.
func Star(points int, outer, inner float64) Path {
	var xy []float64
	for i := range 2 * points {
		radius := outer
		if i%2 == 1 {
			radius = inner
		}
		p := Polar(radius, math.Pi*(float64(i)/float64(points)-0.5))
		xy = append(xy, p.X, p.Y)
	}
	return Polygon(xy...)
}

// Circle returns a circle about x, y.
func Circle(x, y, radius float64) Path { return Ellipse(x, y, radius, radius) }

var unitCircle = Arc(Point{}, 1, 0, 2*math.Pi).Close()

// Ellipse returns an upright ellipse about x, y.
func Ellipse(x, y, rx, ry float64) Path {
	return unitCircle.Map(func(p Point) Point { return Point{x + p.X*rx, y + p.Y*ry} })
}

// Arc returns part of a circle, between two angles as Polar takes them.
func Arc(center Point, radius, from, to float64) Path {
	start := center.Add(Polar(radius, from))
	return From(start.X, start.Y).Arc(center, radius, from, to)
}

// Arc continues p, which must end where the arc starts.
func (p Path) Arc(center Point, radius, from, to float64) Path {
	pieces := math.Ceil(math.Abs(to-from) / (math.Pi / 2))
	sweep := (to - from) / pieces
	handle := radius * 4 / 3 * math.Tan(sweep/4)
	for i := range int(pieces) {
		a := from + float64(i)*sweep
		start := center.Add(Polar(radius, a))
		end := center.Add(Polar(radius, a+sweep))
		p = append(p, Segment{CurveTo, [3]Point{
			start.Add(Polar(handle, a+math.Pi/2)), end.Sub(Polar(handle, a+sweep+math.Pi/2)), end,
		}})
	}
	return p
}

// RoundRect returns a box with rounded corners.
func RoundRect(r Rect, radius float64) Path {
	if radius == 0 {
		return Polygon(r.X, r.Y, r.Right(), r.Y, r.Right(), r.Bottom(), r.X, r.Bottom())
	}
	inner := r.Inset(radius, radius)
	p := From(inner.X, r.Y)
	for i, corner := range []Point{inner.At(1, 0), inner.At(1, 1), inner.At(0, 1), inner.At(0, 0)} {
		angle := float64(i-1) * math.Pi / 2
		start := corner.Add(Polar(radius, angle))
		p = p.Line(start.X, start.Y).Arc(corner, radius, angle, angle+math.Pi/2)
	}
	return p.Close()
}
