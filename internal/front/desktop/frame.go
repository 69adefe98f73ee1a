package desktop

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
	"pocketarcade/internal/userdata"
)

// The device's prefs for its window.
const (
	sizeKey       = "window.size"
	fullScreenKey = "window.full-screen"
)

// frame is the window's outside: its icon, its size, and whether it fills the screen.
type frame struct{ library *userdata.Data }

func setIcon() {
	logo := ui.Logo()
	ebiten.SetWindowIcon([]image.Image{raster.Square(logo, ui.LogoSize, 32), raster.Square(logo, ui.LogoSize, 96)})
}

// restore returns the viewport that the window will have, unless the system gives it another size.
func (f frame) restore() ui.Viewport {
	width, height := f.size()
	ebiten.SetWindowTitle("Pocket Arcade")
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(ui.Width, ui.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if f.library.PrefOf(identity.ID{}, fullScreenKey) == "true" {
		ebiten.SetFullscreen(true)
	}
	pixels := inPixels(float64(width), float64(height))
	return ui.Fit(pixels.X, pixels.Y)
}

// inPixels converts a window's size to device pixels.
func inPixels(width, height float64) ui.Point {
	scale := 1.0
	monitor := ebiten.Monitor()
	if monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return ui.Pt(math.Round(width*scale), math.Round(height*scale))
}

// size is the last one, or else a wide one, as far as the monitor has room.
func (f frame) size() (width, height int) {
	const (
		firstWidth, firstHeight = 1280, 720
		mostOfMonitor           = 0.88
		unlimited               = 1 << 14
	)
	wide, tall := unlimited, unlimited
	monitor := ebiten.Monitor()
	if monitor != nil {
		wide, tall = monitor.Size()
	}
	if _, err := fmt.Sscanf(f.library.PrefOf(identity.ID{}, sizeKey), "%dx%d", &width, &height); err != nil {
		scale := min(1, mostOfMonitor*float64(wide)/firstWidth, mostOfMonitor*float64(tall)/firstHeight)
		width = int(firstWidth * scale)
		height = int(firstHeight * scale)
	}
	return max(ui.Width, min(width, wide)), max(ui.MinHeight, min(height, tall))
}

func (f frame) update(events []ui.Event, resized bool) {
	if slices.ContainsFunc(events, func(e ui.Event) bool { return e.Kind == ui.KeyDown && e.Key == "F11" }) {
		full := !ebiten.IsFullscreen()
		ebiten.SetFullscreen(full)
		f.library.SetPrefOf(identity.ID{}, fullScreenKey, strconv.FormatBool(full))
	}
	if resized && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() {
		width, height := ebiten.WindowSize()
		f.library.SetPrefOf(identity.ID{}, sizeKey, fmt.Sprintf("%dx%d", width, height))
	}
}
