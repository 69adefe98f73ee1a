package gameboi

import (
	"math"

	"pocketarcade/internal/ui"
)

var (
	rosetteOutline = ui.Star(12, 72, 58)
	rosette        = ui.NewSprite(
		ui.Stroke(ui.Dark, 16, rosetteOutline),
		ui.Fill(ui.Yellow, rosetteOutline),
		ui.Stroke(ui.Yellow, 6, rosetteOutline),
	)
	sparkleColors = []ui.Color{ui.Yellow, ui.Green, ui.Light}
)

// popIn springs a group up to its size as t goes from 0 to 1.
func popIn(t float64, pivot ui.Point) ui.Look {
	return ui.Look{Pivot: pivot, Grow: 0.6 * (ui.Overshoot(t) - 1), Fade: 1 - ui.Span(t, 0, 0.3)}
}

// drawSparkles throws stars out from a point. They fly no further than reach, and shrink away.
func drawSparkles(c *ui.Canvas, from ui.Point, reach float64, thrownAt ui.Time) {
	const stars = 10
	t := c.Flourish(thrownAt, 0.7)
	if t == 1 {
		return
	}
	for i := range stars {
		angle := 2 * math.Pi * (float64(i) + ui.Noise(i, 0)) / stars
		distance := reach * ui.EaseOut(t) * ui.Lerp(0.6, 1, ui.Noise(i, 1))
		at := from.Add(ui.Polar(distance, angle))
		color := sparkleColors[i%len(sparkleColors)]
		c.Group(ui.Look{Pivot: at, Grow: -t * t}, func() {
			c.Sprite(ui.StarIcon, ui.Pose{At: at, Angle: angle + 3*t, Tint: color})
		})
	}
}

// drawPointSparkles celebrates a round that has just scored.
func (s *show) drawPointSparkles(c *ui.Canvas, at ui.Point) {
	if s.presenter.mood == glad {
		drawSparkles(c, at, 70, s.roundEndedAt)
	}
}

// drawDoubling shows a rosette for a moment after the multiplier has doubled.
func (s *show) drawDoubling(c *ui.Canvas, area ui.Rect) {
	const seconds = 1.8
	t := c.Progress(s.doubledAt, seconds)
	if t == 1 {
		return
	}
	at := area.At(0.5, 0.55)
	look := popIn(c.Flourish(s.doubledAt, 0.4), at)
	look.Fade = ui.Span(t, 0.85, 1)
	drawSparkles(c, at, 150, s.doubledAt)
	c.Group(look, func() {
		c.Sprite(rosette, ui.Pose{At: at, Angle: c.Flourish(s.doubledAt, seconds)})
		c.Text("×2", ui.Around(at, 100, 60), ui.Style{Size: 56, Color: ui.Dark})
	})
}
