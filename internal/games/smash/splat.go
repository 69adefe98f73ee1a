package smash

import (
	"math"

	"pocketarcade/internal/ui"
)

const goo ui.Color = 0x8fe04aff

var splatSprites = [...]*ui.Sprite{
	newSplat(1, goo, ui.Tinted),
	newSplat(2, goo, ui.Tinted),
	newSplat(3, goo, ui.Tinted),
}

// newSplat returns a puddle with crossed eyes and stray legs.
func newSplat(seed int, color, legColor ui.Color) *ui.Sprite {
	const lobes = 9
	puddle := ui.Circle(0, 0, 15)
	var streaks, legs ui.Path
	for i := range lobes {
		angle := 2 * math.Pi * (float64(i) + 0.6*ui.Noise(seed, i)) / lobes
		reach := ui.Noise(seed, i+lobes)
		lobe := ui.Polar(13+9*reach, angle)
		drop := ui.Polar(25+8*reach, angle+0.3)
		streaks = append(streaks, ui.Polyline(0, 0, lobe.X, lobe.Y)...)
		puddle = ui.Join(puddle, ui.Circle(lobe.X, lobe.Y, 7-3*reach), ui.Circle(drop.X, drop.Y, 3-1.8*reach))
		if i%2 == 0 {
			knee := ui.Polar(23, angle+0.35)
			foot := ui.Polar(28, angle+0.6)
			legs = append(legs, ui.Polyline(0, 0, knee.X, knee.Y, foot.X, foot.Y)...)
		}
	}
	return ui.NewSprite(
		ui.Stroke(legColor, 2.4, legs),
		ui.Stroke(color, 6, streaks),
		ui.Fill(color, puddle),
		ui.Stroke(ui.White.Fade(0.5), 2.2, ui.Arc(ui.Point{}, 11.5, 1.1*math.Pi, 1.4*math.Pi)),
		ui.Stroke(ui.Dark.Fade(0.8), 1.9, ui.Join(ui.Polyline(3, -1, 8, 4), ui.Polyline(8, -1, 3, 4)).Mirrored()),
	)
}

// drawSplat draws a splat t of the way through its life. seed picks its shape.
func drawSplat(c *ui.Canvas, at ui.Point, color ui.Color, seed int, t float64) {
	look := ui.Look{Pivot: at, Fade: ui.EaseInOut(ui.Span(t, 0.15, 1))}
	if !c.ReducedMotion() {
		look.Grow = 0.45 * (ui.Overshoot(ui.Span(t, 0, 0.09)) - 1)
		look.Shift.Y = 9 * t * t // It slides down the wall.
	}
	sprite := splatSprites[seed%len(splatSprites)]
	angle := 1.6 * (ui.Noise(seed, 0) - 0.5)
	c.Group(look, func() { c.Sprite(sprite, ui.Pose{At: at, Angle: angle, Tint: color}) })
}
