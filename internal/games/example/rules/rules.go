// Package rules is Higher or Lower: call ten cards before the lives run out.
package rules

import "pocketarcade/internal/sim"

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{{
	Game:    "example",
	Version: 1,
	Options: []sim.Option{{Key: "lives", Default: "3", Min: 1, Max: 5, SplitsBoards: true}},
	Commands: []sim.Command{{Name: "call", Args: "lower|higher", Parse: func(args []string) (sim.Input, error) {
		side, err := sim.Choose("a call", args[0], "lower", "higher")
		return Call(side == 1), err
	}}},
	New: func(setup sim.Setup) (sim.State, error) {
		s := &State{random: sim.NewRand(setup.Seed), lives: setup.Options.Int("lives")}
		s.Card = s.random.Between(1, topCard)
		return s, nil
	},
}}

const (
	// Calls is how many a whole game has.
	Calls   = 10
	topCard = 9
)

// Cues that the rules emit.
const (
	CueRight = "right"
	CueWrong = "wrong"
)

// Call says whether the next card will be higher.
func Call(higher bool) sim.Input {
	if higher {
		return sim.Input{A: 1}
	}
	return sim.Input{}
}

// State is a game in progress. Only what a player can see is exported.
type State struct {
	Card   int `json:"card"`
	Called int `json:"called"`

	random       sim.Rand
	score, lives int
}

// Apply turns the next card, which is never the same as the last.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	if in != Call(true) && in != Call(false) {
		return sim.ErrUnknownInput
	}
	next := (s.Card+s.random.Below(topCard-1))%topCard + 1
	if in == Call(next > s.Card) {
		s.score++
		cues.Emit(sim.Cue{Name: CueRight})
	} else {
		s.lives--
		cues.Emit(sim.Cue{Name: CueWrong})
	}
	s.Card = next
	s.Called++
	return nil
}

// Status is won by outlasting every call.
func (s *State) Status() sim.Status {
	won := s.Called == Calls && s.lives > 0
	return sim.Status{Score: s.score, Lives: s.lives, Over: won || s.lives == 0, Won: won}
}

// Visible is the state of the script protocol.
func (s *State) Visible() any { return *s }
