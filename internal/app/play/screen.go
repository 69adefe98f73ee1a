package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

type phase uint8

const (
	playing phase = iota
	paused
	resuming // counting down to playing
	stopped  // over, and seen only beneath another screen
)

// Screen is that of a run being played: the top bar over the game's view, with pausing.
type Screen struct {
	env    shell.Env
	launch shell.Launch
	run    *liveRun
	bar    topBar
	panels panels
	dialog shell.Dialog
	music  *sound.Sound

	phase phase
	since ui.Time // when the phase began
	// pausedFor is why the view has paused the run, or "".
	pausedFor string
	// beat is the number of the countdown that was sounded last.
	beat int
	// held is what has gone down during the countdown, and is still down.
	held []ui.Event
	// hasMusic is true once any countdown of this spell of play has passed.
	hasMusic bool
	// hasEnded is true once the game's flow has been told that the run is over.
	hasEnded bool
}

func newScreen(env shell.Env, launch shell.Launch, session *run.Session, first phase) (*Screen, error) {
	atStart, err := run.Start(session.Rules(), session.Run().Header)
	if err != nil {
		return nil, err
	}
	options := session.Run().Options
	s := &Screen{env: env, launch: launch, music: env.Game.InfoFor(options).Music}
	s.run = newLiveRun(env, session, launch.Trial, host{env, s})
	s.bar = newTopBar(env.Game, atStart.Status().Lives, s.run.shown)
	s.panels = panels{env: env, board: boardBeside(env, session), options: options}
	if s.run.rival != nil {
		s.bar.note = msg.New("play.to-beat", "To beat: {score}", s.run.rival.Score)
	} else if launch.Trial {
		s.bar.note = msg.New("play.trial", "Test run")
	}
	s.enter(first)
	return s, nil
}

func (s *Screen) isOnTop() bool { return s.env.Stage.Top() == s }

func (s *Screen) enter(next phase) {
	if next == resuming && s.run.isTakingTurns() {
		next = playing // A turn waits for its player, so it needs no countdown.
	}
	held := s.held
	s.phase = next
	s.since = s.env.Now()
	s.pausedFor = ""
	s.beat = 0
	s.held = nil
	s.hasMusic = false
	if s.isOnTop() && (next == paused || next == resuming) {
		s.env.Stage.ResetFocus()
	}
	s.run.setLive(next == playing)
	if next == playing {
		for _, down := range held {
			s.run.view.Handle(down)
		}
	}
}

// Handle implements [ui.Screen].
func (s *Screen) Handle(e ui.Event) bool {
	switch {
	case e.Kind == ui.FocusLost:
		s.pause()
		s.run.keepTurnSeconds()
		return true
	case e.Kind == ui.BackRequested:
		return s.handleBack(e)
	case s.dialog.IsOpen(), e.Pressed(ui.Confirm) && s.isBarFocused():
		return false
	case s.isPauseKey(e) && s.phase == paused:
		s.resume()
		return true
	case s.isPauseKey(e) && s.run.session.RealTime():
		s.env.Sound(sound.Press)
		s.pause()
		return true
	case s.phase == playing:
		return s.run.view.Handle(e)
	case s.phase == resuming:
		s.noteHeld(e)
		return e.Action.IsDirection() // a key of play that comes early must not work the top bar
	default:
		return false
	}
}

// isPauseKey leaves out a key that types, during a turn, in which it may be a guess or part of a word.
func (s *Screen) isPauseKey(e ui.Event) bool {
	isTyping := e.Key.Types() && s.run.isTakingTurns()
	return e.Pressed(ui.Pause) && !isTyping
}

func (s *Screen) isBarFocused() bool {
	focus := s.env.Stage.Focused()
	return focus == ui.BackName.ID() || focus == shell.Pause.ID()
}

func (s *Screen) handleBack(e ui.Event) bool {
	if s.dialog.Handle(e) {
		return true
	}
	if s.phase == playing && s.run.view.Handle(e) {
		return true
	}
	// Back cuts short the view's showing of how a run ended, but must not lose the outcome.
	if s.run.saving.outcome != nil && !s.hasEnded {
		s.end()
	}
	return !s.isOnTop()
}

// Update implements [ui.Screen].
func (s *Screen) Update(now ui.Time) {
	if s.yieldToOtherWindow(now) {
		return
	}
	if s.phase == resuming {
		s.countDown(now)
	}
	s.run.advance(now)
	s.panels.update()
	status := s.run.shown.Status()
	s.prepareMusic(now)
	if s.phase == playing && !status.Countdown {
		s.hasMusic = true
	}
	if s.run.isNarrating() {
		return
	}
	s.bar.tell(s.env, s.run.shown)
	if status.Over && !s.hasEnded {
		s.end()
	}
}

// prepareMusic has the tune made during a countdown, where a late frame costs nothing. It first lets
// the screen finish sliding in.
func (s *Screen) prepareMusic(now ui.Time) {
	const slideSeconds = 0.35
	if s.music != nil && now-s.since > slideSeconds {
		s.music.Samples()
	}
}

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *ui.Canvas) {
	s.env.Page(c, s.bar.caption)
	s.env.DrawBackdrop(c)
	area := s.run.Area()
	if !s.env.Game.Info.OwnBar {
		s.panels.draw(c, &s.bar, true)
		s.drawPauseButton(c)
	}
	c.Clip(area, func() { s.run.view.Draw(c, area) })
	switch s.phase {
	case playing:
		s.keepPlaying(c)
	case paused:
		s.drawPaused(c)
	case resuming:
		drawResuming(c, area, s.since, s.env.Game.Info.Accent)
	case stopped:
		c.KeepMoving()
	}
	s.dialog.Draw(c)
}

// keepPlaying asks the front end for what live play needs: music, a lit screen and frames.
func (s *Screen) keepPlaying(c *ui.Canvas) {
	var tune *sound.Sound
	if s.hasMusic {
		tune = s.music
	}
	if !s.run.session.Run().IsMatch() { // The view of a match plays the music of each round's game.
		c.Soundtrack(tune)
	}
	if !s.run.shown.Status().Over {
		c.KeepAwake()
	}
	if s.run.session.RealTime() && !s.run.isTimeHeld() || s.run.turns.thinking != nil {
		c.KeepMoving()
	}
}
