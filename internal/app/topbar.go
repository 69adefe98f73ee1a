package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var backBox = ui.Rect{X: 4, Y: 4, W: ui.TouchTarget, H: ui.TouchTarget}

// topBar shows a run's score, caption and lives between Back and Pause.
type topBar struct {
	hearts int // how many there are room for; 0 hides the lives
	status sim.Status
	score  ui.Counter
	hurt   ui.Time
}

func newTopBar(g *game.Game, livesAtStart int, status sim.Status) topBar {
	bar := topBar{status: status, score: ui.NewCounter(status.Score)}
	if g.Hearts {
		bar.hearts = livesAtStart
	}
	return bar
}

func (b *topBar) update(status sim.Status, now ui.Time) (lostLife bool) {
	if lostLife = status.Lives < b.status.Lives; lostLife {
		b.hurt = now
	}
	b.status = status
	b.score.Set(status.Score, now)
	return lostLife
}

// draw leaves Pause out if pause is nil.
func (b *topBar) draw(c *ui.Canvas, bar ui.Rect, caption string, back, pause func()) {
	const heartWidth = 20
	bar = bar.Inset(4, 4)
	c.Button(bar.CutLeft(backBox.W), ui.Button{Name: "Back", Icon: ui.BackIcon, IconOnly: true, Do: back})
	pauseBox := bar.CutRight(ui.TouchTarget)
	bar = bar.Inset(5, 0)
	hearts := bar.CutRight(float64(b.hearts) * heartWidth)

	box := bar.CutLeft(min(80, bar.W/2))
	shown, zoom := b.score.Shown(c)
	c.Group(ui.Look{Pivot: box.At(0, 0.5), Grow: zoom - 1}, func() {
		c.Text(ui.Number(shown), box, ui.Style{Size: 24, Color: ui.Light, Align: ui.AlignLeft})
	})
	c.Describe(ui.LabelRole, "Score "+ui.Number(b.status.Score), box)
	c.Heading(caption, bar.Inset(3, 0), ui.Style{Size: 14, Color: ui.Quiet})

	if b.hearts > 0 {
		b.drawHearts(c, hearts)
	}
	if pause != nil {
		c.Button(pauseBox, ui.Button{Name: "Pause", Icon: ui.PauseIcon, IconOnly: true, Instant: true, Do: pause})
	}
}

// drawHearts draws a lost life smaller as well as dimmer, so that colour is not
// all that tells.
func (b *topBar) drawHearts(c *ui.Canvas, box ui.Rect) {
	c.Describe(ui.ImageRole, ui.Count(b.status.Lives, "life", "lives"), box)
	for i := range b.hearts {
		at := box.Column(i, b.hearts, 0).Center()
		if i < b.status.Lives {
			c.Sprite(ui.HeartIcon, ui.Pose{At: at, Tint: ui.Danger})
			continue
		}
		c.Sprite(ui.HeartIcon, ui.Pose{At: at, Scale: 0.75, Tint: ui.Edge})
		if t := c.Flourish(b.hurt, 0.6); i == b.status.Lives && t < 1 {
			c.Group(ui.Look{Pivot: at, Grow: 1.2 * ui.EaseOut(t), Fade: t}, func() {
				c.Sprite(ui.HeartIcon, ui.Pose{At: at, Tint: ui.Danger})
			})
		}
	}
}
