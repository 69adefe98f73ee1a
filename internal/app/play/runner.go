// Package play runs a game's view: while a run is played, and while one is watched.
package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// longestFrame, in seconds, makes a stalled frame slow a game down, instead of playing it on where
// the player cannot see.
const longestFrame = 6.0 / sim.TicksPerSecond

var errNotLive = msg.Error("play.stopped", "play is stopped")

// source is where a run's inputs come from: a person, or a recording.
type source interface {
	// Step plays one tick with whatever inputs are due, or one recorded move of a turn-based game.
	// It returns false if there is nothing more to play.
	Step() bool
	TakeCues() []sim.Cue
}

// runner moves one run through time and passes its cues to a view. Live play, replays and ghosts
// differ only in their source. By itself it is the [game.Play] of a run that nobody is playing.
type runner struct {
	shell.Env
	source source
	// shown is the run as the view sees it.
	shown *run.Session
	view  game.View // nil for a ghost

	clock ui.Time // when time last passed
	owed  float64 // the part of a step that has passed since the last one
}

func newPlayback(env shell.Env, playback *run.Playback) *runner {
	return &runner{Env: env, source: playback, shown: playback.Session, clock: env.Now()}
}

// elapse returns the seconds that have passed for the run since it was last called.
func (r *runner) elapse(now ui.Time) float64 {
	seconds := min(float64(now-r.clock), longestFrame)
	r.clock = now
	return seconds
}

// run plays the whole steps that are due once some more have passed, which may be a fraction.
func (r *runner) run(steps float64) {
	r.owed += steps
	for r.owed >= 1 && r.source.Step() {
		r.owed--
		r.pass(r.source.TakeCues())
	}
	r.owed = min(r.owed, 1)
}

func (r *runner) pass(cues []sim.Cue) {
	if r.view == nil {
		return
	}
	for _, cue := range cues {
		r.view.Cue(cue)
	}
}

// stepView gives a view that has a timeline of its own its turn on this frame.
func (r *runner) stepView() {
	if stepper, steps := r.view.(game.Stepper); steps {
		stepper.Step()
	}
}

// isNarrating reports whether the view is still showing what a move led to.
func (r *runner) isNarrating() bool {
	narrator, narrates := r.view.(game.Narrator)
	return narrates && narrator.Narrating()
}

func (r *runner) State() sim.State      { return r.shown.State() }
func (r *runner) Ticks() (int, float64) { return r.shown.Run().Ticks, r.owed }
func (r *runner) ReducedMotion() bool   { return r.Stage.ReducedMotion() }
func (r *runner) Send(sim.Input) error  { return errNotLive }
func (r *runner) Waiting() bool         { return false }
func (r *runner) FirstPlay() bool       { return false }
func (r *runner) Focus(string)          {}
func (r *runner) Ghosts() []sim.State   { return nil }
func (r *runner) Host() game.Host       { return nil }

// Hat implements [game.HatWearer].
func (r *runner) Hat() *ui.Sprite { return shell.Hats[r.LookOf(r.shown.Run().Player).Hat].Sprite }

func (r *runner) Area() ui.Rect {
	area := r.Stage.Bounds()
	if !hasPanels(r.Env) {
		area.CutTop(ui.BarHeight)
	}
	return area
}
