package app

import (
	"cmp"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	heartWidth = 20
	// mostHearts are drawn one by one. More than that are a heart and a number.
	mostHearts = 3
)

var backBox = ui.Rect{X: 4, Y: 4, W: ui.TouchTarget, H: ui.TouchTarget}

// topBar shows a run's score, caption and lives.
type topBar struct {
	game   *game.Game
	hearts int // the lives that the run began with; 0 hides them

	status             sim.Status
	caption, scoreLine string
	note               string // goes under the caption
	score              ui.Counter
	hurt               ui.Time
}

func newTopBar(g *game.Game, hearts int, session *run.Session) topBar {
	if !g.Hearts {
		hearts = 0
	}
	bar := topBar{game: g, hearts: hearts, score: ui.NewCounter(session.Status().Score)}
	bar.update(session, 0)
	return bar
}

func (b *topBar) update(session *run.Session, now ui.Time) (lostLife bool) {
	status := session.Status()
	if lostLife = status.Lives < b.status.Lives; lostLife {
		b.hurt = now
	}
	b.status, b.caption = status, b.game.Caption(session.State())
	if b.game.ScoreLine != nil {
		b.scoreLine = b.game.ScoreLine(session.State())
	}
	b.score.Set(status.Score, now)
	return lostLife
}

// draw has corner fill the square at the right.
func (b *topBar) draw(c *ui.Canvas, bar ui.Rect, back func(), corner func(ui.Rect)) {
	const scoreSize = 24
	bar = bar.Inset(4, 4)
	c.Button(bar.CutLeft(backBox.W), ui.BackButton(back))
	bar.CutRight(ui.TouchTarget)
	bar = bar.Inset(5, 0)
	hearts := bar.CutRight(float64(b.hearts) * heartWidth)
	if b.hearts > mostHearts {
		bar.W += hearts.W - 2*heartWidth
		hearts = hearts.CutRight(2 * heartWidth)
	}

	final := cmp.Or(b.scoreLine, msg.Number(b.status.Score))
	box := bar.CutLeft(min(max(ui.TextWidth(final, scoreSize)+1, 46), bar.W*0.52))
	shown, zoom := b.score.Shown(c)
	c.Group(ui.Look{Pivot: box.At(0, 0.5), Grow: zoom - 1}, func() {
		c.Text(cmp.Or(b.scoreLine, msg.Number(shown)), box, ui.Style{Size: scoreSize, Color: ui.Light, Align: ui.AlignLeft})
	})
	c.Describe(ui.LabelRole, "Score "+final, box)
	if bar = bar.Inset(3, 4); b.note != "" {
		c.Label(ui.Shorten(b.note, 11, bar.W), bar.CutBottom(16), ui.Style{Size: 12, Color: ui.Yellow})
	}
	if b.caption != "" {
		c.Heading(b.caption, bar, ui.Style{Size: 14, Color: ui.Quiet})
	}
	if b.hearts > 0 {
		b.drawHearts(c, hearts)
	}
	corner(ui.CornerBox)
}

// drawHearts draws a lost life smaller as well as dimmer, so that colour is not
// all that tells.
func (b *topBar) drawHearts(c *ui.Canvas, box ui.Rect) {
	c.Describe(ui.ImageRole, ui.Count(b.status.Lives, "life", "lives"), box)
	place := func(i int) ui.Point { return box.At(0, 0.5).Shift((float64(i)+0.5)*heartWidth, 0) }
	lost := place(b.status.Lives)
	if b.hearts > mostHearts {
		lost = place(0)
		c.Sprite(ui.HeartIcon, ui.Pose{At: lost, Tint: ui.Danger})
		c.Text(strconv.Itoa(b.status.Lives), box.Column(1, 2, 0), ui.Style{Size: 18, Color: ui.Light})
	} else {
		for i := range b.hearts {
			pose := ui.Pose{At: place(i), Tint: ui.Danger}
			if i >= b.status.Lives {
				pose.Scale, pose.Tint = 0.75, ui.Edge
			}
			c.Sprite(ui.HeartIcon, pose)
		}
	}
	if t := c.Flourish(b.hurt, 0.6); t < 1 {
		c.Group(ui.Look{Pivot: lost, Grow: 1.2 * ui.EaseOut(t), Fade: t}, func() {
			c.Sprite(ui.HeartIcon, ui.Pose{At: lost, Tint: ui.Danger})
		})
	}
}
