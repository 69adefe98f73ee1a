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

// Attempt is one try at one level.
type Attempt struct {
	Level   *Level
	Number  int // from 1, and rising when the levels come round again
	Field   Grid
	Trail   []sim.Point // from the entrance to the head
	Heading sim.Direction
	Gems    int
	Crashed bool
}

// Head returns the cell that the head is in.
func (a *Attempt) Head() sim.Point { return a.Trail[len(a.Trail)-1] }

// State is a run of Snake. Its exported fields are for views to read.
type State struct {
	Attempt
	// Previous is the attempt that ended last, if any.
	Previous Attempt
	// Countdown is the ticks left before the snake moves.
	Countdown int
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
	s.begin(1, CountTicks)
	return s, nil
}

// begin starts an attempt at the level with a number, after a countdown of some ticks.
func (s *State) begin(number, countdown int) {
	level := s.tuning.levels[(number-1)%len(s.tuning.levels)]
	s.Previous = s.Attempt
	s.Attempt = Attempt{
		Level:   level,
		Number:  number,
		Field:   level.clone(),
		Trail:   []sim.Point{level.Entrance},
		Heading: sim.Right,
	}
	s.Field.set(level.Entrance, Head)
	s.Countdown = countdown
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
	if s.Countdown > 0 {
		countDown(&s.Countdown, cues)
		return
	}
	s.Progress += s.Pace
	for s.Progress >= StepLength && s.lives > 0 {
		s.Progress -= StepLength
		s.step(cues)
	}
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

// step takes the first waiting turn, if there is one, and moves the snake by one cell.
func (s *State) step(cues *sim.Cues) {
	if len(s.Turns) > 0 {
		s.Heading = s.Turns[0]
		s.Turns = s.Turns[1:]
		cues.Emit(sim.Cue{Name: CueTurn, At: s.Head()})
	}
	next := s.Head().Add(s.Heading.Step())
	cell := s.Field.At(next)
	if cell == Wall || cell == Tail {
		s.crash(next, cues)
		return
	}
	s.Field.set(s.Head(), Tail)
	s.Field.set(next, Head)
	s.Trail = append(s.Trail, next)
	if cell == Gem {
		s.Gems++
		cues.Emit(sim.Cue{Name: CueGem, At: next, N: s.tuning.gemPoints})
	}
	if next == s.Level.Exit {
		s.clearLevel(cues)
	}
}

func (s *State) crash(into sim.Point, cues *sim.Cues) {
	cues.Emit(sim.Cue{Name: CueCrash, At: into, N: s.Gems * s.tuning.gemPoints})
	s.Gems = 0
	s.Crashed = true
	s.lives--
	if s.lives == 0 {
		cues.Emit(sim.Cue{Name: CueOver})
		return
	}
	s.begin(s.Number, OutroTicks+CountTicks)
}

func (s *State) clearLevel(cues *sim.Cues) {
	points := s.tuning.clearPoints + s.tuning.clearGain*(s.Number-1)
	cues.Emit(sim.Cue{Name: CueClear, At: s.Head(), N: points})
	s.banked += points + s.Gems*s.tuning.gemPoints
	s.BankedGems += s.Gems
	s.begin(s.Number+1, OutroTicks+CountTicks)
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
