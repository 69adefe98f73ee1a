package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/sim"
)

type visibleState struct {
	Pattern    string `json:"pattern"`
	MissesLeft int    `json:"misses_left"`
	Guessed    string `json:"guessed"`
	Hint       string `json:"hint,omitempty"`
	Word       string `json:"word,omitempty"`
}

// Visible returns what the script protocol shows.
func (s *State) Visible() any { return visibleOf(s.Board(), s.settings.Misses) }

func visibleOf(board puzzle.Board, missesAllowed int) visibleState {
	return visibleState{
		Pattern:    board.Pattern(),
		MissesLeft: missesAllowed - board.Misses(),
		Guessed:    board.Guessed,
		Hint:       board.Hint,
		Word:       board.Answer,
	}
}

// Board returns what the player can see. An accent or a hint shows once every word that
// may be the opponent's has it, so that nothing shown is ever taken back.
func (s *State) Board() puzzle.Board {
	if s.Status().Over {
		return puzzle.BoardOf(s.group, []string{s.finalWord()}, s.Guessed()).Revealed(s.Word())
	}
	return puzzle.BoardOfMembers(s.group, s.opponent.candidates(s.possible), s.Guessed())
}

// Pattern returns the word so far, as [puzzle.Board.Pattern] writes it.
func (s *State) Pattern() string { return s.Board().Pattern() }

// Word returns, once the game is over, a word that fits every answer, in lower case.
func (s *State) Word() string {
	if !s.Status().Over {
		return ""
	}
	return s.group.Shown(s.finalWord())
}

// finalWord picks the word that the opponent says it had all along.
func (s *State) finalWord() string {
	members := s.opponent.candidates(s.possible)
	random := sim.NewRand(s.seedFor(len(s.turns)))
	return s.group.Words[members[random.Below(len(members))]]
}

// Guessed returns the letters guessed, in the order that they were.
func (s *State) Guessed() string {
	letters := make([]rune, len(s.turns))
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
	return s.hastyShape || slices.ContainsFunc(s.turns, func(turn Turn) bool { return turn.hasty })
}
