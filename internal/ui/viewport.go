package ui

import "math"

// The stage is always Width units wide, and as tall as the device allows.
const (
	Width     = 320
	MinHeight = 480
	MaxHeight = 720
)

// Viewport places the upright stage in the middle of a window.
type Viewport struct {
	Pixels Rect    // where the stage is, in whole device pixels
	Scale  float64 // device pixels a unit
	Height float64 // the stage's height in units
}

// Fit returns the viewport for a window of a size in device pixels.
func Fit(width, height float64) Viewport {
	w := max(1, math.Floor(min(width, height*Width/MinHeight)))
	scale := w / Width
	h := max(1, math.Floor(min(height, MaxHeight*scale)))
	return Viewport{
		Pixels: Rect{math.Floor((width - w) / 2), math.Floor((height - h) / 2), w, h},
		Scale:  scale,
		Height: max(MinHeight, h/scale),
	}
}

// ToStage converts a position in device pixels to stage units.
func (v Viewport) ToStage(pixel Point) Point {
	return pixel.Shift(-v.Pixels.X, -v.Pixels.Y).Times(1 / v.Scale)
}
