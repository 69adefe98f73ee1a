package snake

import (
	"math"

	"pocketarcade/internal/ui"
)

const (
	jungleColor ui.Color = 0x0d2322ff
	leafColor   ui.Color = 0x1f6b4aff
)

// Each way that a plant grows has its own sprite, since large sprites are slow to draw turned.
var (
	plantGrowingRight = newPlant(0)
	plantGrowingDown  = newPlant(math.Pi / 2)
	plantGrowingLeft  = newPlant(math.Pi)
	plantGrowingUp    = newPlant(-math.Pi / 2)
)

// newPlant returns a fan of leaves, each 100 units long, that spreads either side of an angle.
func newPlant(angle float64) *ui.Sprite {
	leaf := ui.From(0, 0).Curve(20, -34, 72, -30, 100, 0).Curve(72, 30, 20, 34, 0, 0)
	veins := ui.Join(
		ui.Polyline(0, 0, 88, 0),
		ui.Polyline(36, -17, 22, 0, 36, 17),
		ui.Polyline(58, -16, 44, 0, 58, 16),
		ui.Polyline(76, -10, 66, 0, 76, 10))

	var layers []ui.Layer
	for i, spread := range [...]float64{-1.1, 1.1, 0, -0.55, 0.55} {
		color := leafColor.Mix(jungleColor, 0.5)
		if i > 2 {
			color = leafColor
		}
		turn := func(p ui.Point) ui.Point { return p.Rotated(angle + spread) }
		layers = append(layers, ui.Fill(color, leaf.Map(turn)), ui.Stroke(jungleColor.Fade(0.45), 1.6, veins.Map(turn)))
	}
	return ui.NewSprite(layers...)
}

// drawScenery puts the maze in a jungle at night.
func drawScenery(c *ui.Canvas, stage, field ui.Rect) {
	c.Box(stage, 0, jungleColor)
	for i := range 14 {
		firefly := stage.At(ui.Noise(i, 7), ui.Noise(i, 8))
		c.Sprite(gemGlow, ui.Pose{At: firefly, Scale: 11})
		c.Disc(firefly, 1.4, ui.Yellow.Fade(0.7))
	}
	for _, x := range []float64{stage.X, stage.Right(), field.X, field.Right()} {
		c.Sprite(plantGrowingDown, ui.Pose{At: ui.Pt(x, stage.Y-10), Scale: 1.1})
		c.Sprite(plantGrowingUp, ui.Pose{At: ui.Pt(x, stage.Bottom()+10), Scale: 1.7})
	}
	c.Sprite(plantGrowingRight, ui.Pose{At: stage.At(0, 0.56), Scale: 1.1})
	c.Sprite(plantGrowingLeft, ui.Pose{At: stage.At(1, 0.5), Scale: 1.1})
	c.Box(field.Inset(-5, -5), 16, ui.Backdrop)
}
