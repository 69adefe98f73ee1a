package play

import (
	"cmp"
	"strconv"

	"pocketarcade/internal/app/shell"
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

// topBar shows a run's score, caption and lives. It leaves its right corner free for a button.
type topBar struct {
	text   func(sim.State) (caption, scoreLine string)
	hearts int // the lives that the run began with; 0 hides them
	// isOfMatch hides the score, which would be the first seat's. A match's view shows everybody's.
	isOfMatch bool
	// note goes under the caption.
	note msg.Message

	status             sim.Status
	caption, scoreLine string
	score              ui.Counter
	lostLife           ui.Time
}

func newTopBar(g *shell.Game, livesAtStart int, session *run.Session) topBar {
	bar := topBar{score: ui.NewCounter(session.Status().Score), isOfMatch: session.Run().IsMatch()}
	if g.Info.Hearts {
		bar.hearts = livesAtStart
	}
	bar.text = func(state sim.State) (caption, scoreLine string) {
		if g.Text.ScoreLine != nil {
			scoreLine = g.Text.ScoreLine(state).String()
		}
		return g.Text.Caption(state).String(), scoreLine
	}
	bar.update(session, 0)
	return bar
}

func (b *topBar) update(session *run.Session, now ui.Time) (lostLife bool) {
	status := session.Status()
	lostLife = status.Lives < b.status.Lives
	if lostLife {
		b.lostLife = now
	}
	b.status = status
	b.caption, b.scoreLine = b.text(session.State())
	b.score.Set(status.Score, now)
	return lostLife
}

// tell is update for a run that is being played, whose player must notice a lost life.
func (b *topBar) tell(env shell.Env, session *run.Session) {
	if !b.update(session, env.Now()) {
		return
	}
	env.Stage.Vibrate(0.15)
	if env.Game.Info.Hearts && !b.status.Over {
		env.Announce(msg.Text("play.lives-left", "{lives} left", msg.Lives(b.status.Lives)))
	}
}

func (b *topBar) draw(c *ui.Canvas, back func()) {
	stage := c.Bounds()
	bar := stage.CutTop(ui.BarHeight).Inset(4, 4)
	c.Button(bar.CutLeft(backBox.W), ui.BackButton(back))
	bar.CutRight(ui.TouchTarget)
	bar = bar.Inset(5, 0)
	hearts := bar.CutRight(b.heartsWidth())

	const scoreSize, narrowest = 24, 46
	scoreWidth := min(max(ui.TextWidth(b.finalScore(), scoreSize)+1, narrowest), bar.W*0.52)
	if !b.isOfMatch {
		b.drawScore(c, bar.CutLeft(scoreWidth), ui.Style{Size: scoreSize, Color: ui.Light, Align: ui.AlignLeft})
	}
	bar = bar.Inset(3, 4)
	if !b.note.IsZero() {
		c.Label(ui.Legible(b.note.String(), bar.W), bar.CutBottom(16), ui.Style{Size: 12, Color: ui.Yellow})
	}
	if b.caption != "" {
		c.Heading(b.caption, bar, ui.Style{Size: 14, Color: ui.Quiet})
	}
	if b.hearts > 0 {
		b.drawHearts(c, hearts)
	}
}

// drawCard is the bar's form at the top of a side panel, from which it cuts its room.
func (b *topBar) drawCard(c *ui.Canvas, panel *ui.Rect) {
	const rowHeight = 24
	height := 54.0 + rowHeight
	if b.hearts > 0 {
		height += rowHeight
	}
	if !b.note.IsZero() {
		height += rowHeight
	}
	box := cutCard(c, panel, height)
	b.drawScore(c, box.CutTop(42), ui.Style{Size: 36, Color: ui.Light})
	caption := box.CutTop(rowHeight)
	if b.caption != "" {
		c.Words(b.caption, caption, ui.Style{Size: 15, Color: ui.Quiet})
		c.Describe(ui.HeadingRole, b.caption, caption)
	}
	if b.hearts > 0 {
		b.drawHearts(c, box.CutTop(rowHeight).Narrowed(b.heartsWidth()))
	}
	if !b.note.IsZero() {
		c.Label(ui.Legible(b.note.String(), box.W), box, ui.Style{Size: 13, Color: ui.Yellow})
	}
}

func (b *topBar) finalScore() string { return cmp.Or(b.scoreLine, msg.Number(b.status.Score)) }

func (b *topBar) drawScore(c *ui.Canvas, box ui.Rect, style ui.Style) {
	counted, zoom := b.score.Shown(c)
	shown := cmp.Or(b.scoreLine, msg.Number(counted))
	c.Group(ui.Look{Pivot: box.At(style.Align.Anchor(), 0.5), Grow: zoom - 1}, func() { c.Text(shown, box, style) })
	c.Describe(ui.LabelRole, msg.Score(0).With(b.finalScore()).String(), box)
}

func (b *topBar) heartsWidth() float64 {
	if b.hearts > mostHearts {
		return 2 * heartWidth
	}
	return float64(b.hearts) * heartWidth
}

// drawHearts draws a lost life smaller as well as dimmer, so that colour is not all that tells.
func (b *topBar) drawHearts(c *ui.Canvas, box ui.Rect) {
	c.Describe(ui.ImageRole, msg.Lives(b.status.Lives).String(), box)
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
				pose = ui.Pose{At: place(i), Scale: 0.75, Tint: ui.Edge}
			}
			c.Sprite(ui.HeartIcon, pose)
		}
	}
	t := c.Flourish(b.lostLife, 0.6)
	if t < 1 {
		c.Group(ui.Look{Pivot: lost, Grow: 1.2 * ui.EaseOut(t), Fade: t}, func() {
			c.Sprite(ui.HeartIcon, ui.Pose{At: lost, Tint: ui.Danger})
		})
	}
}
