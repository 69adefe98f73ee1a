package hangman

import (
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Draw implements [game.View].
func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	if v.menu != nil {
		v.menu.draw(c)
		return
	}
	if v.host != nil {
		v.drawBar(c, area.CutTop(ui.BarHeight))
	}
	rest := area.Inset(ui.Gap, 0)
	rest.CutBottom(ui.Gap)
	tallness := ui.Span(rest.H, 420, 632)
	controls := rest.CutBottom(ui.Lerp(214, 286, tallness))
	noticeBox := rest.CutBottom(ui.Lerp(24, 34, tallness))
	wordBox := rest.CutBottom(ui.Lerp(44, 60, tallness))
	sceneBox := rest.Inset(ui.Gap, ui.Lerp(4, 14, tallness))
	v.effects.Shaken(c, func() { v.drawScene(c, sceneBox) })
	v.drawWord(c, wordBox)

	s := v.state()
	switch {
	case s.Status().Won:
		v.drawWin(c, controls)
	case s.Status().Over:
		answer := msg.Text("hangman.loss.word", "The word was {word}", strings.ToUpper(s.Word()))
		c.Label(answer, noticeBox, ui.Style{Size: 15, Color: ui.Danger})
		v.drawLoss(c, controls.Inset(4, 4))
	default:
		v.drawNotice(c, noticeBox)
		v.guessing.drawField(c, controls.CutTop(ui.Lerp(46, 56, tallness)))
		controls.CutTop(ui.Gap)
		v.guessing.drawKeys(c, controls, s.Turns())
	}
}

// drawBar draws the top bar. It leaves out New game and Menu after a win, when the game takes no more input.
func (v *view) drawBar(c *ui.Canvas, bar ui.Rect) {
	bar = bar.Inset(4, 4)
	c.Button(bar.CutLeft(ui.TouchTarget), ui.BackButton(v.host.Back))
	menuBox := bar.CutRight(58)
	bar.CutRight(4)
	newGameBox := bar.CutRight(54)
	c.Sprite(icon, ui.Pose{At: bar.CutLeft(34).Center(), Scale: 0.62})
	c.Heading(title.String(), bar.Inset(2, 0), ui.Style{Size: 17, Color: ui.Light, Align: ui.AlignLeft})
	if v.wonAt != 0 {
		return
	}
	c.Button(newGameBox, ui.Button{
		Name: newGameName,
		// After a loss there is a second button of this name.
		ID:   "hangman.bar.new",
		Do:   v.host.NewGame,
		Face: func(face ui.Rect) { drawWrappedName(c, face, newGameName) },
	})
	c.Button(menuBox, ui.Button{Name: menuName, Size: 14, Do: v.openMenu})
}

// drawWrappedName draws a name on a button that is too narrow to hold it in one line.
func drawWrappedName(c *ui.Canvas, face ui.Rect, name msg.Message) {
	const size, lineHeight = 13, 14
	lines := ui.Wrap(name.String(), size, face.W)
	box := ui.Around(face.Center(), face.W, lineHeight*float64(len(lines)))
	for i, line := range lines {
		c.Text(line, box.Row(i, len(lines), 0), ui.Style{Size: size, Color: ui.Light})
	}
}

// drawScene draws the figure. Beside it stands the opponent, above the count of misses left.
func (v *view) drawScene(c *ui.Canvas, box ui.Rect) {
	side := box.CutRight(box.W * 0.38)
	v.drawFigure(c, box)

	side = ui.Around(side.Center(), side.W, min(side.H, 170))
	c.Describe(ui.LabelRole, missesLeft(v.state()).String(), side)
	numberSize := side.H * 0.36
	count := v.state().MissesLeft()
	unit := msg.Plural("hangman.left.caption", "miss left", "misses left", count)
	c.Text(unit.String(), side.CutBottom(18), ui.Style{Size: 14, Color: ui.Quiet})
	numberBox := side.CutBottom(numberSize)
	swell := 0.35 * ui.Bump(c.Flourish(v.missedAt, 0.3))
	c.Group(ui.Look{Pivot: numberBox.Center(), Grow: swell}, func() {
		c.Text(msg.Number(count), numberBox, ui.Style{Size: numberSize, Color: ui.Pink})
	})
	v.drawOpponent(c, side)
}

func (v *view) drawFigure(c *ui.Canvas, box ui.Rect) {
	s := v.state()
	f := figure{allowed: s.Settings().Misses, missed: s.MissesMade(), arriving: c.Flourish(v.missedAt, 1.1)}
	if v.wonAt != 0 {
		f.freed = ui.Span(c.Flourish(v.wonAt, 0.9), 0.1, 1)
	}
	f.draw(c, box)
}

// drawOpponent draws the devil in an evil game, and a die in a fair one.
func (v *view) drawOpponent(c *ui.Canvas, box ui.Rect) {
	if !v.state().Settings().Evil {
		c.Sprite(ui.DiceIcon, ui.Pose{At: box.Center(), Scale: box.H / 36, Angle: 0.25, Tint: ui.Quiet})
		return
	}
	var gaze ui.Point
	switch {
	case v.play.Waiting():
		gaze = ui.Pt(0.6, -0.8) // It looks up while it thinks.
	case v.guessing.entry != "":
		gaze = ui.Pt(-0.3, 1) // It looks down at the field.
	default:
		gaze = ui.Pt(-0.8, 0.3) // It looks at the figure.
	}
	t := c.Flourish(v.missedAt, 0.7)
	chuckle := 5 * ui.Wave(t, 2) * (1 - t)
	pleased := v.missedAt >= v.hitAt
	drawDevil(c, box.Center().Shift(0, 2+chuckle), box.H/48, gaze, pleased)
}

// drawNotice draws the line between the word and the field, if there is something to say.
func (v *view) drawNotice(c *ui.Canvas, box ui.Rect) {
	unplayed := len(v.state().Turns()) == 0
	switch {
	case !v.guessing.problem.IsZero():
		c.Label(v.guessing.problem.String(), box, ui.Style{Size: 14, Color: ui.Danger})
	case unplayed && !v.openingNote.IsZero():
		c.Label(v.openingNote.String(), box, ui.Style{Size: 14, Color: ui.Yellow})
	case unplayed && v.play.FirstPlay() && !v.guessing.instant():
		c.Label(msg.Text("hangman.hint", "Pick a letter, then press Guess"), box, ui.Style{Size: 14, Color: ui.Light})
	}
}
