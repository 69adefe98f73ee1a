package app

import (
	"cmp"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// lobby is a game's main screen.
type lobby struct {
	dialog
	app    *App
	game   *game.Game
	own    game.Content
	opened ui.Time // 0 until its next frame on top
	// outcome is that of the run just played, if no other screen showed it.
	outcome *outcome
	sharing *sharing
}

func (l *lobby) Update(now ui.Time) {
	l.sharing.update()
	if l.opened != 0 {
		return
	}
	l.opened = now
	l.app.stage.ResetFocus()
	if l.outcome != nil {
		l.app.celebrate(*l.outcome)
	}
}

func (l *lobby) launch() Launch {
	return Launch{Game: l.game, Own: l.own, unshown: func(o outcome) {
		l.outcome, l.sharing = &o, newSharing(l.app, l.game, o)
	}}
}

func (l *lobby) start() { l.app.startOver(&l.dialog, l.game, l.startAfresh) }

func (l *lobby) startAfresh() { l.enter(l.app.newRun(l.launch())) }

func (l *lobby) resume() { l.enter(l.app.savedRun(l.launch())) }

func (l *lobby) enter(screen *play, err error) {
	if err != nil {
		l.tell(l.app.stage.Now(), cannotPlay, sentence(err)+".")
		return
	}
	l.outcome, l.opened = nil, 0
	l.app.stage.Push(screen)
}

func (l *lobby) Draw(c *ui.Canvas) {
	page(c, l.game, "")
	rest := c.TitleBar(l.game.Title, l.app.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	tall := ui.Span(rest.H, 420, 620)
	strip := func(short, roomy float64) ui.Rect {
		defer rest.CutBottom(ui.Gap + 2)
		return rest.CutBottom(ui.Lerp(short, roomy, tall))
	}
	extras := strip(46, 54)
	var scoreButton, scores, picker ui.Rect
	if l.game.Opening == game.TitleScreen {
		scoreButton = strip(54, 64)
	}
	starts := strip(60, 76)
	if l.game.Picker != nil {
		picker = strip(52, 64)
	}
	if l.game.Opening == game.MainScreen {
		scores = strip(64, 88)
	}

	if l.outcome != nil {
		strip := l.sharing.cut(&rest)
		l.app.drawOutcome(c, rest, l.game, *l.outcome, l.opened)
		l.sharing.draw(c, strip)
	} else {
		l.game.Poster(c, rest, l.opened)
	}
	if scores.H > 0 {
		l.drawScores(c, scores)
	}
	if picker.H > 0 {
		drawPicker(c, picker, l.app, l.game)
	}
	l.drawStarts(c, starts)
	if scoreButton.H > 0 {
		c.Button(scoreButton, ui.Button{Name: msg.Verbatim("High Score"), Icon: ui.TrophyIcon, Do: func() { l.app.stage.Push(newScores(l.app, l.game)) }})
	}
	l.drawExtras(c, extras)
	if l.outcome != nil && l.outcome.triumph {
		c.Confetti(l.opened)
	}
	l.drawDialog(c)
}

func (l *lobby) drawScores(c *ui.Canvas, box ui.Rect) {
	c.Box(box, ui.Corner, ui.Panel)
	if l.own.Data != "" {
		l.drawOwn(c, box)
		return
	}
	board := l.app.board(l.app.me(), l.game)
	options := l.app.library.Options(l.app.me(), l.game.Rules())
	if l.outcome != nil && l.outcome.Board != "" { // The settings may have changed since that run began.
		board, options = l.outcome.Board, l.outcome.run.Options
	}
	best := l.app.library.Best(l.app.me(), board)
	if !l.game.DeviceHighScore {
		drawFigure(c, box, "High score", best, ui.Yellow)
		return
	}
	high := l.app.library.HighScore()
	highName, bestName := "High score", "Your best"
	speed := cmp.Or(options.Get(sim.Speed.Key), sim.Speed.Default)
	if speed != sim.Speed.Default {
		highName, bestName = "Full-speed high score", "Your best at "+speed+"% speed"
	} else if high == best {
		drawFigure(c, box, highName, high, ui.Yellow)
		return
	}
	drawFigure(c, box.Column(0, 2, 0), highName, high, ui.Yellow)
	c.Box(ui.Around(box.Center(), 2, box.H-24), 1, ui.Edge)
	drawFigure(c, box.Column(1, 2, 0), bestName, best, ui.Light)
}

func drawFigure(c *ui.Canvas, box ui.Rect, name string, value int, color ui.Color) {
	c.Describe(ui.LabelRole, name+" "+msg.Number(value), box)
	box = ui.Around(box.Center(), box.W-2*ui.Gap, 52)
	c.Text(name, box.CutTop(18), ui.Style{Size: 13, Color: ui.Quiet})
	c.Text(msg.Number(value), box, ui.Style{Size: 30, Color: color})
}

func (l *lobby) drawOwn(c *ui.Canvas, box ui.Rect) {
	box = ui.Around(box.Center(), box.W-2*ui.Margin, ui.TouchTarget)
	remove := box.CutRight(ui.TouchTarget)
	c.Label(l.own.Description+" of your own", box.CutTop(24), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignLeft})
	c.Label("These runs set no high score", box, ui.Style{Size: 13, Color: ui.Quiet, Align: ui.AlignLeft})
	c.Button(remove, ui.Button{
		Name: msg.Verbatim("Use the arcade's " + l.game.OwnFiles.Noun), Icon: ui.CloseIcon, IconOnly: true, Color: ui.Edge,
		Do: func() { l.own = game.Content{} },
	})
}

func (l *lobby) drawStarts(c *ui.Canvas, box ui.Rect) {
	start := ui.Button{Name: msg.Verbatim(cmp.Or(l.game.StartLabel, "Start Game")), Color: l.game.Accent, Default: true, Do: l.start}
	save, found := l.app.library.Saved(l.app.me(), l.game)
	if !found {
		start.Icon = ui.PlayIcon
		c.Button(box, start)
		return
	}
	standing := save.Caption
	if save.Score > 0 {
		standing += " · " + msg.Number(save.Score)
	}
	resume := ui.Button{Name: msg.Verbatim("Continue"), Value: standing, Do: l.resume}
	// Files just brought are what the player came to play.
	if l.own.Data == "" {
		resume.Color, resume.Default, start.Color, start.Default = start.Color, true, ui.Panel, false
	} else {
		resume.Color = ui.Panel
	}
	resume.Face = func(face ui.Rect) {
		face = ui.Around(face.Center(), face.W-2*ui.Gap, 40)
		c.Text(resume.Name.String(), face.CutTop(24), ui.Style{Size: 20, Color: resume.Color.Ink()})
		c.Text(standing, face, ui.Style{Size: 12, Color: resume.Color.Ink()})
	}
	c.Button(box.Column(0, 2, ui.Gap), resume)
	c.Button(box.Column(1, 2, ui.Gap), start)
}

func (l *lobby) drawExtras(c *ui.Canvas, box ui.Rect) {
	buttons := []ui.Button{l.app.howToButton(l.game)}
	if l.game.OwnFiles != nil {
		buttons = append(buttons, l.app.filesButton(l.game, &l.dialog, func(own game.Content) {
			l.own, l.outcome = own, nil
			l.app.stage.ResetFocus()
		}))
	}
	if l.game.Workshop != nil {
		buttons = append(buttons, ui.Button{Name: msg.Verbatim("Editor"), Do: func() { l.app.stage.Push(newWorkshop(l.app, l.game)) }})
	}
	for i, button := range buttons {
		button.Size = 15
		if len(buttons) > 2 {
			button.Icon = nil
		}
		c.Button(box.Column(i, len(buttons), ui.Gap), button)
	}
}
