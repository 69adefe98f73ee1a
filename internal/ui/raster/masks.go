package raster

import (
	"image"
	"math"

	"golang.org/x/image/vector"

	"pocketarcade/internal/ui"
)

// cover adds a shape to an area of a mask. distance says how far a point is outside the
// shape, and is negative inside it.
func cover(mask *image.Alpha, area image.Rectangle, distance func(ui.Point) float64) {
	area = area.Intersect(mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			pixel := &mask.Pix[mask.PixOffset(x, y)]
			center := ui.Pt(float64(x)+0.5, float64(y)+0.5)
			coverage := ui.Clamp(0.5 - distance(center))
			*pixel = max(*pixel, uint8(255*coverage))
		}
	}
}

func boxMask(within image.Rectangle, center, half ui.Point, radius, stroke, angle float64) *image.Alpha {
	reach := half
	if angle != 0 {
		reach = ui.Pt(half.Length(), half.Length())
	}
	mask := image.NewAlpha(Pixels(ui.Around(center, 2*reach.X+2, 2*reach.Y+2)).Intersect(within))
	cover(mask, mask.Rect, func(p ui.Point) float64 {
		p = p.Sub(center).Rotated(-angle)
		x, y := math.Abs(p.X)-half.X+radius, math.Abs(p.Y)-half.Y+radius
		outside := math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
		if stroke > 0 {
			return max(outside, -outside-stroke)
		}
		return outside
	})
	return mask
}

// flatten returns a path as lines of points.
func flatten(path ui.Path) (lines [][]ui.Point) {
	const steps = 12
	for _, segment := range path {
		p := segment.Points
		if segment.Verb == ui.MoveTo {
			lines = append(lines, []ui.Point{p[0]})
			continue
		}
		line := &lines[len(lines)-1]
		switch segment.Verb {
		case ui.CurveTo:
			from := (*line)[len(*line)-1]
			for i := range steps {
				*line = append(*line, pointOnCurve(from, p, float64(i+1)/steps))
			}
		case ui.ClosePath:
			*line = append(*line, (*line)[0])
		default:
			*line = append(*line, p[0])
		}
	}
	return lines
}

// pointOnCurve returns the point a fraction t along a cubic curve, by De Casteljau's method.
func pointOnCurve(from ui.Point, p [3]ui.Point, t float64) ui.Point {
	first := from.Towards(p[0], t)
	middle := p[0].Towards(p[1], t)
	last := p[1].Towards(p[2], t)
	return first.Towards(middle, t).Towards(middle.Towards(last, t), t)
}

func extent(path ui.Path, width float64) image.Rectangle {
	if len(path) == 0 {
		return image.Rectangle{}
	}
	return Pixels(ui.NewSprite(ui.Stroke(0, width+2, path)).Bounds)
}

func fillMask(path ui.Path) *image.Alpha {
	mask := image.NewAlpha(extent(path, 0))
	filler := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	for _, line := range flatten(path) {
		for i, p := range line {
			x := float32(p.X) - float32(mask.Rect.Min.X)
			y := float32(p.Y) - float32(mask.Rect.Min.Y)
			if i == 0 {
				filler.MoveTo(x, y)
			} else {
				filler.LineTo(x, y)
			}
		}
		filler.ClosePath()
	}
	filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func strokeMask(path ui.Path, width float64) *image.Alpha {
	mask := image.NewAlpha(extent(path, width))
	for _, line := range flatten(path) {
		for i, to := range line[1:] {
			from := line[i]
			along := to.Sub(from)
			cover(mask, extent(ui.Polyline(from.X, from.Y, to.X, to.Y), width), func(p ui.Point) float64 {
				p = p.Sub(from)
				t := ui.Clamp((p.X*along.X + p.Y*along.Y) / max(along.X*along.X+along.Y*along.Y, 1e-9))
				return p.Sub(along.Times(t)).Length() - width/2
			})
		}
	}
	return mask
}
