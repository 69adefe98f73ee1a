package ui

import "math"

// The sizes of the upright stage, in units. It is as tall as the device allows.
const (
	Width     = 320
	MinHeight = 480
	MaxHeight = 720
)

// Viewport places the stage in the middle of a window.
type Viewport struct {
	Pixels        Rect    // where the stage is, in whole device pixels
	Scale         float64 // device pixels a unit
	Width, Height float64 // the stage's size in units
}

// Fit returns the upright viewport for a window of a size in device pixels.
func Fit(width, height float64) Viewport { return FitWidth(Width, width, height) }

// FitWidth is Fit for a stage that is some number of units wide, no fewer than Width.
func FitWidth(units, width, height float64) Viewport {
	pixelsWide := max(1, math.Floor(min(width, height*units/MinHeight)))
	scale := pixelsWide / units
	pixelsTall := max(1, math.Floor(min(height, MaxHeight*scale)))
	left := math.Floor((width - pixelsWide) / 2)
	top := math.Floor((height - pixelsTall) / 2)
	return Viewport{
		Pixels: Rect{left, top, pixelsWide, pixelsTall},
		Scale:  scale,
		Width:  units,
		Height: max(MinHeight, pixelsTall/scale),
	}
}

// Bounds returns the whole stage, in units.
func (v Viewport) Bounds() Rect { return Rect{W: v.Width, H: v.Height} }

// ToStage converts a position in device pixels to stage units.
func (v Viewport) ToStage(pixel Point) Point {
	return pixel.Shift(-v.Pixels.X, -v.Pixels.Y).Times(1 / v.Scale)
}
