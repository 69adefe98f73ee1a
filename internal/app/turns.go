package app

import (
	"errors"
	"time"

	"pocketarcade/internal/library"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

// thinkingTime is how much of each frame the rules may think for.
const thinkingTime = 5 * time.Millisecond

var errThinking = errors.New("the last move is still being thought about")

// turns is the moves of a turn-based game that have yet to be shown. A move is
// thought about, then saved, and only then shown, so that a kill cannot take
// back one whose outcome was seen.
type turns struct {
	thinking *sim.Input
	unsaved  []turn
}

type turn struct {
	input  sim.Input
	after  *run.Session
	cues   []sim.Cue
	ticket store.Ticket
}

func (t *table) Waiting() bool { return t.turns.thinking != nil || len(t.turns.unsaved) > 0 }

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

func (t *table) sendTurn(in sim.Input) error {
	if t.turns.thinking != nil {
		return errThinking
	}
	if thinker, thinks := t.session.State().(sim.Thinker); thinks && !t.session.Status().Over && !thinker.Think(in) {
		t.turns.thinking = &in
		return nil
	}
	return t.playTurn(in)
}

func (t *table) playTurn(in sim.Input) error {
	if err := t.session.Apply(in); err != nil {
		return err
	}
	t.turns.unsaved = append(t.turns.unsaved, turn{in, t.session.Copy(), t.session.TakeCues(), t.save()})
	return nil
}

func (t *table) advanceTurns() {
	lib := t.app.library
	for start := lib.Now(); t.turns.thinking != nil && lib.Now().Sub(start) < thinkingTime; {
		if in := *t.turns.thinking; t.session.State().(sim.Thinker).Think(in) {
			t.turns.thinking = nil
			_ = t.playTurn(in) // an input that would be refused needs no thought
		}
	}
	for len(t.turns.unsaved) > 0 && lib.Settled(t.turns.unsaved[0].ticket) {
		if t.claim() != library.Held { // the move was refused, and so never happened
			return
		}
		next := t.turns.unsaved[0]
		t.shown, t.turns.unsaved = next.after, t.turns.unsaved[1:]
		t.pass(next.cues)
	}
}
