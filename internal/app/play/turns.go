package play

import (
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

const (
	// longestWait is how many seconds of one wait for a move count as time played.
	longestWait = 60
	// secondsKey is the game's pref that adds up the time played, since turns have no ticks.
	secondsKey = "seconds"
)

var errThinking = msg.Error("play.thinking", "the last move is still being thought about")

// turns holds the moves of a turn-based game that have yet to be shown. A move is thought about,
// then saved, and only then shown, so that a kill cannot take back one whose outcome was seen.
type turns struct {
	thinking *sim.Input
	thought  thought
	unsaved  []turn
	// seconds have been played, and not yet added to the profile's.
	seconds float64
}

type turn struct {
	input  sim.Input
	after  *run.Session
	cues   []sim.Cue
	ticket store.Ticket
}

// unshown returns the moves whose outcome the player has not seen, in order.
func (t turns) unshown() []sim.Input {
	var inputs []sim.Input
	for _, move := range t.unsaved {
		inputs = append(inputs, move.input)
	}
	if t.thinking != nil {
		inputs = append(inputs, *t.thinking)
	}
	return inputs
}

func (r *liveRun) Waiting() bool { return r.turns.thinking != nil || len(r.turns.unsaved) > 0 }

func (r *liveRun) sendTurn(in sim.Input) error {
	if r.turns.thinking != nil {
		return errThinking
	}
	if !r.think(in) {
		r.turns.thinking = &in
		r.turns.thought = thought{}
		return nil
	}
	return r.playTurn(in)
}

// think does a little of the thought that a move needs, and reports whether it needs no more.
func (r *liveRun) think(in sim.Input) (done bool) {
	thinker, thinks := r.session.State().(sim.Thinker)
	return !thinks || r.session.Status().Over || thinker.Think(in)
}

func (r *liveRun) playTurn(in sim.Input) error {
	if err := r.session.Apply(in); err != nil {
		return err
	}
	move := turn{input: in, after: r.session.Copy(), cues: r.session.TakeCues()}
	move.ticket = r.save()
	r.turns.unsaved = append(r.turns.unsaved, move)
	return nil
}

func (r *liveRun) advanceTurns(now ui.Time) {
	r.turns.seconds += min(float64(now-r.clock), longestWait)
	r.clock = now
	r.thinkForAFrame()
	r.showSavedTurns()
}

func (r *liveRun) thinkForAFrame() {
	if r.turns.thinking == nil {
		return
	}
	in := *r.turns.thinking
	if r.turns.thought.advance(r.Env, r.session, []run.Move{{Input: in}}, r.Data.Now()) {
		r.turns.thinking = nil
		_ = r.playTurn(in) // an input that would be refused needs no thought, so this is not one
	}
}

func (r *liveRun) showSavedTurns() {
	for len(r.turns.unsaved) > 0 && r.Data.Settled(r.turns.unsaved[0].ticket) {
		if r.claim() != userdata.Held { // the move was refused, and so never happened
			return
		}
		move := r.turns.unsaved[0]
		r.turns.unsaved = r.turns.unsaved[1:]
		r.shown = move.after
		r.pass(move.cues)
	}
}

// TurnSeconds returns how long the profile has spent on a turn-based game.
func TurnSeconds(env shell.Env) int {
	seconds, _ := strconv.Atoi(env.Pref(secondsKey))
	return seconds
}

func (r *liveRun) keepTurnSeconds() {
	if r.turns.seconds >= 1 {
		r.SetPref(secondsKey, strconv.Itoa(TurnSeconds(r.Env)+int(r.turns.seconds)))
		r.turns.seconds = 0
	}
}
