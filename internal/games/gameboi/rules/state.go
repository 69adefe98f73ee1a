package rules

import (
	"errors"
	"fmt"

	"pocketarcade/internal/sim"
)

// State is a run in progress.
type State struct {
	Hard       bool
	Points     int
	Multiplier int
	Lives      int
	Levels     []Level
	// Stops says where the wheel stopped at each spin so far. There is one spin after each level.
	Stops []Stop
	// JustSpun is true if the latest input was a spin.
	JustSpun bool

	wheelRandom sim.Rand
}

// newState gives the wheel and each level a generator of its own, so that
// nothing done in one changes the luck of another.
func newState(setup sim.Setup, levels ...func(random sim.Rand, hard bool) Level) *State {
	seeds := sim.NewRand(setup.Seed)
	s := &State{
		Hard:        setup.Options.Get("difficulty") == "hard",
		Multiplier:  1,
		Lives:       setup.Options.Int("lives"),
		wheelRandom: sim.NewRand(seeds.Uint64()),
	}
	for _, newLevel := range levels {
		s.Levels = append(s.Levels, newLevel(sim.NewRand(seeds.Uint64()), s.Hard))
	}
	return s
}

// Index returns the index of the current level. A level is current until its wheel has been spun.
// Once the run is over, the last level that was played stays current.
func (s *State) Index() int {
	spun := len(s.Stops)
	if spun == len(s.Levels) {
		return spun - 1
	}
	// The level that takes the last life still gets its spin, but the level after it never begins.
	if s.Lives == 0 && !s.Levels[spun].Progress().Ended() {
		return spun - 1
	}
	return spun
}

// Level returns the level at Index.
func (s *State) Level() Level { return s.Levels[s.Index()] }

// Stage names where the run stands.
func (s *State) Stage() string {
	switch {
	case s.Index() < len(s.Stops):
		return StageDone
	case s.Level().Progress().Ended():
		return StageWheel
	default:
		return s.Level().Stage()
	}
}

// Apply gives an input to the level being played, or to its wheel.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	if !isWellFormed(in) {
		return sim.ErrUnknownInput
	}
	index := s.Index()
	stage := s.Stage()
	var names []string
	var err error
	if stage == StageWheel {
		names, err = s.spin(in)
	} else {
		names, err = s.playLevel(in)
	}
	if errors.Is(err, errOtherStage) {
		return fmt.Errorf("%w: this one is %s", err, stage)
	}
	if err != nil {
		return err
	}
	s.JustSpun = in == Spin
	for _, name := range names {
		cues.Emit(sim.Cue{Name: name, N: index})
	}
	return nil
}

// playLevel gives an input to the current level. It updates the points, the multiplier and the lives,
// and returns the names of the cues.
func (s *State) playLevel(in sim.Input) ([]string, error) {
	level := s.Level()
	cues, err := level.play(in)
	if err != nil {
		return nil, err
	}
	for _, cue := range cues {
		switch cue {
		case CueRight:
			s.Points++
		case CueDouble:
			s.Multiplier *= 2
		}
	}
	tally := level.Progress()
	if tally.Lost() {
		s.Lives--
		cues = append(cues, CueFailed)
	} else if tally.Ended() {
		cues = append(cues, CueCleared)
	}
	return cues, nil
}

// Status implements [sim.State]. A run is won by reaching the end with a life left.
func (s *State) Status() sim.Status {
	over := s.Stage() == StageDone
	return sim.Status{Score: s.Points * s.Multiplier, Lives: s.Lives, Over: over, Won: over && s.Lives > 0}
}

// Visible is the state of the script protocol.
type Visible struct {
	Stage      string `json:"stage"`
	Points     int    `json:"points"`
	Multiplier int    `json:"multiplier"`
	Question   string `json:"question,omitempty"`
	// Correction is the last question with its answer, if the player's was wrong.
	Correction string   `json:"correction,omitempty"`
	Pattern    []string `json:"pattern,omitempty"`
	Computer   string   `json:"computer,omitempty"`
	Wheel      int      `json:"wheel,omitempty"`
}

// Visible returns a [Visible].
func (s *State) Visible() any {
	v := Visible{Stage: s.Stage(), Points: s.Points, Multiplier: s.Multiplier}
	if len(s.Stops) > 0 {
		v.Wheel = s.Stops[len(s.Stops)-1].Prize()
	}
	s.Level().show(&v)
	return v
}
