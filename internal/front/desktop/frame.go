package desktop

import (
	"fmt"
	"image"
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

func (f frame) restore() {
	ebiten.SetWindowTitle("Pocket Arcade")
	logo := ui.Logo()
	ebiten.SetWindowIcon([]image.Image{raster.Square(logo, ui.LogoSize, 32), raster.Square(logo, ui.LogoSize, 96)})
	ebiten.SetWindowSize(f.size())
	ebiten.SetWindowSizeLimits(ui.Width, ui.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if f.library.PrefOf(identity.ID{}, fullScreenKey) == "true" {
		ebiten.SetFullscreen(true)
	}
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
