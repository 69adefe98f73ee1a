// Package rules is Higher or Lower: call ten cards before the lives run out.
package rules

import (
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{{
	Game:     "example",
	Version:  1,
	Options:  []sim.Option{Lives},
	Commands: []sim.Command{{Name: "call", Args: "lower|higher", Parse: parseCall}},
	New:      newState,
}}

// Lives is how many wrong calls end a run.
var Lives = sim.Option{Key: "lives", Default: "3", Min: 1, Max: 5, SplitsBoards: true}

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

var errBadDeck = msg.Error("example.bad-deck", "a deck is two or more cards, each from 1 to 9")

// CheckDeck says what is wrong with a player's own deck, which has a digit for each card.
func CheckDeck(deck string) error {
	if len(deck) < 2 || strings.Trim(deck, "123456789") != "" {
		return errBadDeck
	}
	return nil
}

// Call says whether the next card will be higher.
func Call(isHigher bool) sim.Input {
	if isHigher {
		return sim.Input{A: 1}
	}
	return sim.Input{}
}

func parseCall(args []string) (sim.Input, error) {
	side, err := sim.Choose("a call", args[0], "lower", "higher")
	return Call(side == 1), err
}

// State is a game in progress. Only what a player can see is exported.
type State struct {
	Card   int `json:"card"`
	Called int `json:"called"`

	// deck is the player's own, which is dealt round and round. With none, cards come at random.
	deck         string
	random       sim.Rand
	score, lives int
}

func newState(setup sim.Setup) (sim.State, error) {
	s := &State{deck: setup.Content, random: sim.NewRand(setup.Seed), lives: setup.Options.Int(Lives.Key)}
	if s.deck == "" {
		s.Card = s.random.Between(1, topCard)
		return s, nil
	}
	// The content may come from a forged run file, and not from readDeck.
	if err := CheckDeck(s.deck); err != nil {
		return nil, err
	}
	s.Card = int(s.deck[0] - '0')
	return s, nil
}

// nextCard never deals the same card twice in a row, unless the player's deck does.
func (s *State) nextCard() int {
	if s.deck != "" {
		return int(s.deck[(s.Called+1)%len(s.deck)] - '0')
	}
	return (s.Card+s.random.Below(topCard-1))%topCard + 1
}

// Apply turns the next card.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	if in != Call(true) && in != Call(false) {
		return sim.ErrUnknownInput
	}
	next := s.nextCard()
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
