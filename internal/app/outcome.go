package app

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// outcome is how a finished run went, as its screens tell it.
type outcome struct {
	library.Outcome
	run     run.Run
	heading string
	// triumph is a new best, or a rival beaten.
	triumph bool
}

// drawOutcome shows one with its score counting up since a moment, between the
// buttons that watch it and share it.
func (a *App) drawOutcome(c *ui.Canvas, box ui.Rect, g *game.Game, o outcome, since ui.Time) {
	const words, side = 126, 48 // the height of the three lines, given room
	squeeze, color, icon := min(1, box.H/words), ui.Quiet, ui.StarIcon
	if o.triumph {
		color, icon = ui.Yellow, ui.TrophyIcon
	}
	t := c.Flourish(since, 1.1)
	badge := min(max(box.H-words-ui.Gap, 0), 120)
	box = ui.Around(box.Center(), box.W, words*squeeze+badge)
	if at := box.CutTop(badge).Center(); badge >= 40 {
		c.Group(ui.Look{Pivot: at, Grow: ui.Overshoot(ui.Span(t, 0.1, 0.6)) - 1}, func() {
			c.Disc(at, badge*0.46, color.Fade(0.14))
			c.Sprite(icon, ui.Pose{At: at, Scale: badge / 36, Tint: color})
		})
	}
	c.Heading(o.heading, box.CutTop(38*squeeze).Inset(side*(1-squeeze*squeeze*squeeze), 0), ui.Style{Size: 28 * squeeze, Color: color})
	number := box.CutTop(62 * squeeze)
	row := ui.Around(number.Center(), number.W, side)
	number = number.Inset(side+4, 0)
	c.Text(msg.Number(int(math.Round(float64(o.Score)*ui.EaseOut(t)))), number, ui.Style{Size: 60 * squeeze, Color: ui.Light})
	c.Describe(ui.LabelRole, "Score "+msg.Number(o.Score), number)
	c.Label(o.Summary, box, ui.Style{Size: 15, Color: ui.Quiet})

	drawCaptioned(c, row.CutLeft(side), ui.Button{Name: msg.Verbatim("Watch"), Icon: ui.WatchIcon, Do: func() { a.Watch(o.File) }})
	drawCaptioned(c, row.CutRight(side), ui.Button{Name: msg.Verbatim("Share"), Icon: ui.ShareIcon, Do: func() {
		a.share(g, link.Challenge{Name: a.library.Profile().Name, Score: o.Score, Run: o.run})
	}})
}

// drawCaptioned draws a small square button, with its name under its icon.
func drawCaptioned(c *ui.Canvas, box ui.Rect, b ui.Button) {
	b.Face = func(face ui.Rect) {
		face = face.Inset(2, 4)
		c.Text(b.Name.String(), face.CutBottom(13), ui.Style{Size: 11, Color: ui.Light})
		c.Sprite(b.Icon, ui.Pose{At: face.Center(), Scale: 0.9, Tint: ui.Light})
	}
	c.Button(box, b)
}

// celebrate is for the moment that an outcome is first shown.
func (a *App) celebrate(o outcome) {
	if o.triumph {
		a.stage.Announce(o.heading)
		a.stage.Sound(sound.Fanfare)
	}
}
