package ui

import "math"

// The sizes of the upright stage, in units. It is as tall as the device allows.
const (
	Width     = 320
	MinHeight = 480
	MaxHeight = 720
)

// The widths of the wide stage, in units. It is MinHeight tall, and as wide as the window allows.
const (
	MinWideWidth = 600
	MaxWideWidth = 1140
)

// wideShape is the least ratio of a window's width to its height at which it gets the wide stage.
const wideShape = 1.2

// Viewport places the stage in the middle of a window.
type Viewport struct {
	Pixels        Rect    // where the stage is, in whole device pixels
	Scale         float64 // device pixels a unit
	Width, Height float64 // the stage's size in units
}

// Fit returns the viewport, upright or wide, for a window of a size in device pixels.
func Fit(width, height float64) Viewport {
	if height < 1 || width < wideShape*height {
		return FitWidth(Width, width, height)
	}
	pixelsTall := max(1, math.Floor(min(height, width*MinHeight/MinWideWidth)))
	scale := pixelsTall / MinHeight
	pixelsWide := math.Floor(min(width, MaxWideWidth*scale))
	return Viewport{
		Pixels: centred(pixelsWide, pixelsTall, width, height),
		Scale:  scale,
		Width:  max(MinWideWidth, pixelsWide/scale),
		Height: MinHeight,
	}
}

// FitWidth is Fit for a stage that is some number of units wide, no fewer than Width, whatever the window's shape.
func FitWidth(units, width, height float64) Viewport {
	pixelsWide := max(1, math.Floor(min(width, height*units/MinHeight)))
	scale := pixelsWide / units
	pixelsTall := max(1, math.Floor(min(height, MaxHeight*scale)))
	return Viewport{
		Pixels: centred(pixelsWide, pixelsTall, width, height),
		Scale:  scale,
		Width:  units,
		Height: max(MinHeight, pixelsTall/scale),
	}
}

func centred(pixelsWide, pixelsTall, windowWidth, windowHeight float64) Rect {
	left := math.Floor((windowWidth - pixelsWide) / 2)
	top := math.Floor((windowHeight - pixelsTall) / 2)
	return Rect{left, top, pixelsWide, pixelsTall}
}

// Bounds returns the whole stage, in units.
func (v Viewport) Bounds() Rect { return Rect{W: v.Width, H: v.Height} }

// ToStage converts a position in device pixels to stage units.
func (v Viewport) ToStage(pixel Point) Point {
	return pixel.Shift(-v.Pixels.X, -v.Pixels.Y).Times(1 / v.Scale)
}

// IsWide reports whether this is the wide stage, on which a screen puts things side by side.
func (c *Canvas) IsWide() bool { return c.Bounds().IsWide() }

// IsWide is Canvas.IsWide for code outside Draw.
func (s *Stage) IsWide() bool { return s.Bounds().IsWide() }

// IsWide reports whether r, which is a stage or the room below its title bar, is that of the wide stage.
func (r Rect) IsWide() bool { return r.W > (Width+MinWideWidth)/2 }

// ReadableWidth is the widest that a column of text or of buttons should be.
const ReadableWidth = 420

// Readable returns the middle of r, no wider than ReadableWidth. It changes nothing on the upright stage.
func (r Rect) Readable() Rect { return r.Narrowed(ReadableWidth) }

// Narrowed returns the middle of r, no wider than a width.
func (r Rect) Narrowed(width float64) Rect { return r.Inset(max(0, r.W-width)/2, 0) }
