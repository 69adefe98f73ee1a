package run

import (
	"slices"

	"pocketarcade/internal/sim"
)

// maxWaitingCues bounds what a playback hands to a view. No person makes that many
// moves in a frame, but a file can hold a million at one tick.
const maxWaitingCues = 256

// markTicks is how far apart a tape keeps states to seek from.
const markTicks = 2 * sim.TicksPerSecond

// Tape is a verified run that can be played back from any position. A position
// counts ticks or, in a turn-based game, moves.
type Tape struct {
	// End is the run as it was left, for reading only.
	End *Session

	whole Run
	marks []*Session // at each multiple of markTicks, if the state can be forked
}

// NewTape fails as Resume does.
func NewTape(rules *sim.Rules, r Run) (*Tape, error) {
	t := &Tape{whole: r}
	end, err := resume(rules, r, func(s *Session) {
		if forker, forks := s.state.(sim.Forker); forks {
			t.marks = append(t.marks, s.with(forker.Fork()))
		}
	})
	if err != nil {
		return nil, err
	}
	t.End = end
	t.whole.Snapshot = end.Snapshot()
	return t, nil
}

// Length returns the last position.
func (t *Tape) Length() int {
	if t.End.RealTime() {
		return t.whole.Ticks
	}
	return len(t.whole.Moves)
}

// At returns a playback at a position, with no cues waiting.
func (t *Tape) At(position int) *Playback {
	p := &Playback{tape: t}
	if len(t.marks) > 0 {
		mark := t.marks[min(position/markTicks, len(t.marks)-1)]
		p.Session = mark.with(mark.state.(sim.Forker).Fork())
	} else {
		p.Session, _ = Start(t.End.rules, t.whole.Header) // NewTape has started it once already.
	}
	for p.Position() < position && p.Step() {
		p.cues = p.cues[:0]
	}
	return p
}

// Playback is a session that a tape plays. Give it no inputs or ticks.
type Playback struct {
	*Session
	tape *Tape
}

// Position is where on its tape it is.
func (p *Playback) Position() int {
	if p.RealTime() {
		return p.run.Ticks
	}
	return len(p.run.Moves)
}

// Step goes on by one position, unless the tape has ended.
func (p *Playback) Step() bool {
	if p.Position() == p.tape.Length() {
		return false
	}
	moves := p.tape.whole.Moves
	for next := len(p.run.Moves); next < len(moves) && moves[next].Tick == p.run.Ticks; next++ {
		if len(p.cues) >= maxWaitingCues {
			p.cues = p.cues[:0]
		}
		_ = p.play(moves[next].Input) // The tape is verified.
		p.run.Moves = slices.Clip(moves[:next+1])
		if !p.RealTime() {
			return true
		}
	}
	return p.Tick()
}
