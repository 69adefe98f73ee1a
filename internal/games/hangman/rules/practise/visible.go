package practise

import (
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
)

// Content names the run's list. It is "" for the shipped one.
func (s *State) Content() string { return s.content }

// Puzzle returns the word that is being guessed or, once the run is over, the last that was.
func (s *State) Puzzle() puzzle.Puzzle { return s.puzzle }

// Previous returns the word whose asking ended last, as it ended.
func (s *State) Previous() (previous puzzle.Puzzle, found bool) { return s.previous, s.asked > 0 }

// IsComeback reports whether the word being guessed has been missed before.
func (s *State) IsComeback() bool { return s.now.try > 1 }

// Allowed returns the number of misses that loses a word.
func (s *State) Allowed() int { return s.allowed }

// MissesLeft is for the word that is being guessed.
func (s *State) MissesLeft() int { return s.allowed - s.puzzle.Board().Misses() }

// Total counts the run's words.
func (s *State) Total() int { return len(s.order) }

// Number counts the words that have been asked, with the one being guessed.
func (s *State) Number() int {
	if s.IsComeback() || s.won {
		return len(s.questions)
	}
	return len(s.questions) + 1
}

// Right counts the words that were right first time.
func (s *State) Right() int { return s.right }

// Questions lists each word that has been answered, in the order of their first asking, for reading only.
func (s *State) Questions() []Question { return s.questions }

// Missed lists the questions that were not right first time.
func (s *State) Missed() []Question {
	var missed []Question
	for _, question := range s.questions {
		if !question.Right {
			missed = append(missed, question)
		}
	}
	return missed
}

// Language returns the code of the list's language, or "" if that cannot be told. A list of plain words does not
// say, so it counts as being in the first language that has all the accents of its first words.
func (s *State) Language() string {
	const sample = 200
	if s.alphabet.Language() != "" || !s.alphabet.IsEnglish() {
		return s.alphabet.Language()
	}
	var written strings.Builder
	for _, entry := range s.entries[:min(len(s.entries), sample)] {
		written.WriteString(entry.Word)
	}
	for _, language := range lexicon.Languages {
		isForeign := func(r rune) bool {
			return unicode.IsLetter(r) && !strings.ContainsRune(language.Letters+language.Accented, unicode.ToLower(r))
		}
		if !strings.ContainsFunc(written.String(), isForeign) {
			return language.Code
		}
	}
	return ""
}

type visible struct {
	Pattern    string `json:"pattern"`
	MissesLeft int    `json:"misses_left"`
	Guessed    string `json:"guessed"`
	Hint       string `json:"hint,omitempty"`
	Number     int    `json:"number"`
	Total      int    `json:"total"`
	Again      bool   `json:"again"`
	Right      int    `json:"right"`
	// Previous is the spelling of the word that ended last.
	Previous string `json:"previous,omitempty"`
	// Questions is left out until the run is over, since it can be long.
	Questions []Question `json:"questions,omitempty"`
}

// Visible implements [sim.State].
func (s *State) Visible() any {
	board := s.puzzle.Board()
	v := visible{
		Pattern:    board.Pattern(),
		MissesLeft: s.MissesLeft(),
		Guessed:    board.Guessed,
		Hint:       board.Hint,
		Number:     s.Number(),
		Total:      s.Total(),
		Again:      s.IsComeback(),
		Right:      s.right,
		Previous:   s.previous.Entry().Word,
	}
	if s.over {
		v.Questions = s.questions
	}
	return v
}
