package game

import "pocketarcade/internal/ui"

// DrawTag draws the seat's name in its colour, on a tag that is centred on a point.
func (s Seat) DrawTag(c *ui.Canvas, at ui.Point, size float64) {
	name := ui.Shorten(s.Label, size, 6*size)
	box := ui.Around(at, ui.TextWidth(name, size)+size, 1.6*size)
	c.Box(box, size, s.Color)
	c.Text(name, box, ui.Style{Size: size, Color: ui.Dark})
}
