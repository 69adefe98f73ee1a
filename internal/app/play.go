package app

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	resumeBeats   = 3
	resumeSeconds = 1.5
)

type phase uint8

const (
	playing phase = iota
	paused
	resuming
	lingering // over, and still showing how
	over      // showing the verdict
	ended     // handed over to a screen of results
)

// play is the screen of a run: the top bar over the game's view, with pausing
// and the verdict.
type play struct {
	Launch
	dialog dialog
	app    *App
	table  *table
	bar    topBar
	phase  phase
	since  ui.Time
	beat   int // of the resume countdown, last sounded
	held   []ui.Event
	music  bool // once the countdown of this spell of play has passed
}

func newPlay(a *App, launch Launch, session *run.Session, resumed bool) (*play, error) {
	atStart, err := run.Start(session.Rules(), session.Run().Header)
	if err != nil {
		return nil, err
	}
	p := &play{Launch: launch, app: a}
	p.table = newTable(a, launch, session, host{venue{a, launch.Game}, p})
	p.bar = newTopBar(p.Game, atStart.Status().Lives, p.table.shown)
	if rival := p.table.rival; rival != nil {
		p.bar.note = "To beat: " + msg.Number(rival.Score)
	} else if launch.trial {
		p.bar.note = "Test run"
	}
	if resumed && session.RealTime() {
		p.enter(resuming)
	} else {
		p.enter(playing)
	}
	return p, nil
}

func (p *play) enter(next phase) {
	held := p.held
	p.phase, p.since, p.beat, p.music, p.held = next, p.app.stage.Now(), 0, false, nil
	if p.app.stage.Top() == p && (next == paused || next == resuming) {
		p.app.stage.ResetFocus()
	}
	if next == resuming && p.app.stage.Top() == p {
		p.app.library.Refresh() // the countdown gives time to find that another window has played on
	}
	p.table.setLive(next == playing)
	if next == playing {
		for _, down := range held {
			p.table.view.Handle(down)
		}
	}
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
		p.table.addThought()
	case e.Kind == ui.BackRequested:
		return p.dialog.Handle(e) || p.phase == playing && p.table.view.Handle(e) || p.skipEnding()
	case p.dialog.since != 0, e.Pressed(ui.Confirm) && slices.Contains([]string{ui.BackName.ID(), "Pause"}, p.app.stage.Focused()):
		return false
	case e.Pressed(ui.Pause) && p.phase == paused:
		p.enter(resuming)
	case e.Pressed(ui.Pause) && p.table.session.RealTime():
		p.app.stage.Sound(sound.Press)
		p.pause()
	case p.phase == playing:
		return p.table.view.Handle(e)
	default:
		p.noteHeld(e)
		// A key of play, a moment early or late, must not work the top bar.
		return p.phase != paused && e.Action.IsDirection()
	}
	return true
}

// noteHeld keeps the directions and fingers that go down while play is about to
// resume, so that the view can be told of them when it does.
func (p *play) noteHeld(e ui.Event) {
	i := slices.IndexFunc(p.held, func(down ui.Event) bool { return down.Key == e.Key && down.Pointer == e.Pointer })
	switch {
	case p.phase != resuming:
	case e.Kind == ui.PointerDown, e.Kind == ui.KeyDown && e.Action.IsDirection():
		p.held = append(p.held, e)
	case i >= 0 && e.Kind == ui.PointerMove:
		p.held[i].At = e.At
	case i >= 0 && (e.Kind == ui.KeyUp || e.Kind == ui.PointerUp || e.Kind == ui.PointerCancel):
		p.held = slices.Delete(p.held, i, i+1)
	}
}

func (p *play) Update(now ui.Time) {
	if p.yieldToOtherWindow(now) {
		return
	}
	if p.phase == resuming {
		p.countDown(now)
	}
	p.table.advance(now)
	status := p.table.shown.Status()
	if p.Game.Music != nil && now-p.since > 0.35 {
		p.Game.Music.Samples() // made during a countdown, where a late frame costs nothing
	}
	p.music = p.music || p.phase == playing && !status.Countdown
	if narrating(p.table.view) {
		return
	}
	if lostLife := p.bar.update(p.table.shown, now); lostLife {
		p.app.stage.Vibrate(0.15)
		if p.Game.Hearts && !status.Over {
			p.app.stage.Announce(ui.Count(status.Lives, "life", "lives") + " left")
		}
	}
	if status.Over {
		p.wrapUp(now)
	}
}

func (p *play) countDown(now ui.Time) {
	switch beat := 1 + int((now-p.since)/resumeSeconds*resumeBeats); {
	case beat > resumeBeats:
		p.app.stage.Sound(sound.Go)
		p.enter(playing)
	case beat != p.beat:
		p.app.stage.Sound(sound.Count)
		p.beat = beat
	}
}

func (p *play) Draw(c *ui.Canvas) {
	page(c, p.Game, p.bar.caption)
	area := p.table.Area()
	if area.Y > 0 {
		p.drawBar(c, ui.Rect{W: area.W, H: area.Y})
	}
	c.Clip(area, func() { p.table.view.Draw(c, area) })
	p.drawPhase(c, area)
	p.dialog.drawDialog(c)
}

func (p *play) drawBar(c *ui.Canvas, bar ui.Rect) {
	corner := func(ui.Rect) {}
	switch {
	case p.Game.Opening == game.SignIn:
		look := p.app.lookOf(p.app.me())
		c.Box(c.Bounds(), 0, look.background())
		corner = func(box ui.Rect) { describeAvatar(c, box, look) }
	case p.table.session.RealTime():
		corner = func(box ui.Rect) {
			c.Button(box, ui.Button{Name: msg.Verbatim("Pause"), Icon: ui.PauseIcon, IconOnly: true, Instant: true, Do: p.pause})
		}
	}
	p.bar.draw(c, bar, p.app.stage.Back, corner)
}

func (p *play) drawPhase(c *ui.Canvas, area ui.Rect) {
	switch p.phase {
	case playing:
		p.drawPlaying(c)
	case paused:
		p.drawPaused(c)
	case resuming:
		beats := c.Progress(p.since, resumeSeconds) * resumeBeats
		beat := min(int(beats), resumeBeats-1)
		c.Countdown(area.At(0.5, 0.25), resumeBeats-beat, beats-float64(beat), p.Game.Accent)
		c.KeepMoving()
	case lingering, ended:
		c.KeepMoving()
	case over:
		p.drawVerdict(c)
	}
}

func (p *play) drawPlaying(c *ui.Canvas) {
	var tune *sound.Sound
	if p.music {
		tune = p.Game.Music
	}
	c.Soundtrack(tune)
	if !p.table.shown.Status().Over {
		c.KeepAwake()
	}
	if p.table.session.RealTime() || p.table.turns.thinking != nil {
		c.KeepMoving()
	}
}

func (p *play) drawPaused(c *ui.Canvas) {
	page(c, p.Game, "Paused")
	c.Dialog(p.since, "Paused", "",
		ui.Button{Name: msg.Verbatim("Resume"), Color: p.Game.Accent, Icon: ui.PlayIcon, Default: true, Do: func() { p.enter(resuming) }},
		p.app.howToButton(p.Game),
		ui.Button{Name: msg.Verbatim("Settings"), Icon: ui.SettingsIcon, Size: 16, Do: func() { p.app.stage.Push(&settings{app: p.app, game: p.Game}) }},
		ui.Button{Name: msg.Verbatim("Back"), Icon: ui.BackIcon, Size: 16, Sound: sound.Back, Do: p.app.stage.Back},
	)
}
