package run

import (
	"errors"
	"fmt"
	"slices"

	"pocketarcade/internal/sim"
)

// ErrOver refuses an input to a run that has ended.
var ErrOver = errors.New("the run is over")

// Session plays a run and records it: what the rules accept is exactly what is
// recorded.
type Session struct {
	rules      *sim.Rules
	run        Run
	state      sim.State
	realTime   sim.RealTime // nil if the game is turn-based
	cues       sim.Cues
	inputBytes int
	// ended saves asking for the status on every tick, which would double a replay's cost.
	ended bool
}

// Start begins a run. It fills in the header's game, rules version and default
// options.
func Start(rules *sim.Rules, header Header) (*Session, error) {
	header.Game = rules.Game
	options, err := optionsOf(rules, header)
	if err != nil {
		return nil, err
	}
	if len(header.Content) > MaxContent {
		return nil, fmt.Errorf("a run holds at most %d KiB of a player's own files", MaxContent>>10)
	}
	header.Rules, header.Options = rules.Version, options
	_, isDaily := header.Day()
	state, err := rules.New(sim.Setup{
		Seed: header.Seed(), Options: options, Daily: isDaily, Content: header.Content, Asset: header.Asset, Snapshot: header.Snapshot,
	})
	if err != nil {
		return nil, err
	}
	realTime, _ := state.(sim.RealTime)
	return &Session{rules: rules, run: Run{Header: header}, state: state, realTime: realTime}, nil
}

// optionsOf takes those of a day's challenge from the day, whatever the header says.
func optionsOf(rules *sim.Rules, header Header) (sim.Settings, error) {
	switch _, isDaily := header.Day(); {
	case !isDaily:
		return rules.Resolve(header.Options)
	case header.Content != "" || header.Origin == Daily && header.Nonce != 0:
		return nil, errors.New("not set up as a daily challenge")
	case rules.Daily == nil:
		return rules.Resolve(nil)
	}
	return rules.Resolve(rules.Daily(new(sim.NewRand(^header.Seed()))))
}

// Resume replays an untrusted run to its last tick and returns the session,
// ready to go on. It fails unless a session could have recorded that run, so
// it is also how a run is verified.
func Resume(rules *sim.Rules, r Run) (*Session, error) { return resume(rules, r, func(*Session) {}) }

// resume calls mark at the start, and on reaching each multiple of markTicks.
func resume(rules *sim.Rules, r Run, mark func(*Session)) (*Session, error) {
	s, err := Start(rules, r.Header)
	if err != nil {
		return nil, err
	}
	if r.Game != rules.Game || r.Rules != rules.Version || !slices.Equal(r.Options, s.run.Options) {
		return nil, fmt.Errorf("not set up as a run of %s, rules version %d", rules.Game, rules.Version)
	}
	s.run.Moves = make([]Move, 0, len(r.Moves))
	mark(s)
	for i, move := range r.Moves {
		if err := s.skipTo(move.Tick, mark); err != nil {
			return nil, err
		}
		if err := s.Apply(move.Input); err != nil {
			return nil, fmt.Errorf("input %d, at tick %d, is not legal: %w", i+1, move.Tick, err)
		}
		s.cues = s.cues[:0]
	}
	if err := s.skipTo(r.Ticks, mark); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Session) skipTo(tick int, mark func(*Session)) error {
	for s.run.Ticks < tick {
		if !s.Tick() {
			return fmt.Errorf("the run claims tick %d, but the game stops at tick %d", tick, s.run.Ticks)
		}
		if s.cues = s.cues[:0]; s.run.Ticks%markTicks == 0 {
			mark(s)
		}
	}
	return nil
}

// Apply gives the rules an input now. A refused input changes nothing.
func (s *Session) Apply(in sim.Input) error {
	if s.over() {
		return ErrOver
	}
	if err := s.state.Apply(in, &s.cues); err != nil {
		return err
	}
	s.ended = s.state.Status().Over
	move, previous := Move{s.run.Ticks, in}, 0
	if n := len(s.run.Moves); n > 0 {
		previous = s.run.Moves[n-1].Tick
	}
	var scratch [32]byte
	s.inputBytes += len(appendMove(scratch[:0], move, previous))
	s.run.Moves = append(s.run.Moves, move)
	return nil
}

// Tick advances by one tick and reports whether it could: a run that is over
// or turn-based has no ticks to play.
func (s *Session) Tick() bool {
	if s.realTime == nil || s.over() {
		return false
	}
	before := len(s.cues)
	if s.realTime.Tick(&s.cues); len(s.cues) > before {
		s.ended = s.state.Status().Over
	}
	s.run.Ticks++
	return true
}

// Status is the state's status. A run that reaches a limit ends with its score.
func (s *Session) Status() sim.Status {
	status := s.state.Status()
	status.Over = status.Over || s.atLimit()
	return status
}

func (s *Session) over() bool { return s.ended || s.atLimit() }

func (s *Session) atLimit() bool { return s.run.Ticks >= MaxTicks || s.inputBytes >= maxInputBytes }

// TakeCues returns the cues emitted since it was last called.
func (s *Session) TakeCues() []sim.Cue {
	cues := s.cues
	s.cues = nil
	return cues
}

// State returns the game's state, for reading only.
func (s *Session) State() sim.State { return s.state }

// Rules returns the rules being played.
func (s *Session) Rules() *sim.Rules { return s.rules }

// RealTime reports whether the game advances by itself.
func (s *Session) RealTime() bool { return s.realTime != nil }

// Run returns the record so far. Later play does not change the value returned.
func (s *Session) Run() Run {
	r := s.run
	r.Moves = slices.Clip(r.Moves)
	return r
}

// Snapshot returns what would make resuming quicker, or ""; see [sim.Thinker].
func (s *Session) Snapshot() string {
	if thinker, thinks := s.state.(sim.Thinker); thinks {
		return thinker.Snapshot()
	}
	return ""
}

// Copy returns the session as it stands, for reading only.
func (s *Session) Copy() *Session {
	if thinker, thinks := s.state.(sim.Thinker); thinks {
		return s.with(thinker.Copy())
	}
	twin, err := Resume(s.rules, s.Run())
	if err != nil {
		panic(fmt.Sprintf("the rules of %s are not pure: %v", s.rules.Game, err))
	}
	return twin
}

// with returns the session around a twin of its state.
func (s *Session) with(state sim.State) *Session {
	realTime, _ := state.(sim.RealTime)
	return &Session{rules: s.rules, run: s.Run(), state: state, realTime: realTime, inputBytes: s.inputBytes, ended: s.ended}
}

// Board returns the board that the run competes on, or "" if it is not ranked.
func (s *Session) Board() Board {
	if !s.run.Ranked() {
		return ""
	}
	return s.run.Board(s.rules)
}
