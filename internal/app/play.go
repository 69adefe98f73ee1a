package app

import (
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

const (
	resumeBeats     = 3
	resumeSeconds   = 1.5
	gameOverSeconds = 3
)

type phase uint8

const (
	playing phase = iota
	paused
	resuming
	over
)

// play is the screen of a run: the top bar over the game's view, with pausing
// and Game Over.
type play struct {
	app   *App
	game  *game.Game
	table *table
	bar   topBar
	phase phase
	since ui.Time
	// finished is told the outcome when the screen is left, if there is one.
	finished func(library.Outcome)
}

func newPlay(a *App, g *game.Game, session *run.Session, resumed bool, finished func(library.Outcome)) (*play, error) {
	atStart, err := run.Start(session.Rules(), session.Run().Header)
	if err != nil {
		return nil, err
	}
	t := newTable(a, g, session)
	p := &play{app: a, game: g, table: t, bar: newTopBar(g, atStart.Status().Lives, session.Status()), finished: finished}
	if resumed && session.RealTime() {
		p.enter(resuming)
	} else {
		p.enter(playing)
	}
	return p, nil
}

func (p *play) enter(next phase) {
	p.phase, p.since = next, p.app.stage.Now()
	p.table.setLive(next == playing)
	p.app.stage.ResetFocus()
}

func (p *play) pause() {
	if p.table.session.RealTime() && (p.phase == playing || p.phase == resuming) {
		p.enter(paused)
	}
}

func (p *play) Handle(e ui.Event) bool {
	switch {
	case e.Kind == ui.FocusLost:
		p.pause()
		if outcome := p.table.outcome; outcome != nil {
			p.finished(*outcome)
		}
	case e.Kind == ui.BackRequested:
		return false
	case e.Pressed(ui.Pause) && p.phase == paused:
		p.enter(resuming)
	case e.Pressed(ui.Pause) && p.table.session.RealTime():
		p.pause()
	case p.phase == playing:
		return p.table.view.Handle(e)
	default:
		// Steering a moment early or late must not wander into the top bar.
		return p.phase != paused && e.Action.IsDirection()
	}
	return true
}

func (p *play) Update(now ui.Time) {
	if p.phase == resuming && now-p.since >= resumeSeconds {
		p.enter(playing)
	}
	p.table.advance(now)
	status := p.table.shown.Status()
	if lostLife := p.bar.update(status, now); lostLife && !status.Over {
		p.app.stage.Announce(ui.Count(status.Lives, "life", "lives") + " left")
	}
	switch {
	case status.Over && p.phase != over:
		p.enter(over)
		p.app.stage.Announce(fmt.Sprintf("%s. Score %d", p.verdict(), status.Score))
	case p.phase == over && now-p.since >= gameOverSeconds:
		p.app.stage.Pop()
		p.app.stage.Top().Update(now)
	}
}

func (p *play) verdict() string {
	if p.table.shown.Status().Won {
		return "You Win"
	}
	return "Game Over"
}

func (p *play) Draw(c *ui.Canvas) {
	caption := p.game.Caption(p.table.State())
	page(c, p.game, caption)
	var pause func()
	if p.table.session.RealTime() && p.phase != over {
		pause = p.pause
	}
	area := c.Bounds()
	p.bar.draw(c, area.CutTop(ui.BarHeight), caption, p.app.stage.Back, pause)
	c.Clip(area, func() { p.table.view.Draw(c, area) })

	switch p.phase {
	case playing:
		if p.table.session.RealTime() {
			c.KeepMoving()
		}
	case paused:
		p.drawPaused(c)
	case resuming:
		beats := c.Progress(p.since, resumeSeconds) * resumeBeats
		beat := min(int(beats), resumeBeats-1)
		c.Countdown(area.At(0.5, 0.4), resumeBeats-beat, beats-float64(beat), p.game.Accent)
		c.KeepMoving()
	case over:
		p.drawOver(c)
	}
}

func (p *play) drawPaused(c *ui.Canvas) {
	page(c, p.game, "Paused")
	c.Dialog(p.since, "Paused", "",
		ui.Button{Name: "Resume", Color: p.game.Accent, Icon: ui.PlayIcon, Default: true, Do: func() { p.enter(resuming) }},
		ui.Button{Name: "How to play", Icon: ui.HelpIcon, Size: 17, Do: func() { p.app.stage.Push(&howTo{app: p.app, game: p.game}) }},
		ui.Button{Name: "Back", Icon: ui.BackIcon, Size: 17, Do: p.app.stage.Back},
	)
}

func (p *play) drawOver(c *ui.Canvas) {
	page(c, p.game, p.verdict())
	c.KeepMoving()
	t := c.Flourish(p.since, 0.6)
	c.Modal(0.7 * ui.EaseInOut(t))
	card := ui.Around(c.Bounds().At(0.5, 0.44), 250, 120)
	c.Group(ui.Look{Pivot: card.Center(), Grow: 0.4 * (ui.Overshoot(t) - 1), Fade: 1 - ui.Span(t, 0, 0.5)}, func() {
		c.Box(card, 22, ui.Dark)
		c.Outline(card, 22, 3, p.game.Accent)
		card = card.Inset(16, 16)
		c.Heading(p.verdict(), card.CutTop(56), ui.Style{Size: 40, Color: ui.Light})
		c.Label(ui.Count(p.table.shown.Status().Score, "point", "points"), card, ui.Style{Size: 20, Color: p.game.Accent})
	})
	c.Button(backBox, ui.Button{Name: "Back", Icon: ui.BackIcon, IconOnly: true, Do: p.app.stage.Back})
}
