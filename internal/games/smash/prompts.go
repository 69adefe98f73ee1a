package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// drawPrompts takes the arena's place on the stage, since what a screen reader
// is told does not move with a group.
func (v *view) drawPrompts(c *ui.Canvas, field ui.Rect, fraction float64) {
	if !v.play.Live() {
		return
	}
	s := v.state
	if s.Countdown > 0 {
		drawGetReady(c, field, (float64(rules.CountTicks-s.Countdown)+fraction)/sim.TicksPerSecond)
	}
	if s.Stun > 0 {
		drawStun(c, field, (float64(s.Stun)-fraction)/rules.StunTicks, game.Seconds(v.play))
	}
	switch {
	case !v.play.FirstPlay() || s.Kills > 0 || s.Stun > 0 || s.Status().Lives < rules.Lives:
	case s.Countdown > 0:
		c.Hint("Tap the spiders, or use arrows and Space", field.At(0.5, 0).Shift(0, rules.FoodY-12))
	case len(s.Spiders) > 0 && s.Spiders[0].Box().Y > 36:
		c.Hint("Smash it!", centerOf(s.Spiders[0], fraction).Shift(field.X, field.Y-rules.SpiderHeight/2-2))
	}
}

func drawGetReady(c *ui.Canvas, field ui.Rect, seconds float64) {
	const text = "Get Ready"
	box := ui.Around(field.At(0.5, 0.15), 260, 50)
	look := ui.Look{Pivot: box.Center()}
	if !c.Calm() {
		look.Grow = 0.5 * (ui.Overshoot(ui.Span(seconds, 0, 0.4)) - 1)
	}
	c.Group(look, func() {
		c.Text(text, box.Shift(0, 3), ui.Style{Size: 44, Color: ui.Dark})
		c.Label(text, box, ui.Style{Size: 44, Color: ui.Orange})
	})
	past, t := math.Modf(seconds)
	c.Countdown(field.At(0.5, 0.4), rules.CountTicks/sim.TicksPerSecond-int(past), t, ui.Orange)
}

// drawStun dims the field, and drains a bar as the fraction left runs out. Its
// card is over the table, so the next spider can be lined up meanwhile.
func drawStun(c *ui.Canvas, field ui.Rect, left, seconds float64) {
	c.Box(field, 0, ui.Dark.Fade(0.4*ui.Span(left, 0, 0.3)))
	c.Outline(field, 0, 4, ui.Yellow.Fade(0.4+0.6*left))
	card := ui.Around(field.At(0.5, 1).Shift(0, -36), 168, 56)
	c.Box(card, ui.Corner, ui.Dark.Fade(0.85))
	c.Label("Stunned!", card.Inset(ui.Gap, 0).Shift(0, -5), ui.Style{Size: 28, Color: ui.Yellow})
	c.Box(ui.Around(card.At(0.5, 0.82), 136*left, 5), 2.5, ui.Yellow)
	if c.Calm() {
		seconds = 0
	}
	drawStars(c, card.At(0.5, 0).Shift(0, -22), 52, seconds*7)
}

func drawStars(c *ui.Canvas, about ui.Point, radius, turn float64) {
	const stars = 5
	for i := range stars {
		orbit := ui.Polar(radius, turn+2*math.Pi*float64(i)/stars)
		c.Sprite(ui.StarIcon, ui.Pose{At: about.Shift(orbit.X, orbit.Y*0.24), Scale: radius / 46, Tint: ui.Yellow})
	}
}

// drawWave names a new wave on the wall, where it hides no spider.
func (v *view) drawWave(c *ui.Canvas) {
	t := c.Progress(v.waveBegan, 1.8)
	c.Text(caption(v.state), ui.Around(arena.At(0.5, 0.66), 240, 40), ui.Style{Size: 34, Color: ui.Quiet.Fade(1.6 * ui.Bump(t))})
}
