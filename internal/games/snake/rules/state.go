package rules

import (
	"errors"

	"pocketarcade/internal/sim"
)

const (
	// Lives is how many a run starts with.
	Lives = 3
	// BeatTicks is the length of each of the countdown's three numbers.
	BeatTicks = 40
	// CountTicks is the length of the whole countdown from three.
	CountTicks = 3 * BeatTicks
	// OutroTicks come before the countdown after a crash or an exit, so that a
	// view has time to show it.
	OutroTicks = 45
	// StepLength is the Progress at which the snake enters the next cell. It has two factors of 100,
	// because the tuning's pace and the speed option are both in hundredths.
	StepLength = 100 * 100 * sim.TicksPerSecond
)

var errCountdown = errors.New("the snake cannot turn until the countdown ends")

// State is a run of Snake. Its exported fields are for views to read.
type State struct {
	Attempt
	// Previous is the attempt that ended last, if any.
	Previous Attempt
	// Countdown is the ticks left before the snake moves.
	Countdown int
	// CountFrom is the Countdown at which the outro ends, and the numbers begin to be called.
	CountFrom int
	// Progress grows by Pace each tick, up to StepLength.
	Progress, Pace int
	Steering
	// BankedGems were carried out through an exit.
	BankedGems int
	// OwnLevels is how many of a player's own levels the run goes round, or 0 if it has none.
	OwnLevels int

	tuning tuning
	speed  int
	lives  int
	banked int // points that no crash can take
}

func newState(t tuning, setup sim.Setup) (sim.State, error) {
	s := &State{tuning: t, speed: setup.Options.Int(sim.Speed.Key), lives: Lives}
	switch {
	case setup.Daily:
		s.tuning.levels = dailyLevels(setup.Seed)
	case setup.Content == "":
		s.tuning.levels = flipSome(t.levels, setup.Seed)
	default:
		levels, err := unpack(setup.Content)
		if err != nil {
			return nil, err
		}
		s.tuning.levels = levels
		s.OwnLevels = len(levels)
	}
	s.begin(1, 0, CountTicks)
	return s, nil
}

// StateOf returns the State of a run of Snake, or the one that is part of a [Journey].
func StateOf(state sim.State) *State {
	journey, isJourney := state.(*Journey)
	if isJourney {
		return &journey.State
	}
	return state.(*State)
}

// begin starts an attempt at the level with a number, after an outro and a countdown of some ticks.
func (s *State) begin(number, outro, countdown int) {
	level := s.tuning.levels[(number-1)%len(s.tuning.levels)]
	s.Previous = s.Attempt
	s.Attempt = *level.Begin()
	s.Number = number
	s.Countdown = outro + countdown
	s.CountFrom = countdown
	s.Progress = 0
	s.Turns = nil
	s.Pace = (s.tuning.firstPace + s.tuning.paceGain*(number-1)) * s.speed
}

// Course returns the heading once every waiting turn has been taken.
func (s *State) Course() sim.Direction { return s.courseFrom(s.Heading) }

// Apply queues a turn. Steering along the course or against it is ignored.
func (s *State) Apply(in sim.Input, _ *sim.Cues) error {
	want, isTurn, err := turnOf(in, s.Course())
	if !isTurn {
		return err
	}
	if s.Countdown > 0 { // A late press from the last life must not cost this one.
		return errCountdown
	}
	return s.queue(want)
}

// Tick counts down, or moves the snake.
func (s *State) Tick(cues *sim.Cues) {
	if s.wait(cues) {
		return
	}
	s.Progress += s.Pace
	for s.Progress >= StepLength && s.lives > 0 {
		s.Progress -= StepLength
		s.step(cues)
		switch {
		case s.Crashed:
			s.loseLife(cues)
		case s.IsOut():
			s.clearLevel(cues)
		}
	}
}

// Coast implements [sim.Coaster]. It passes a countdown, or the ticks before the next step.
func (s *State) Coast(most int) int {
	if s.Countdown > 0 {
		ticks := min(most, s.Countdown)
		s.Countdown -= ticks
		return ticks
	}
	ticks := min(most, (StepLength-1-s.Progress)/s.Pace)
	s.Progress += ticks * s.Pace
	return ticks
}

// wait plays a tick of the outro or of the countdown. It returns false if both are over.
func (s *State) wait(cues *sim.Cues) bool {
	switch {
	case s.Countdown == 0:
		return false
	case s.Countdown > s.CountFrom:
		s.Countdown--
	default:
		countDown(&s.Countdown, cues)
	}
	return true
}

// countDown takes a tick off a countdown, and calls its numbers.
func countDown(ticks *int, cues *sim.Cues) {
	if *ticks <= CountTicks && *ticks%BeatTicks == 0 {
		cues.Emit(sim.Cue{Name: CueCount, N: *ticks / BeatTicks})
	}
	*ticks--
	if *ticks == 0 {
		cues.Emit(sim.Cue{Name: CueGo})
	}
}

// step takes the first waiting turn, if there is one and the snake can turn, and moves it by one cell.
func (s *State) step(cues *sim.Cues) {
	if len(s.Turns) > 0 && s.canTurn() {
		s.Heading = s.Turns[0]
		s.Turns = s.Turns[1:]
		cues.Emit(sim.Cue{Name: CueTurn, At: s.Head()})
	}
	next, crashes := s.Ahead(s.Heading)
	if crashes {
		cues.Emit(sim.Cue{Name: CueCrash, At: next, N: s.Gems * s.tuning.gemPoints})
		s.Gems = 0
		s.Crashed = true
		return
	}
	_, wasInPortal := s.farEnd()
	found := s.enter(next)
	switch {
	case found == Gem:
		cues.Emit(sim.Cue{Name: CueGem, At: next, N: s.tuning.gemPoints})
	case found.Is(Key):
		cues.Emit(sim.Cue{Name: CueKey, At: next, N: int(found - Key)})
	case found == Bridge:
		cues.Emit(sim.Cue{Name: CueBridge, At: next})
	case wasInPortal:
		cues.Emit(sim.Cue{Name: CuePortal, At: next, N: int(found - Portal)})
	}
}

func (s *State) loseLife(cues *sim.Cues) {
	s.lives--
	if s.lives == 0 {
		cues.Emit(sim.Cue{Name: CueOver})
		return
	}
	s.begin(s.Number, OutroTicks, CountTicks)
}

func (s *State) clearLevel(cues *sim.Cues) {
	points := s.tuning.clearPoints + s.tuning.clearGain*(s.Number-1)
	cues.Emit(sim.Cue{Name: CueClear, At: s.Head(), N: points})
	s.banked += points + s.Gems*s.tuning.gemPoints
	s.BankedGems += s.Gems
	s.begin(s.Number+1, OutroTicks, CountTicks)
}

// Status counts the gems in hand, though a crash would forfeit them.
func (s *State) Status() sim.Status {
	return sim.Status{
		Score:     s.banked + s.Gems*s.tuning.gemPoints,
		Lives:     s.lives,
		Over:      s.lives == 0,
		Countdown: s.Countdown > 0,
	}
}
