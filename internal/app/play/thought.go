package play

import (
	"slices"
	"time"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/userdata"
)

const (
	// quickThought is how long a frame thinks before it turns to a reliable thinker. Most moves need no more.
	quickThought = 2 * time.Millisecond
	// slicedThought is how long each frame thinks while there is no such thinker.
	slicedThought = 5 * time.Millisecond
)

// thought works out some moves of a [sim.Thinker] without holding up a frame. What is not quick goes to the platform's
// thinker. While that is missing, failing or overdue, the work is also done here in slices. The outcome is the same.
type thought struct {
	isSent   bool
	snapshot *userdata.Pending[string]
}

// advance does one frame's thinking, and reports whether the first of the moves that are to follow needs no more.
// frameStart is when the frame began to think.
func (t *thought) advance(env shell.Env, session *run.Session, coming []run.Move, frameStart time.Time) (done bool) {
	thinker := session.State().(sim.Thinker)
	snapshot, ended, err := userdata.Take(&t.snapshot)
	if ended && err == nil {
		thinker.Learn(snapshot)
	}
	allowed := slicedThought
	if env.IsThinkerReliable() {
		if t.snapshot != nil {
			return false
		}
		allowed = quickThought
	}
	for !thinker.Think(coming[0].Input) {
		if env.Data.Now().Sub(frameStart) >= allowed {
			t.send(env, session, coming)
			return false
		}
	}
	return true
}

// send gives the thinker the run with its coming moves, unless it has had them or is busy.
func (t *thought) send(env shell.Env, session *run.Session, coming []run.Move) {
	if t.isSent {
		return
	}
	played := session.Run()
	played.Moves = slices.Concat(played.Moves, coming)
	played.Snapshot = session.Snapshot()
	t.snapshot = env.Think(played)
	t.isSent = t.snapshot != nil
}

// Forethought works out the snapshot of a run that came without one, so that replaying it holds up no frame. Its zero
// value is ready to use, for one run.
type Forethought struct {
	session *run.Session
	coming  []run.Move
	thought thought
}

// Snapshot is called on each frame until it is done. The run must have its asset. A run that needs no thought has no
// snapshot, and one that is not legal is left for its replay to refuse.
func (f *Forethought) Snapshot(env shell.Env, played run.Run) (snapshot string, done bool) {
	if f.session == nil && !f.begin(env, played) {
		return "", true
	}
	frameStart := env.Data.Now()
	for len(f.coming) > 0 && !f.session.Status().Over {
		if !f.thought.advance(env, f.session, f.coming, frameStart) {
			return "", false
		}
		if err := f.session.Apply(f.coming[0].Input); err != nil {
			break
		}
		f.coming = f.coming[1:]
	}
	return f.session.Snapshot(), true
}

// begin reports whether the run is one to think about.
func (f *Forethought) begin(env shell.Env, played run.Run) bool {
	if !env.HasThinker() || played.Ticks > 0 || len(played.Moves) == 0 {
		return false
	}
	session, err := env.Game.Rules.Resume(run.Run{Header: played.Header})
	if err != nil {
		return false
	}
	_, thinks := session.State().(sim.Thinker)
	if thinks {
		f.session = session
		f.coming = played.Moves
	}
	return thinks
}
