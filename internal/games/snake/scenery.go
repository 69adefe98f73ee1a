package snake

import (
	"math"

	"pocketarcade/internal/ui"
)

const (
	jungleColor ui.Color = 0x0d2322ff
	leafColor   ui.Color = 0x1f6b4aff
)

// leafSprite grows to the right from its origin, and is 100 units long.
var leafSprite = ui.NewSprite(
	ui.Fill(ui.Tinted, ui.From(0, 0).Curve(20, -34, 72, -30, 100, 0).Curve(72, 30, 20, 34, 0, 0)),
	ui.Stroke(jungleColor.Fade(0.45), 1.6,
		ui.Polyline(0, 0, 88, 0),
		ui.Polyline(36, -17, 22, 0, 36, 17),
		ui.Polyline(58, -16, 44, 0, 58, 16),
		ui.Polyline(76, -10, 66, 0, 76, 10)),
)

// drawScenery puts the maze in a jungle at night.
func drawScenery(c *ui.Canvas, stage, field ui.Rect) {
	c.Box(stage, 0, jungleColor)
	for i := range 14 {
		firefly := stage.At(ui.Noise(i, 7), ui.Noise(i, 8))
		c.Sprite(gemGlow, ui.Pose{At: firefly, Scale: 11})
		c.Disc(firefly, 1.4, ui.Yellow.Fade(0.7))
	}
	for _, x := range []float64{stage.X, stage.Right(), field.X, field.Right()} {
		drawPlant(c, ui.Pt(x, stage.Y-10), math.Pi/2, 1.1)
		drawPlant(c, ui.Pt(x, stage.Bottom()+10), -math.Pi/2, 1.7)
	}
	drawPlant(c, stage.At(0, 0.56), 0, 1.1)
	drawPlant(c, stage.At(1, 0.5), math.Pi, 1.1)
	c.Box(field.Inset(-5, -5), 16, ui.Backdrop)
}

// drawPlant draws a fan of leaves that spreads either side of an angle.
func drawPlant(c *ui.Canvas, root ui.Point, angle, scale float64) {
	for i, turn := range [...]float64{-1.1, 1.1, 0, -0.55, 0.55} {
		color := leafColor.Mix(jungleColor, 0.5)
		if i > 2 {
			color = leafColor
		}
		c.Sprite(leafSprite, ui.Pose{At: root, Scale: scale, Angle: angle + turn, Tint: color})
	}
}
