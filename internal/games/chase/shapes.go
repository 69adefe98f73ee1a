package chase

import (
	"math"

	"pocketarcade/internal/ui"
)

// confine returns the nearest point that is in a box.
func confine(box ui.Rect, p ui.Point) ui.Point {
	return ui.Pt(min(max(p.X, box.X), box.Right()), min(max(p.Y, box.Y), box.Bottom()))
}

// discIn returns the part of a circle that is inside a box.
func discIn(box ui.Rect, center ui.Point, radius float64) ui.Path {
	const corners = 180
	var xy []float64
	for i := range corners {
		p := confine(box, center.Add(ui.Polar(radius, 2*math.Pi*float64(i)/corners)))
		xy = append(xy, p.X, p.Y)
	}
	return ui.Polygon(xy...)
}

// scattered returns a shape at a place. Its size is from a half to 1.
type scattered func(at ui.Point, size float64) ui.Path

// scatter returns a shape at each of some places that are spread over a box. The seed chooses the places.
func scatter(box ui.Rect, count, seed int, shape scattered) (path ui.Path) {
	for i := range count {
		at := box.At(ui.Noise(i, seed), ui.Noise(i, seed+100))
		path = append(path, shape(at, ui.Lerp(0.5, 1, ui.Noise(i, seed+200)))...)
	}
	return path
}

// dot returns a shape for scatter.
func dot(radius float64) scattered {
	return func(at ui.Point, size float64) ui.Path { return ui.Circle(at.X, at.Y, radius*size) }
}

// twinkle returns a star with four thin points.
func twinkle(x, y, radius float64) ui.Path {
	return ui.Star(4, radius, radius/3.5).Map(func(p ui.Point) ui.Point { return p.Shift(x, y) })
}
