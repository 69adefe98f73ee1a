package gametest

import (
	"math"
	"math/rand/v2"
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/sound/soundtest"
	"pocketarcade/internal/ui"
)

// Spectator shows a session through its game's view, with no shell around it.
type Spectator struct {
	session *run.Session
	view    game.View
	stage   *ui.Stage
	ghosts  []sim.State
}

// Watch starts showing a session.
func Watch(g *shell.Game, session *run.Session) *Spectator {
	s := &Spectator{session: session, stage: ui.NewStage()}
	s.view = g.NewView(spectatorPlay{s})
	s.stage.Push(s)
	return s
}

// Frame passes on the session's cues and draws it as it stands.
func (s *Spectator) Frame(viewport ui.Viewport) *ui.Scene {
	for _, cue := range s.session.TakeCues() {
		s.view.Cue(cue)
	}
	r := s.session.Run()
	return s.stage.Frame(ui.Frame{Seconds: float64(r.Ticks+len(r.Moves)) / sim.TicksPerSecond, Viewport: viewport})
}

// Handle implements [ui.Screen].
func (s *Spectator) Handle(ui.Event) bool { return false }

// Update implements [ui.Screen].
func (s *Spectator) Update(ui.Time) {
	if stepper, steps := s.view.(game.Stepper); steps {
		stepper.Step()
	}
}

// Draw implements [ui.Screen].
func (s *Spectator) Draw(c *ui.Canvas) { s.view.Draw(c, spectatorPlay{s}.Area()) }

type spectatorPlay struct{ *Spectator }

func (p spectatorPlay) State() sim.State        { return p.session.State() }
func (p spectatorPlay) Send(in sim.Input) error { return p.session.Apply(in) }
func (p spectatorPlay) Now() ui.Time            { return p.stage.Now() }
func (p spectatorPlay) Ticks() (int, float64)   { return p.session.Run().Ticks, 0.5 }
func (p spectatorPlay) Live() bool              { return !p.session.Status().Over }
func (p spectatorPlay) FirstPlay() bool         { return true }
func (p spectatorPlay) Ghosts() []sim.State     { return p.ghosts }
func (p spectatorPlay) Waiting() bool           { return false }
func (p spectatorPlay) Sound(s *sound.Sound)    { p.stage.Sound(s) }
func (p spectatorPlay) Focus(id string)         { p.stage.Focus(id) }
func (p spectatorPlay) Host() game.Host         { return nil }
func (p spectatorPlay) Area() ui.Rect {
	area := p.stage.Bounds()
	area.CutTop(ui.BarHeight)
	return area
}
func (p spectatorPlay) ReducedMotion() bool  { return p.stage.ReducedMotion() }
func (p spectatorPlay) Announce(text string) { p.stage.Announce(text) }

func drawingChangesNothing(t *testing.T, g *shell.Game, r run.Run, random *rand.Rand) {
	viewport := ui.Fit(ui.Width, float64(ui.MinHeight+random.IntN(ui.MaxHeight-ui.MinHeight)))
	var spectator *Spectator
	draw := func() {
		scene := spectator.Frame(viewport)
		for _, heard := range scene.Audio.Start {
			soundtest.Check(t, heard)
		}
		for _, shape := range scene.Shapes {
			sum := shape.At.X + shape.At.Y + shape.Size.X + shape.Size.Y + shape.Angle
			if math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Fatalf("%s: drew %+v", describe(r), shape)
			}
		}
		if spectator.Frame(viewport).Repaint {
			t.Fatalf("%s: the same moment, drawn twice, differs", describe(r))
		}
	}
	now := oneIn(r, 150, random)
	drawn := replay(t, g, r, func(s *run.Session) *run.Session {
		if spectator == nil {
			spectator = Watch(g, s)
			spectator.ghosts = []sim.State{s.State()}
		}
		if now() {
			draw()
		}
		return s
	})
	if spectator != nil {
		draw()
	}
	expectSame(t, drawn, unbroken(t, g, r))
}
