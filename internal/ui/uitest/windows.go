package uitest

import (
	"image"

	"pocketarcade/internal/ui"
)

// Windows that players have, in pixels.
var (
	SmallPhone     = image.Pt(320, 480)
	TallPhone      = image.Pt(390, 844)
	Laptop         = image.Pt(1366, 768)
	Projector      = image.Pt(1920, 1080)
	Tablet         = image.Pt(1024, 768)
	PhoneOnItsSide = image.Pt(844, 390)
	// OldMonitor gives the narrowest wide stage.
	OldMonitor = image.Pt(1280, 1024)
)

// WideWindows give wide stages that differ. Projector is left out, because its stage is Laptop's.
var WideWindows = []image.Point{OldMonitor, Tablet, Laptop, PhoneOnItsSide}

// Resize gives the window another size, and makes a frame.
func (d *Driver) Resize(window image.Point) {
	d.Frame.Viewport = ui.Fit(float64(window.X), float64(window.Y))
	d.Step()
}
