package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// drawPrompts shows the countdown, a stun and the hints, over a field.
func (v *view) drawPrompts(c *ui.Canvas, field ui.Rect, fraction float64) {
	if !v.play.Live() {
		return
	}
	s := v.state
	if s.Countdown > 0 {
		ticksPassed := float64(rules.CountTicks-s.Countdown) + fraction
		drawGetReady(c, field, ticksPassed/sim.TicksPerSecond)
	}
	if s.Stun > 0 {
		ticksLeft := float64(s.Stun) - fraction
		drawStun(c, field, ticksLeft/rules.StunTicks, game.Seconds(v.play))
	}
	nothingHasHappened := s.Kills == 0 && s.Stun == 0 && s.Status().Lives == rules.Lives
	if v.play.FirstPlay() && nothingHasHappened {
		v.drawHint(c, field, fraction)
	}
}

func (v *view) drawHint(c *ui.Canvas, field ui.Rect, fraction float64) {
	const bubbleHeight = 36
	s := v.state
	switch {
	case s.Countdown > 0:
		text := msg.Text("smash.hint.controls", "Tap the spiders, or use arrows and Space")
		c.Hint(text, field.At(0.5, 0).Shift(0, rules.FoodY-12))
	case len(s.Spiders) > 0 && s.Spiders[0].Box().Y > bubbleHeight:
		aboveSpider := centerOf(s.Spiders[0], fraction).Shift(field.X, field.Y-rules.SpiderHeight/2-2)
		c.Hint(msg.Text("smash.hint.smash-it", "Smash it!"), aboveSpider)
	}
}

// drawGetReady shows the countdown, some seconds after it began.
func drawGetReady(c *ui.Canvas, field ui.Rect, seconds float64) {
	text := getReady.String()
	box := ui.Around(field.At(0.5, 0.15), 260, 50)
	look := ui.Look{Pivot: box.Center()}
	if !c.ReducedMotion() {
		look.Grow = 0.5 * (ui.Overshoot(ui.Span(seconds, 0, 0.4)) - 1)
	}
	c.Group(look, func() {
		c.Text(text, box.Shift(0, 3), ui.Style{Size: 44, Color: ui.Dark})
		c.Label(text, box, ui.Style{Size: 44, Color: ui.Orange})
	})
	wholeSeconds, t := math.Modf(seconds)
	number := rules.CountTicks/sim.TicksPerSecond - int(wholeSeconds)
	c.Countdown(field.At(0.5, 0.4), number, t, ui.Orange)
}

// drawStun dims the field and shows a card with a draining bar. left is the share of the stun that remains.
// The card lies over the table, so that the player can still aim at the next spider.
func drawStun(c *ui.Canvas, field ui.Rect, left, seconds float64) {
	c.Box(field, 0, ui.Dark.Fade(0.4*ui.Span(left, 0, 0.3)))
	c.Outline(field, 0, 4, ui.Yellow.Fade(0.4+0.6*left))
	card := ui.Around(field.At(0.5, 1).Shift(0, -36), 168, 56)
	c.Box(card, ui.Corner, ui.Dark.Fade(0.85))
	text := msg.Text("smash.stunned", "Stunned!")
	c.Label(text, card.Inset(ui.Gap, 0).Shift(0, -5), ui.Style{Size: 28, Color: ui.Yellow})
	c.Box(ui.Around(card.At(0.5, 0.82), 136*left, 5), 2.5, ui.Yellow)
	if c.ReducedMotion() {
		seconds = 0
	}
	drawStars(c, card.At(0.5, 0).Shift(0, -22), 52, seconds*7)
}

// drawStars draws a ring of stars, seen from the side and turned by some radians.
func drawStars(c *ui.Canvas, about ui.Point, radius, turn float64) {
	const stars = 5
	for i := range stars {
		orbit := ui.Polar(radius, turn+2*math.Pi*float64(i)/stars)
		c.Sprite(ui.StarIcon, ui.Pose{At: about.Shift(orbit.X, orbit.Y*0.24), Scale: radius / 46, Tint: ui.Yellow})
	}
}

// drawWave names a new wave on the wall, where it hides no spider.
func (v *view) drawWave(c *ui.Canvas) {
	t := c.Progress(v.waveBeganAt, 1.8)
	box := ui.Around(arena.At(0.5, 0.66), 240, 40)
	c.Text(caption(v.state).String(), box, ui.Style{Size: 34, Color: ui.Quiet.Fade(1.6 * ui.Bump(t))})
}
