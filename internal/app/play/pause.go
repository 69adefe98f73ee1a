package play

import (
	"slices"

	"pocketarcade/internal/app/settings"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	resumeBeats   = 3
	resumeSeconds = 1.5
)

// pause does nothing to a turn-based game, which waits for the player anyway.
func (s *Screen) pause() {
	if s.run.session.RealTime() && (s.phase == playing || s.phase == resuming) {
		s.enter(paused)
	}
}

func (s *Screen) resume() {
	s.env.Data.Refresh() // the countdown gives time to find that another window has played on
	s.enter(resuming)
}

func (s *Screen) countDown(now ui.Time) {
	beat := 1 + int((now-s.since)/resumeSeconds*resumeBeats)
	switch {
	case beat > resumeBeats:
		s.env.Sound(sound.Go)
		s.enter(playing)
	case beat != s.beat:
		s.env.Sound(sound.Count)
		s.beat = beat
	}
}

// noteHeld keeps the directions and fingers that go down during the countdown, so that the view can
// be told of them when play resumes.
func (s *Screen) noteHeld(e ui.Event) {
	if e.Kind == ui.PointerDown || e.Kind == ui.KeyDown && e.Action.IsDirection() {
		s.held = append(s.held, e)
		return
	}
	i := slices.IndexFunc(s.held, func(down ui.Event) bool {
		return down.Seat == e.Seat && down.Key == e.Key && down.Pointer == e.Pointer
	})
	if i < 0 {
		return
	}
	switch e.Kind {
	case ui.PointerMove:
		s.held[i].At = e.At
	case ui.KeyUp, ui.PointerUp, ui.PointerCancel:
		s.held = slices.Delete(s.held, i, i+1)
	default:
	}
}

func (s *Screen) drawPauseButton(c *ui.Canvas) {
	if s.run.session.RealTime() {
		pause := ui.Button{Name: shell.Pause, Icon: ui.PauseIcon, IconOnly: true, Instant: true, Do: s.pause}
		c.Button(c.CornerBox(), pause)
	}
}

func drawResuming(c *ui.Canvas, area ui.Rect, since ui.Time, accent ui.Color) {
	beats := c.Progress(since, resumeSeconds) * resumeBeats
	beat := min(int(beats), resumeBeats-1)
	c.Countdown(area.At(0.5, 0.25), resumeBeats-beat, beats-float64(beat), accent)
	c.KeepMoving()
}

func (s *Screen) drawPaused(c *ui.Canvas) {
	title := msg.Text("play.paused", "Paused")
	s.env.Page(c, title)
	resume := ui.Button{
		Name:    msg.New("play.resume", "Resume"),
		Color:   s.env.Game.Info.Accent,
		Icon:    ui.PlayIcon,
		Default: true,
		Do:      s.resume,
	}
	settingsButton := settings.Button(s.env)
	settingsButton.Size = 16
	back := ui.Button{Name: ui.BackName, Icon: ui.BackIcon, Size: 16, Sound: sound.Back, Do: s.env.Back}
	c.Dialog(s.since, title, s.pausedFor, resume, s.env.HowToButton(), settingsButton, back)
}
