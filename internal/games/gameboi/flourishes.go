package gameboi

import (
	"fmt"
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

var rosette = ui.NewSprite(
	ui.Stroke(ui.Dark, 16, ui.Star(12, 72, 58)),
	ui.Fill(ui.Yellow, ui.Star(12, 72, 58)),
	ui.Stroke(ui.Yellow, 6, ui.Star(12, 72, 58)),
)

// popIn springs a group up to its size as t goes from 0 to 1.
func popIn(t float64, pivot ui.Point) ui.Look {
	return ui.Look{Pivot: pivot, Grow: 0.6 * (ui.Overshoot(t) - 1), Fade: 1 - ui.Span(t, 0, 0.3)}
}

// drawSparkles throws stars out from a point, from a moment on.
func drawSparkles(c *ui.Canvas, from ui.Point, reach float64, since ui.Time) {
	const stars = 10
	t := c.Flourish(since, 0.7)
	for i := 0; i < stars && t < 1; i++ {
		angle := 2 * math.Pi * (float64(i) + ui.Noise(i, 0)) / stars
		at := from.Add(ui.Polar(reach*ui.EaseOut(t)*ui.Lerp(0.6, 1, ui.Noise(i, 1)), angle))
		c.Group(ui.Look{Pivot: at, Grow: -t * t}, func() {
			c.Sprite(ui.StarIcon, ui.Pose{At: at, Angle: angle + 3*t, Tint: [...]ui.Color{ui.Yellow, ui.Green, ui.Light}[i%3]})
		})
	}
}

// drawMarks draws a tick or a cross for each round played, and a dot for each
// to come. The latest has arrived since a moment.
func drawMarks(c *ui.Canvas, row ui.Rect, tally rules.Tally, rounds int, since ui.Time) {
	row = ui.Around(row.Center(), min(row.W, float64(rounds)*row.H*1.3), row.H)
	c.Describe(ui.ImageRole, fmt.Sprintf("%d right, %d wrong", tally.Points(), tally.Misses()), row)
	radius := min(row.H, row.W/float64(rounds)-4) / 2
	for i := range rounds {
		at := row.Column(i, rounds, 0).Center()
		switch {
		case i == len(tally.Marks)-1:
			c.Group(popIn(c.Flourish(since, 0.35), at), func() { drawMark(c, at, radius, tally.Marks[i]) })
		case i < len(tally.Marks):
			drawMark(c, at, radius, tally.Marks[i])
		case i == len(tally.Marks) && !tally.Ended():
			c.Ring(at, radius*0.85, 2.5, ui.Yellow)
		default:
			c.Disc(at, radius*0.5, ui.Edge)
		}
	}
}

func drawMark(c *ui.Canvas, at ui.Point, radius float64, scored bool) {
	color, sign := ui.Danger, ui.CloseIcon
	if scored {
		color, sign = ui.Green, ui.CheckIcon
	}
	c.Disc(at, radius, color)
	c.Sprite(sign, ui.Pose{At: at, Scale: radius / 15, Tint: ui.Dark})
}

// drawCard draws a panel that stands out from any profile's colour.
func drawCard(c *ui.Canvas, box ui.Rect, edge ui.Color) {
	c.Box(box, 18, ui.Dark)
	c.Outline(box, 18, 2, edge)
}

// drawRoundCard draws the card that a level is played on. Its edge glows with
// the outcome of the round just ended.
func (s *show) drawRoundCard(c *ui.Canvas, box ui.Rect) {
	glow := ui.Green
	if s.host.mood == sorry {
		glow = ui.Danger
	}
	drawCard(c, box, glow.Mix(ui.Edge, ui.Span(c.Progress(s.marked, 0.9), 0.5, 1)))
}

// drawPoint celebrates a round that has just scored.
func (s *show) drawPoint(c *ui.Canvas, at ui.Point) {
	if s.host.mood == glad {
		drawSparkles(c, at, 70, s.marked)
	}
}
