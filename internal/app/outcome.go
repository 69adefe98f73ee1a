package app

import (
	"math"

	"pocketarcade/internal/library"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// drawOutcome shows how a run went, with its score counting up since a moment.
func drawOutcome(c *ui.Canvas, box ui.Rect, outcome library.Outcome, since ui.Time) {
	const words = 126 // the height of the three lines, given room
	squeeze := min(1, box.H/words)
	heading, color := "Your score", ui.Quiet
	if outcome.NewBest {
		heading, color = "New High Score", ui.Yellow
	}
	t := c.Flourish(since, 1.1)
	badge := min(max(box.H-words-ui.Gap, 0), 120)
	box = ui.Around(box.Center(), box.W, words*squeeze+badge)
	if at := box.CutTop(badge).Center(); badge >= 40 {
		c.Group(ui.Look{Pivot: at, Grow: ui.Overshoot(ui.Span(t, 0.1, 0.6)) - 1}, func() {
			icon := ui.StarIcon
			if outcome.NewBest {
				icon = ui.TrophyIcon
			}
			c.Disc(at, badge*0.46, color.Fade(0.14))
			c.Sprite(icon, ui.Pose{At: at, Scale: badge / 36, Tint: color})
		})
	}
	c.Heading(heading, box.CutTop(38*squeeze), ui.Style{Size: 28 * squeeze, Color: color})
	number := box.CutTop(62 * squeeze)
	c.Text(ui.Number(int(math.Round(float64(outcome.Score)*ui.EaseOut(t)))), number, ui.Style{Size: 60 * squeeze, Color: ui.Light})
	c.Describe(ui.LabelRole, "Score "+ui.Number(outcome.Score), number)
	c.Label(outcome.Summary, box, ui.Style{Size: 15, Color: ui.Quiet})
}

// celebrate is for the moment that an outcome is first shown.
func (a *App) celebrate(outcome library.Outcome) {
	if outcome.NewBest {
		a.stage.Announce("New High Score")
		a.stage.Sound(sound.Fanfare)
	}
}
