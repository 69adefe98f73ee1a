package app

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/ui"
)

// drawMarquee fills Home's spare room with a lit sign, in which the games'
// characters hop once when the arcade opens.
func drawMarquee(c *ui.Canvas, box ui.Rect, games shell.Registry, opened ui.Time) {
	const bulbs = 13
	t := c.Flourish(opened, 1.2)
	c.Box(box, 20, ui.Backdrop)
	c.Outline(box, 20, 2, ui.Edge)
	colors := [...]ui.Color{ui.Green, ui.Orange, ui.Blue, ui.Yellow, ui.Pink}
	inner := box.Inset(20, 12)
	for i := range bulbs {
		along := float64(i) / (bulbs - 1)
		color := ui.Panel.Mix(colors[i%len(colors)], ui.Span(t, along*0.6, along*0.6+0.15))
		for _, edge := range []float64{0, 1} {
			c.Disc(inner.At(along, edge), 6, color.Fade(0.18))
			c.Disc(inner.At(along, edge), 3, color)
		}
	}
	inner = inner.Inset(0, ui.Gap)
	for i, g := range games {
		cell := inner.Column(i, len(games), 0)
		hop := ui.Bump(ui.Span(t, 0.15+0.1*float64(i), 0.5+0.1*float64(i)))
		c.Sprite(g.Info.Icon, ui.Pose{At: cell.Center().Shift(0, -10*hop), Scale: min(cell.W, cell.H) / 60})
	}
}
