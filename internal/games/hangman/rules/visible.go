package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// Hidden stands in a pattern for a letter not yet uncovered.
const Hidden = '-'

type visibleState struct {
	Pattern    string `json:"pattern"`
	MissesLeft int    `json:"misses_left"`
	Guessed    string `json:"guessed"`
	Word       string `json:"word,omitempty"`
}

// Visible returns what the script protocol shows.
func (s *State) Visible() any {
	return visibleState{Pattern: s.Pattern(), MissesLeft: s.MissesLeft(), Guessed: s.Guessed(), Word: s.Word()}
}

// Pattern returns the word so far, one rune for each letter. A letter shows its
// accent once every word that may be the opponent's has that accent, so that
// nothing shown is ever taken back.
func (s *State) Pattern() string {
	words := s.opponent.candidates(s.possible)
	if s.Status().Over {
		words = []string{s.finalWord()}
	}
	first := words[0]
	pattern := []rune(s.group.Shown(first))
	if s.group.Shown(first) != first {
		// Take off each accent on which another word disagrees.
		for _, word := range words[1:] {
			for i, shown := range []rune(s.group.Shown(word)) {
				if shown != pattern[i] {
					pattern[i] = rune(first[i])
				}
			}
		}
	}
	for i := range pattern {
		if s.uncovered>>i&1 == 0 {
			pattern[i] = Hidden
		}
	}
	return string(pattern)
}

// Word returns, once the game is over, a word that fits every answer.
func (s *State) Word() string {
	if !s.Status().Over {
		return ""
	}
	return s.group.Shown(s.finalWord())
}

// finalWord picks the word that the opponent says it had all along.
func (s *State) finalWord() string {
	words := s.opponent.candidates(s.possible)
	random := sim.NewRand(s.seedFor(len(s.turns)))
	return words[random.Below(len(words))]
}

// Guessed returns the letters guessed, in the order that they were.
func (s *State) Guessed() string {
	letters := make([]byte, len(s.turns))
	for i, turn := range s.turns {
		letters[i] = turn.Letter
	}
	return string(letters)
}

// Turns returns the guesses so far, for reading only.
func (s *State) Turns() []Turn { return s.turns }

// WordsAtStart counts the words that were possible before the first guess.
func (s *State) WordsAtStart() int { return len(s.group.Words) }

// MissesMade counts the misses so far.
func (s *State) MissesMade() int { return s.misses }

// MissesLeft is 0 exactly when the game is lost.
func (s *State) MissesLeft() int { return s.settings.Misses - s.misses }

// Settings returns what is being played. Its length is the one that the list
// has nearest to the run's option.
func (s *State) Settings() Settings { return s.settings }

// HasReview reports whether there was any cheating to look back on.
func (s *State) HasReview() bool { return s.settings.Evil }

// List returns the word list being played with.
func (s *State) List() *List { return s.list }

// Hasty reports whether some answer was out of the solver's reach, and so may
// not have been the best. That can happen only on a player's own list.
func (s *State) Hasty() bool {
	return slices.ContainsFunc(s.turns, func(turn Turn) bool { return turn.hasty })
}
