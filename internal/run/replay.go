package run

import (
	"iter"
	"slices"
	"strconv"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// Resume replays an untrusted run to its last tick and returns the session,
// ready to go on. It fails unless a session could have recorded that run. The
// session shares the run's moves, which must not be changed afterwards.
func Resume(rules *sim.Rules, r Run) (*Session, error) {
	return resume(rules, r, func(*Session) {})
}

// resume calls mark at the start, and on reaching each multiple of markTicks.
func resume(rules *sim.Rules, r Run, mark func(*Session)) (*Session, error) {
	s, err := replay(rules, r.Header, slices.Values(r.Moves), r.Ticks, func(s *Session, moves int) {
		s.run.Moves = slices.Clip(r.Moves[:moves])
		mark(s)
	})
	if err != nil {
		return nil, err
	}
	s.run.Moves = slices.Clip(r.Moves)
	return s, nil
}

// Ending is how a run was left.
type Ending struct {
	Status sim.Status
	State  sim.State
}

// Verify replays a file, and fails as [Resume] does. It takes the same memory however
// many moves the file has.
func (f File) Verify(rules *sim.Rules) (Ending, error) {
	s, err := replay(rules, f.Header, f.moves, f.Ticks, func(*Session, int) {})
	if err != nil {
		return Ending{}, err
	}
	return Ending{Status: s.Status(), State: s.State()}, nil
}

// marker is shown a session that is being replayed, and how many moves it has had.
type marker func(s *Session, moves int)

// replay plays the moves on a new session, without recording them in it.
func replay(rules *sim.Rules, header Header, moves iter.Seq[Move], ticks int, mark marker) (*Session, error) {
	s, err := Start(rules, header)
	if err != nil {
		return nil, err
	}
	if header.Game != rules.Game || header.Rules != rules.Version || !slices.Equal(header.Options, s.run.Options) {
		return nil, msg.Error("run.wrong-setup", "not set up as a run of {game}, rules version {version}",
			rules.Game, rules.Version)
	}
	played := 0
	mark(s, played)
	for move := range moves {
		if err := s.skipTo(move.Tick, played, mark); err != nil {
			return nil, err
		}
		played++
		if err := s.play(move.Input); err != nil {
			return nil, msg.Error("run.illegal-input", "input {number}, at tick {tick}, is not legal: {reason}",
				strconv.Itoa(played), strconv.Itoa(move.Tick), err)
		}
		s.cues = s.cues[:0]
	}
	if err := s.skipTo(ticks, played, mark); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Session) skipTo(tick, played int, mark marker) error {
	coaster, coasts := s.state.(sim.Coaster)
	for s.run.Ticks < tick {
		if coasts && !s.over() {
			// The tick that reaches a mark is played in full, and the limit on ticks is at a mark.
			untilMark := markTicks - s.run.Ticks%markTicks
			s.run.Ticks += coaster.Coast(min(tick-s.run.Ticks, untilMark) - 1)
		}
		if !s.Tick() {
			return msg.Error("run.too-many-ticks", "the run claims tick {claimed}, but the game stops at tick {last}",
				strconv.Itoa(tick), strconv.Itoa(s.run.Ticks))
		}
		s.cues = s.cues[:0]
		if s.run.Ticks%markTicks == 0 {
			mark(s, played)
		}
	}
	return nil
}
