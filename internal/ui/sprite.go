package ui

import "math"

// Tinted is the colour of a layer that takes the tint it is drawn with.
const Tinted Color = 0

// Layer is one path of a sprite.
type Layer struct {
	Path  Path
	Color Color
	// Width is that of a stroke with round ends and joins, or 0 to fill.
	Width float64
}

// Fill returns a layer that fills paths.
func Fill(color Color, paths ...Path) Layer { return Layer{Join(paths...), color, 0} }

// Stroke returns a layer that draws along paths.
func Stroke(color Color, width float64, paths ...Path) Layer {
	return Layer{Join(paths...), color, width}
}

// Sprite is vector art about an origin. Front ends rasterise it once for each
// scale and tint, and know it by its address: make it once and do not change it.
type Sprite struct {
	Layers []Layer
	Bounds Rect
}

// NewSprite stacks layers from back to front.
func NewSprite(layers ...Layer) *Sprite {
	lo := Point{math.Inf(1), math.Inf(1)}
	hi := Point{math.Inf(-1), math.Inf(-1)}
	for _, layer := range layers {
		reach := layer.Width / 2
		for _, segment := range layer.Path {
			for _, p := range segment.Points[:segment.Verb.Points()] {
				lo = Point{min(lo.X, p.X-reach), min(lo.Y, p.Y-reach)}
				hi = Point{max(hi.X, p.X+reach), max(hi.Y, p.Y+reach)}
			}
		}
	}
	return &Sprite{layers, Rect{lo.X, lo.Y, hi.X - lo.X, hi.Y - lo.Y}}
}

// Pose says where and how a sprite is drawn. Zero fields change nothing.
type Pose struct {
	At Point
	// Scale is the size it is rasterised at. Animate size with [Canvas.Group],
	// which stretches that picture instead of making a new one each frame.
	Scale float64
	Angle float64
	Tint  Color
}
