package run

import (
	"fmt"
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// ErrOver refuses an input to a run that has ended.
var ErrOver = msg.Error("run.over", "the run is over")

// ErrNoSuchSeat refuses an input for a seat that the run does not have.
var ErrNoSuchSeat = msg.Error("run.no-such-seat", "the run has no such seat")

// Session plays a run and records it: what the rules accept is exactly what is
// recorded.
type Session struct {
	rules        *sim.Rules
	run          Run
	state        sim.State
	realTime     sim.RealTime // nil if the game is turn-based
	cues         sim.Cues
	inputBytes   int
	lastMoveTick int
	// ended saves asking for the status on every tick, which would double a replay's cost.
	ended bool
}

// Start begins a run. It fills in the header's game, rules version and default
// options.
func Start(rules *sim.Rules, header Header) (*Session, error) {
	header.Game = rules.Game
	options, err := OptionsOf(rules, header)
	if err != nil {
		return nil, err
	}
	if len(header.Content) > MaxContent {
		return nil, msg.Error("run.content-too-large", "a run holds at most {size} KiB of a player's own files",
			MaxContent>>10)
	}
	if err := checkPlayers(rules, header); err != nil {
		return nil, err
	}
	header.Rules = rules.Version
	header.Options = options
	_, isDaily := header.Day()
	state, err := rules.New(sim.Setup{
		Seed:     header.Seed(),
		Options:  options,
		Daily:    isDaily,
		Content:  header.Content,
		Asset:    header.Asset,
		Snapshot: header.Snapshot,
		Memory:   header.Memory,
		Players:  header.Players,
	})
	if err != nil {
		return nil, err
	}
	realTime, _ := state.(sim.RealTime)
	return &Session{rules: rules, run: Run{Header: header}, state: state, realTime: realTime}, nil
}

// OptionsOf returns a run's resolved options. Those of a daily challenge follow from
// the day and the language, whatever else the header says.
func OptionsOf(rules *sim.Rules, header Header) (sim.Settings, error) {
	_, isDaily := header.Day()
	language := rules.LanguageOf(header.Options)
	switch {
	case !isDaily:
		return rules.Resolve(header.Options)
	case header.Content != "" || header.Origin == Daily && header.Nonce != 0:
		return nil, msg.Error("run.not-daily", "not set up as a daily challenge")
	case rules.Daily == nil:
		return rules.Resolve(language)
	}
	random := sim.NewRand(^header.Seed())
	return rules.Resolve(append(rules.Daily(&random, language.Language()), language...))
}

// Apply gives the rules an input now. A refused input changes nothing.
func (s *Session) Apply(in sim.Input) error {
	if err := s.play(in); err != nil {
		return err
	}
	s.run.Moves = append(s.run.Moves, Move{s.run.Ticks, in})
	return nil
}

// play is Apply without the record, for a replay, which has the record already.
func (s *Session) play(in sim.Input) error {
	if s.over() {
		return ErrOver
	}
	if int(in.Seat) >= s.run.Seats() {
		return ErrNoSuchSeat
	}
	if err := s.state.Apply(in, &s.cues); err != nil {
		return err
	}
	s.ended = s.state.Status().Over
	var scratch [32]byte
	s.inputBytes += len(appendMove(scratch[:0], Move{s.run.Ticks, in}, s.lastMoveTick, s.run.seatBits()))
	s.lastMoveTick = s.run.Ticks
	return nil
}

// Tick advances by one tick and reports whether it could: a run that is over
// or turn-based has no ticks to play.
func (s *Session) Tick() bool {
	if s.realTime == nil || s.over() {
		return false
	}
	before := len(s.cues)
	s.realTime.Tick(&s.cues)
	if len(s.cues) > before {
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

// IdleTicks returns how many ticks have been played since the last input.
func (s *Session) IdleTicks() int { return s.run.Ticks - s.lastMoveTick }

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
	if copier, copies := s.state.(sim.Copier); copies {
		return s.with(copier.Copy())
	}
	copied, err := Resume(s.rules, s.Run())
	if err != nil {
		panic(fmt.Sprintf("the rules of %s are not pure: %v", s.rules.Game, err))
	}
	return copied
}

// with returns a copy of the session that has another state in place of its own.
func (s *Session) with(state sim.State) *Session {
	copied := *s
	copied.run = s.Run()
	copied.state = state
	copied.realTime, _ = state.(sim.RealTime)
	copied.cues = nil
	return &copied
}

// Board returns the board that the run competes on, or "" if it is not ranked.
func (s *Session) Board() Board {
	if !s.run.Ranked() {
		return ""
	}
	return s.run.Board(s.rules)
}
