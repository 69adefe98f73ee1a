package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var smashIt = msg.New("smash.hint.smash-it", "Smash it!")

// drawPrompts shows the countdown, a stun and the hint about the controls.
func (v *defenceView) drawPrompts(c *ui.Canvas, fraction float64) {
	if !v.play.Live() {
		return
	}
	d := v.defence
	if d.Countdown > 0 {
		ticksPassed := float64(rules.CountTicks-d.Countdown) + fraction
		drawGetReady(c, arena, ticksPassed/sim.TicksPerSecond)
	}
	if d.Stun > 0 {
		ticksLeft := float64(d.Stun) - fraction
		drawStun(c, arena, ticksLeft/rules.StunTicks, game.Seconds(v.play))
	}
	if d.Countdown > 0 && v.play.FirstPlay() {
		text := msg.Text("smash.hint.controls", "Tap the spiders, or use arrows and Space")
		c.Hint(text, arena.At(0.5, 0).Shift(0, rules.FoodY-12))
	}
}

// isNewToIt reports whether this is a first play in which nothing has happened yet.
func (v *defenceView) isNewToIt() bool {
	d := v.defence
	isFeastWhole := d.Eaters == [rules.Lives]rules.Spider{}
	return v.play.Live() && v.play.FirstPlay() && d.Kills == 0 && d.Stun == 0 && isFeastWhole
}

// drawHintOver points a hint at a spider, once there is room above it.
func drawHintOver(c *ui.Canvas, hint msg.Message, s rules.Spider, fraction float64) {
	const bubbleHeight = 36
	if s.Box().Y > bubbleHeight {
		c.Hint(hint.String(), centerOf(s, fraction).Shift(0, -float64(s.Box().H)/2-2))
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
func (v *defenceView) drawWave(c *ui.Canvas, name msg.Message) {
	t := c.Progress(v.waveBeganAt, 1.8)
	box := ui.Around(arena.At(0.5, 0.66), 240, 40)
	c.Text(name.String(), box, ui.Style{Size: 34, Color: ui.Quiet.Fade(1.6 * ui.Bump(t))})
}
