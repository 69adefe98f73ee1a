package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// bufferTicks is how far a spectator likes to be behind, so that moves which come in bursts play evenly.
	bufferTicks = sim.TicksPerSecond / 2
	// longestLag is how many ticks it may be behind before it jumps.
	longestLag = 3 * sim.TicksPerSecond
)

// spectatorStage is what a spectator's view is laid out for. Only its field is shown.
var spectatorStage = ui.Rect{W: 853, H: ui.MinHeight}

// Spectator silently shows the field of a real-time run that is still being played elsewhere. The game must
// have scenery.
type Spectator struct {
	*runner
	feed *feed
}

// feed is the source of a recording that grows.
type feed struct {
	*run.Session
	recording run.Run
	next      int
}

func (f *feed) lag() int { return f.recording.Ticks - f.Run().Ticks }

func (f *feed) Step() bool {
	moves := f.recording.Moves
	for ; f.next < len(moves) && moves[f.next].Tick <= f.Run().Ticks; f.next++ {
		_ = f.Apply(moves[f.next].Input) // The server has played it already.
	}
	return f.lag() > 0 && f.Tick()
}

// NewSpectator starts to show a run as it has been recorded so far.
func NewSpectator(env shell.Env, recording run.Run) (*Spectator, error) {
	rules, err := env.Game.Rules.Version(recording.Rules)
	if err != nil {
		return nil, err
	}
	session, err := run.Start(rules, recording.Header)
	if err != nil {
		return nil, err
	}
	source := &feed{Session: session, recording: recording}
	s := &Spectator{runner: &runner{Env: env, source: source, shown: session, clock: env.Now()}, feed: source}
	s.jump()
	return s, nil
}

// jump catches up, and gives the view a fresh start.
func (s *Spectator) jump() {
	for s.feed.lag() > bufferTicks && s.feed.Step() {
		s.feed.TakeCues()
	}
	s.view = s.Game.NewView(s)
}

// Follow lets time pass, given the run as it is now known. The pace follows the lag, which keeps that steady.
func (s *Spectator) Follow(recording run.Run, now ui.Time) {
	if recording.Ticks >= s.feed.recording.Ticks {
		s.feed.recording = recording
	}
	if s.feed.lag() > longestLag && s.Live() {
		s.jump()
	}
	pace := ui.Lerp(0.75, 1.75, ui.Span(float64(s.feed.lag()), 0, 4*bufferTicks))
	s.run(s.elapse(now) * pace * sim.TicksPerSecond)
	s.stepView()
}

// Draw fills a box that has the shape of the game's field.
func (s *Spectator) Draw(c *ui.Canvas, box ui.Rect) {
	field := game.SidesOf(spectatorStage, s.Game.Info.Field).Field
	scale := box.W / field.W
	place := ui.Playfield{Box: box.Shift(-field.X*scale, -field.Y*scale), Scale: scale}
	c.Box(box, 6, ui.Dark)
	c.Clip(box, func() {
		c.Picture(func() {
			c.InField(place, func() { s.view.Draw(c, spectatorStage) })
		})
	})
}

// Live implements [game.Play], of which the runner has the rest.
func (s *Spectator) Live() bool { return !s.shown.Status().Over }

// Area implements [game.Play].
func (s *Spectator) Area() ui.Rect { return spectatorStage }

// Sound plays nothing.
func (s *Spectator) Sound(*sound.Sound) {}

// Announce says nothing.
func (s *Spectator) Announce(string) {}
