package smash

import "pocketarcade/internal/ui"

// drawScenery carries the kitchen on, with a dresser on either side of the table.
func drawScenery(c *ui.Canvas, stage, field ui.Rect) {
	c.Box(stage, 0, shadeColor)
	left := ui.Rect{W: field.X, H: stage.H}
	drawDresser(c, left, 0)
	drawDresser(c, left.Shift(field.Right(), 0), 1)
	c.Sprite(leftWeb, ui.Pose{At: stage.At(0, 0), Scale: 1.5})
	c.Sprite(rightWeb, ui.Pose{At: stage.At(1, 0), Scale: 2})
	c.Box(field.Inset(-5, -5), 4, woodColor)
}

// drawDresser fills one side. along says which end of the row of jars is on it, from 0 to 1.
func drawDresser(c *ui.Canvas, side ui.Rect, along float64) {
	const jarsWidth, doorWidth = 320, 110
	cupboard := side.CutBottom(84)
	top := side.CutBottom(10)
	for x := 20.0; x < side.W; x += 54 {
		c.Box(ui.Rect{X: side.X + x, W: 18, H: side.H}, 0, shadeColor.Mix(wallColor, 0.5))
	}
	c.Sprite(jarsSprite, ui.Pose{At: ui.Pt(side.X+(side.W-jarsWidth)*along, top.Y)})
	c.Box(cupboard, 0, woodColor.Mix(ui.Dark, 0.6))
	c.Box(top, 0, woodColor)
	doors := max(1, int(cupboard.W/doorWidth))
	for i := range doors {
		door := cupboard.Inset(ui.Margin, ui.Gap).Column(i, doors, ui.Gap)
		c.Box(door, 6, woodColor.Mix(ui.Dark, 0.42))
		c.Disc(door.At(0.5, 0.24), 4, woodColor.Mix(ui.Yellow, 0.3))
	}
}
