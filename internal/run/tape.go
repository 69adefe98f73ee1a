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
// counts ticks or, in a turn-based game, moves. In a match it also counts the rests
// that keep apart turns which were taken on one tick.
type Tape struct {
	// End is the run as it was left, for reading only.
	End *Session

	whole Run
	// rests is how many positions take no tick.
	rests int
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
	if _, takesTurns := end.state.(sim.TurnTaker); takesTurns {
		t.rests = t.countRests()
	}
	return t, nil
}

func (t *Tape) countRests() int {
	p := t.At(0)
	for p.step() {
		p.cues = p.cues[:0]
	}
	return p.rested
}

// needsRest reports whether no tick follows a move before the next move, or before the end.
func (t *Tape) needsRest(move int) bool {
	moves := t.whole.Moves
	if move+1 < len(moves) {
		return moves[move+1].Tick == moves[move].Tick
	}
	return t.whole.Ticks == moves[move].Tick
}

// Length returns the last position.
func (t *Tape) Length() int {
	if t.End.RealTime() {
		return t.whole.Ticks + t.rests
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
	// rested counts the positions so far that took no tick, and restLeft those that come next.
	rested, restLeft int
}

// Position is where on its tape it is.
func (p *Playback) Position() int {
	if p.RealTime() {
		return p.run.Ticks + p.rested
	}
	return len(p.run.Moves)
}

// Step goes on by one position, unless the tape has ended.
func (p *Playback) Step() bool { return p.Position() < p.tape.Length() && p.step() }

func (p *Playback) step() bool {
	moves := p.tape.whole.Moves
	for next := len(p.run.Moves); p.restLeft == 0 && next < len(moves) && moves[next].Tick == p.run.Ticks; next++ {
		p.playMove(next)
		if !p.RealTime() {
			return true
		}
	}
	if p.restLeft > 0 {
		p.restLeft--
		p.rested++
		return true
	}
	return p.run.Ticks < p.tape.whole.Ticks && p.Tick()
}

// playMove begins a rest after a turn that has something to show and no time to show it in.
func (p *Playback) playMove(index int) {
	if len(p.cues) >= maxWaitingCues {
		p.cues = p.cues[:0]
	}
	isTurn := p.isTakingTurns()
	cuesBefore := len(p.cues)
	_ = p.play(p.tape.whole.Moves[index].Input) // The tape is verified.
	p.run.Moves = slices.Clip(p.tape.whole.Moves[:index+1])
	if isTurn && len(p.cues) > cuesBefore && p.tape.needsRest(index) {
		p.restLeft = sim.TurnTicks
	}
}

func (p *Playback) isTakingTurns() bool {
	taker, takesTurns := p.state.(sim.TurnTaker)
	if !takesTurns {
		return false
	}
	_, isTurnBased := taker.Turn()
	return isTurnBased
}
