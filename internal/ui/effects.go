package ui

import (
	"math"
	"slices"
)

// Effects holds short-lived flourishes. Each is a function of the time since it
// began, so drawing changes nothing and needs no generator.
type Effects struct {
	live   []effect
	shaken Time
	made   int
}

type effect struct {
	start   Time
	seconds float64
	draw    func(c *Canvas, t float64)
}

// Add plays draw from now, with t running from 0 to 1 over some seconds.
func (e *Effects) Add(now Time, seconds float64, draw func(c *Canvas, t float64)) {
	e.live = slices.DeleteFunc(e.live, func(old effect) bool { return float64(now-old.start) >= old.seconds })
	e.live = append(e.live, effect{now, seconds, draw})
	e.made++
}

// Burst throws a ring and sparks out from a point.
func (e *Effects) Burst(now Time, at Point, radius float64, color Color) {
	const sparks = 10
	seed := e.made
	e.Add(now, 0.45, func(c *Canvas, t float64) {
		c.Ring(at, radius*Lerp(0.2, 0.8, EaseOut(t)), 3*(1-t)+0.2, color.Fade(1-t))
		if c.ReducedMotion() {
			return
		}
		for i := range sparks {
			angle := 2 * math.Pi * (float64(i) + Noise(seed, i)) / sparks
			reach := radius * Lerp(0.7, 1.4, Noise(seed, i+sparks))
			c.Disc(at.Add(Polar(reach*EaseOut(t), angle)), radius*0.11*(1-t), color)
		}
	})
}

// Float lifts a few characters, such as points won, away from a point.
func (e *Effects) Float(now Time, at Point, text string, color Color) {
	const size = 18
	width := TextWidth(text, size) + 2
	e.Add(now, 0.8, func(c *Canvas, t float64) {
		x := min(max(at.X, width/2+Gap), c.Bounds().W-width/2-Gap)
		box := Around(Point{x, at.Y - 14 - 22*EaseOut(t)}, width, size)
		c.Group(Look{Fade: Span(t, 0.6, 1)}, func() {
			c.Text(text, box.Shift(0, 1.5), Style{Size: size, Color: Dark})
			c.Text(text, box, Style{Size: size, Color: color})
		})
	})
}

// Shake starts the jolt that Shaken applies.
func (e *Effects) Shake(now Time) { e.shaken = now }

// Shaken calls draw, jolted if there was a recent Shake.
func (e *Effects) Shaken(c *Canvas, draw func()) {
	t := c.Flourish(e.shaken, 0.4)
	force := 6 * (1 - t) * (1 - t)
	c.Group(Look{Shift: Point{force * math.Cos(t*38), force * math.Sin(t*29) * 0.6}}, draw)
}

// Draw draws the effects still playing.
func (e *Effects) Draw(c *Canvas) {
	for _, live := range e.live {
		t := c.Progress(live.start, live.seconds)
		if t < 1 {
			live.draw(c, t)
		}
	}
}

// Confetti falls over the whole stage from a moment on.
func (c *Canvas) Confetti(since Time) {
	const pieces, seconds = 70, 3.2
	t := c.Flourish(since, seconds)
	if t == 1 {
		return
	}
	colors := [...]Color{Green, Yellow, Pink, Blue, Orange, Violet}
	for i := range pieces {
		fall := Span(t, 0.35*Noise(i, 0), 0.7+0.3*Noise(i, 1))
		spin := fall * (6 + 10*Noise(i, 2))
		at := Point{c.Bounds().W*Noise(i, 3) + 14*math.Sin(spin), Lerp(-12, c.Bounds().H+12, fall)}
		c.TiltedBox(Around(at, 8, 2+3*math.Abs(math.Cos(spin*1.7))), 1, spin, colors[i%len(colors)])
	}
}

// Noise returns a fixed, random-looking fraction for a pair of numbers. Art
// uses it so as never to touch the rules' generator.
func Noise(a, b int) float64 {
	z := uint32(a)*0x9e3779b1 + uint32(b)*0x85ebca6b + 0x27d4eb2f
	z = (z ^ z>>16) * 0x7feb352d
	z = (z ^ z>>15) * 0x846ca68b
	return float64(z^z>>16) / (1 << 32)
}
