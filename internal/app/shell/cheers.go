package shell

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// cheerDelay leaves a run's own ending to be heard first.
	cheerDelay   = 2
	cheerSeconds = 2.8
)

var cheerSound = sound.Effect(0.55, sound.Run(sound.Bell, 0.07, 0.6, "g5 b5 d6 g6")...)

// Cheer is good news that shows for a moment in the title bar of any screen. It takes no presses.
type Cheer struct {
	// Kind says what has been earned, as in "New medal", and Name which one.
	Kind, Name msg.Message
	// Picture draws it about a point, some units across.
	Picture func(c *ui.Canvas, at ui.Point, size float64)

	since ui.Time
}

// Cheer shows some good news soon, after any that is waiting.
func (a *Arcade) Cheer(cheer Cheer) {
	cheer.since = a.Now() + cheerDelay
	if len(a.cheers) > 0 {
		cheer.since = max(cheer.since, a.cheers[len(a.cheers)-1].since+cheerSeconds)
	}
	a.cheers = append(a.cheers, cheer)
	isTold := false
	a.Repeat(func() (done bool) {
		if !isTold && a.Now() >= cheer.since {
			isTold = true
			a.Sound(cheerSound)
			a.Announce(msg.Join(cheer.Kind, cheer.Name).String())
		}
		if a.Now() < cheer.since+cheerSeconds {
			return false
		}
		a.cheers = a.cheers[1:]
		return true
	})
}

// drawCheer drops the first one that is waiting into the title bar, between its buttons.
func (a *Arcade) drawCheer(c *ui.Canvas) {
	if len(a.cheers) == 0 {
		return
	}
	c.KeepMoving()
	cheer := a.cheers[0]
	t := c.Progress(cheer.since, cheerSeconds)
	box := ui.Rect{Y: 2, W: c.Bounds().W, H: ui.BarHeight - 4}.Inset(ui.BarHeight-2, 0).Narrowed(280)
	look := ui.Look{Fade: 1 - ui.Span(t, 0, 0.06) + ui.Span(t, 0.92, 1)}
	badge := ui.Look{Pivot: box.At(0, 0.5).Shift(28, 0)}
	if !c.ReducedMotion() {
		look.Shift.Y = ui.BarHeight * (ui.Overshoot(ui.Span(t, 0, 0.14)) - 1)
		badge.Grow = 0.35 * ui.Bump(ui.Span(t, 0.1, 0.28))
	}
	c.Group(look, func() {
		c.Box(box, box.H/2, ui.Dark)
		c.Outline(box, box.H/2, 2, ui.Yellow)
		c.Group(badge, func() { cheer.Picture(c, badge.Pivot, 38) })
		if !c.ReducedMotion() {
			drawSparks(c, badge.Pivot, 44, ui.Span(t, 0.12, 0.34))
		}
		words := box.Inset(ui.Margin, 5)
		words.CutLeft(40)
		c.Text(cheer.Kind.String(), words.CutTop(15), ui.Style{Size: 12, Color: ui.Yellow, Align: ui.AlignLeft})
		c.Text(cheer.Name.String(), words, ui.Style{Size: 17, Color: ui.Light, Align: ui.AlignLeft})
	})
}
