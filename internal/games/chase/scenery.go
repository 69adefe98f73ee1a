package chase

import "pocketarcade/internal/ui"

const spaceColor ui.Color = 0x0b1330ff

var planetSprite = ui.NewSprite(
	ui.Fill(ui.Tinted, ui.Circle(0, 0, 50)),
	ui.Fill(spaceColor.Fade(0.22),
		ui.Circle(-20, -22, 10), ui.Circle(16, -30, 6), ui.Circle(22, 2, 13), ui.Circle(-14, 20, 8)),
)

// drawStars scatters specks of light over a box, and leaves out those that would be hidden behind another.
func drawStars(c *ui.Canvas, box ui.Rect, count int, hidden ui.Rect) {
	for i := range count {
		star := box.At(ui.Noise(i, 3), ui.Noise(i, 4))
		if !hidden.Contains(star) {
			c.Disc(star, 0.7+1.1*ui.Noise(i, 5), ui.Light.Fade(0.25+0.5*ui.Noise(i, 6)))
		}
	}
}

// drawScenery floats the arena among stars and planets.
func drawScenery(c *ui.Canvas, stage, field ui.Rect) {
	c.Box(stage, 0, spaceColor)
	drawStars(c, stage, 70, field)
	c.Sprite(planetSprite, ui.Pose{At: ui.Pt(0.25*field.X, stage.H-50), Scale: 3, Tint: 0x22507fff})
	c.Sprite(planetSprite, ui.Pose{At: stage.At(1, 0).Shift(-0.7*field.X, 30), Scale: 1.1, Tint: 0x553a8cff})
	c.Sprite(planetSprite, ui.Pose{At: stage.At(1, 0.66).Shift(-30, 0), Scale: 0.45, Tint: 0x8c4a6bff})
	c.Box(field.Inset(-7, -7), 12, ui.Blue.Fade(0.14))
}
