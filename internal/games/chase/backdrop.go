package chase

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// palette colours the backdrop. It changes with each wave, so that the player sees their progress.
type palette struct{ floor, rim ui.Color }

var palettes = [...]palette{
	{0x11253fff, 0x3aa5d6ff},
	{0x0f2b36ff, 0x38b8a6ff},
	{0x1a1f48ff, 0x6577e6ff},
	{0x261a40ff, 0xa066dbff},
	{0x30182fff, 0xd6608fff},
}

func paletteOf(wave int) palette { return palettes[wave%len(palettes)] }

// newBackdrop returns a tiled floor with a rim around it. Its origin is the floor's top left corner.
func newBackdrop(colors palette, columns, rows int, tile float64) *ui.Sprite {
	floor := ui.Rect{W: float64(columns) * tile, H: float64(rows) * tile}
	var light, dark ui.Path
	for i := range columns * rows {
		x := i % columns
		y := i / columns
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

// floor is the backdrop of the present wave, and that of the one before.
type floor struct {
	backdrop, lastBackdrop *ui.Sprite
	spedUpAt               ui.Time
}

func (f *floor) speedUp(now ui.Time, backdrop *ui.Sprite) {
	*f = floor{backdrop: backdrop, lastBackdrop: f.backdrop, spedUpAt: now}
}

// draw draws the floor. A new wave fades in its colour, and is announced on the floor, where it hides nothing.
func (f *floor) draw(c *ui.Canvas, box ui.Rect, wave int) {
	pose := ui.Pose{At: box.At(0, 0)}
	t := c.Progress(f.spedUpAt, 1.6)
	c.Sprite(f.backdrop, pose)
	if t == 1 {
		return
	}
	fade := ui.Span(t, 0, 0.4)
	if fade < 1 {
		c.Group(ui.Look{Fade: fade}, func() { c.Sprite(f.lastBackdrop, pose) })
	}
	color := paletteOf(wave).rim.Fade(0.6 * ui.Bump(t))
	c.Text(msg.Text("chase.faster", "Faster!"), box, ui.Style{Size: 56, Color: color})
}
