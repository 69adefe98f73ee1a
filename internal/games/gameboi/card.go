package gameboi

import (
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// smallestMark is the radius of the smallest tick or cross that can be made out.
const smallestMark = 6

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
	edge := ui.Edge
	if s.player != nil {
		edge = s.player.Color
	}
	drawCard(c, box, glow.Mix(edge, faded))
}

// drawTally draws the marks of the level. In a match, they follow the name of the player.
func (s *show) drawTally(c *ui.Canvas, row ui.Rect) {
	tally := s.level().Progress()
	if s.player != nil {
		marks := row.CutRight(float64(tally.Rounds) * row.H * 1.3)
		s.player.drawTag(c, row)
		row = marks
	}
	drawMarks(c, row, tally, tally.Rounds, s.roundEndedAt)
}

// drawMarks draws a tick or a cross for each round played, a ring for the round in play, and a dot for
// each round to come. The latest mark pops in at markedAt.
func drawMarks(c *ui.Canvas, row ui.Rect, tally rules.Tally, rounds int, markedAt ui.Time) {
	row = ui.Around(row.Center(), min(row.W, float64(rounds)*row.H*1.3), row.H)
	description := msg.Text("gameboi.marks", "{right} right, {wrong} wrong", tally.Points(), tally.Misses())
	c.Describe(ui.ImageRole, description, row)
	radius := min(row.H, row.W/float64(rounds)-4) / 2
	if radius < smallestMark {
		drawMarkBar(c, ui.Around(row.Center(), row.W, 14), tally, rounds)
		return
	}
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

// drawMarkBar stands in for more marks than fit. A miss is a lower bar, so that colour is not all that tells.
func drawMarkBar(c *ui.Canvas, row ui.Rect, tally rules.Tally, rounds int) {
	c.Box(row.Inset(-2, -2), 6, ui.Panel)
	for i, scored := range tally.Marks {
		piece := row.Column(i, rounds, 0)
		piece = piece.Inset(piece.W/12, 0)
		if scored {
			c.Box(piece, 3, ui.Green)
		} else {
			c.Box(piece.Inset(0, 4), 3, ui.Danger)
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
