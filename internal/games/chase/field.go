package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Every arena is drawn at this size, on every device.
const fieldWidth, fieldHeight = 304, 418

// field says where the arena is on the stage. It hangs from the top bar.
type field struct {
	box  ui.Rect
	unit float64 // stage units to one of the rules'
}

func fieldOf(arena rules.Sprite) field {
	return field{ui.Rect{X: (ui.Width - fieldWidth) / 2, Y: ui.BarHeight + 3, W: fieldWidth, H: fieldHeight}, fieldWidth / float64(arena.W)}
}

// side is that of a character on the stage, and scale is what its art needs.
func (f field) side() float64  { return rules.Size * f.unit }
func (f field) scale() float64 { return f.side() / artSize }

// centre returns the middle of a character whose corner is at a place.
func (f field) centre(corner sim.Point) ui.Point { return f.middleOf(game.PointOf(corner)) }

// glide returns the middle of a body, a fraction of the way through its last step.
func (f field) glide(b *rules.Body, fraction float64) ui.Point {
	return f.middleOf(game.PointOf(b.Was).Towards(game.PointOf(b.At), fraction).Times(1.0 / rules.Fine))
}

func (f field) middleOf(corner ui.Point) ui.Point {
	return corner.Times(f.unit).Shift(f.box.X+f.side()/2, f.box.Y+f.side()/2)
}

// palette colours the backdrop. It changes with each wave, so that lasting
// longer shows.
type palette struct{ floor, rim ui.Color }

var palettes = [...]palette{
	{0x11253fff, 0x3aa5d6ff},
	{0x0f2b36ff, 0x38b8a6ff},
	{0x1a1f48ff, 0x6577e6ff},
	{0x261a40ff, 0xa066dbff},
	{0x30182fff, 0xd6608fff},
}

func paletteOf(wave int) palette { return palettes[wave%len(palettes)] }

// newBackdrop returns a tiled floor with a rim outside it, from its top left
// corner.
func newBackdrop(colors palette, columns, rows int, tile float64) *ui.Sprite {
	floor := ui.Rect{W: float64(columns) * tile, H: float64(rows) * tile}
	var light, dark ui.Path
	for i := range columns * rows {
		x, y := i%columns, i/columns
		square := ui.RoundRect(ui.Rect{X: float64(x) * tile, Y: float64(y) * tile, W: tile, H: tile}.Inset(1, 1), 5)
		if (x+y)%2 == 0 {
			light = append(light, square...)
		} else {
			dark = append(dark, square...)
		}
	}
	return ui.NewSprite(
		ui.Fill(colors.rim.Mix(ui.Backdrop, 0.55), ui.RoundRect(floor.Inset(-3, -3).Shift(0, 2), 7)),
		ui.Fill(colors.rim, ui.RoundRect(floor.Inset(-3, -3), 7)),
		ui.Fill(colors.floor.Mix(ui.Backdrop, 0.3), ui.RoundRect(floor, 4)),
		ui.Fill(colors.floor, dark),
		ui.Fill(colors.floor.Mix(colors.rim, 0.045), light),
	)
}

func newArenaBackdrop(wave int) *ui.Sprite { return newBackdrop(paletteOf(wave), 8, 11, fieldWidth/8) }
