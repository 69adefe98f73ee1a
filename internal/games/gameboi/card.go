package gameboi

import (
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// drawCard draws a panel that stands out from any profile's colour.
func drawCard(c *ui.Canvas, box ui.Rect, edge ui.Color) {
	c.Box(box, 18, ui.Dark)
	c.Outline(box, 18, 2, edge)
}

// drawRoundCard draws the card that a level is played on. After a round, its edge glows green or red.
func (s *show) drawRoundCard(c *ui.Canvas, box ui.Rect) {
	glow := ui.Green
	if s.presenter.mood == sorry {
		glow = ui.Danger
	}
	faded := ui.Span(c.Progress(s.roundEndedAt, 0.9), 0.5, 1)
	drawCard(c, box, glow.Mix(ui.Edge, faded))
}

// drawMarks draws a tick or a cross for each round played, a ring for the round in play, and a dot for
// each round to come. The latest mark pops in at markedAt.
func drawMarks(c *ui.Canvas, row ui.Rect, tally rules.Tally, rounds int, markedAt ui.Time) {
	row = ui.Around(row.Center(), min(row.W, float64(rounds)*row.H*1.3), row.H)
	description := msg.Text("gameboi.marks", "{right} right, {wrong} wrong", tally.Points(), tally.Misses())
	c.Describe(ui.ImageRole, description, row)
	radius := min(row.H, row.W/float64(rounds)-4) / 2
	played := len(tally.Marks)
	for i := range rounds {
		at := row.Column(i, rounds, 0).Center()
		switch {
		case i == played-1:
			c.Group(popIn(c.Flourish(markedAt, 0.35), at), func() { drawMark(c, at, radius, tally.Marks[i]) })
		case i < played:
			drawMark(c, at, radius, tally.Marks[i])
		case i == played && !tally.Ended():
			c.Ring(at, radius*0.85, 2.5, ui.Yellow)
		default:
			c.Disc(at, radius*0.5, ui.Edge)
		}
	}
}

// drawMark draws a tick for a round that scored, or a cross for one that did not.
func drawMark(c *ui.Canvas, at ui.Point, radius float64, scored bool) {
	color := ui.Danger
	symbol := ui.CloseIcon
	if scored {
		color = ui.Green
		symbol = ui.CheckIcon
	}
	c.Disc(at, radius, color)
	c.Sprite(symbol, ui.Pose{At: at, Scale: radius / 15, Tint: ui.Dark})
}
