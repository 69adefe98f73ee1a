package ui

import "math"

// Time is a moment on the stage's clock, in seconds. The zero Time is "never":
// whatever began then is long over.
type Time float64

// Progress returns how far along something is that began at start and lasts
// some seconds, from 0 to 1. It asks for more frames until it reaches 1, so a
// screen that only draws from Progress comes to rest by itself.
func (c *Canvas) Progress(start Time, seconds float64) float64 {
	t := float64(c.now-start) / seconds
	if start == 0 || t >= 1 {
		return 1
	}
	c.scene.Moving = true
	return max(t, 0)
}

// Flourish is Progress for motion that tells the player nothing. Reduced motion
// skips straight to its end.
func (c *Canvas) Flourish(start Time, seconds float64) float64 {
	if c.ReducedMotion() {
		return 1
	}
	return c.Progress(start, seconds)
}

// ReducedMotion reports whether the player wants reduced motion.
func (c *Canvas) ReducedMotion() bool { return c.reducedMotion }

// KeepMoving asks for another frame.
func (c *Canvas) KeepMoving() { c.scene.Moving = true }

// KeepAwake keeps the device's screen from going to sleep.
func (c *Canvas) KeepAwake() { c.scene.Awake = true }

// Clamp limits t to the range from 0 to 1.
func Clamp(t float64) float64 { return min(max(t, 0), 1) }

// Lerp returns the value a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Span returns how far t is from lo to hi, clamped, to stage one animation
// inside another.
func Span(t, lo, hi float64) float64 { return Clamp((t - lo) / (hi - lo)) }

// EaseOut starts fast and settles.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// EaseInOut starts and ends gently.
func EaseInOut(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot passes 1 and springs back to it.
func Overshoot(t float64) float64 {
	u := t - 1
	return 1 + u*u*(2.7*u+1.7)
}

// Bump rises from 0 to 1 and falls back to exactly 0.
func Bump(t float64) float64 { return 4 * t * (1 - t) }

// Wave swings between -1 and 1 a number of times a second.
func Wave(seconds, perSecond float64) float64 { return math.Sin(2 * math.Pi * seconds * perSecond) }

// Counter shows a number rolling to its latest value.
type Counter struct {
	from, to int
	changed  Time
}

const rollSeconds = 0.4

// NewCounter returns a counter at rest on n.
func NewCounter(n int) Counter { return Counter{from: n, to: n} }

// Set starts rolling to n.
func (k *Counter) Set(n int, now Time) {
	if n != k.to {
		*k = Counter{k.to, n, now}
	}
}

// Shown returns the number to draw, and a zoom that swells while it rolls. It
// rounds towards the new value, so a change of one shows at once.
func (k Counter) Shown(c *Canvas) (n int, zoom float64) {
	t := c.Flourish(k.changed, rollSeconds)
	stillToRoll := float64(k.to-k.from) * (1 - EaseOut(max(t, 0.01)))
	return k.to - int(stillToRoll), 1 + 0.18*Bump(t)
}
