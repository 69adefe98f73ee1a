// Package little is hangman for a small child. A run is a few short, fixed words. Each has its first letter given,
// and only a few keys, too few of which are wrong for it to be lost.
package little

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// Cues that the rules emit.
const (
	CueHit   = "hit"
	CueMiss  = "miss"
	CueRight = "right" // follows a word's last hit
)

const (
	// Keys is how many letters each word offers.
	Keys = 6
	// Balloons is more than the wrong keys, since at least one key is right.
	Balloons = Keys

	wordsInRun = 4
	shortest   = 3
	longest    = 5
	// missesToHelp is how many it takes for the word to be shown faintly, to be copied.
	missesToHelp = 2
)

var errNotOffered = errors.New("that letter is not one of the keys")

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{version(1, listsV1)}

func version(number int, lists []list) *sim.Rules {
	var languages []string
	for _, l := range lists {
		languages = append(languages, l.language)
	}
	parseGuess := func(args []string) (sim.Input, error) { return puzzle.ParseGuess(args[0]) }
	return &sim.Rules{
		Game:     "hangman-little",
		Version:  number,
		Options:  []sim.Option{sim.LanguageOption(languages...)},
		Commands: []sim.Command{{Name: "guess", Args: "X", Parse: parseGuess}},
		New: func(setup sim.Setup) (sim.State, error) {
			chosen := lists[slices.Index(languages, setup.Options.Language())]
			return newState(chosen, setup.Seed), nil
		},
	}
}

// State is a run.
type State struct {
	Words  []Word
	Solved int
	// LastGuessed is the place of the word that had the latest guess.
	LastGuessed int
}

// Word is one of a run's words.
type Word struct {
	puzzle.Puzzle
	keys []rune
}

// Board has only the word's own keys. It has the answer too, once the child needs that help.
func (w *Word) Board() puzzle.Board {
	board := w.Puzzle.Board()
	if board.Misses() >= missesToHelp {
		board = w.Revealed()
	}
	board.Keys = w.keys
	return board
}

// newState asks the shortest words first.
func newState(l list, seed uint64) *State {
	random := sim.NewRand(seed)
	alphabet := lexicon.NewAlphabet(l.language, string(lettersOf(strings.ReplaceAll(l.words, " ", ""))))
	all := strings.Fields(l.words)
	chosen := match.Shuffled(len(all), &random)[:wordsInRun]
	s := &State{}
	for length := shortest; length <= longest; length++ {
		for _, i := range chosen {
			if utf8.RuneCountInString(all[i]) == length {
				s.Words = append(s.Words, newWord(alphabet, all[i], &random))
			}
		}
	}
	return s
}

// lettersOf returns each letter of a text once, in order.
func lettersOf(text string) []rune {
	letters := []rune(text)
	slices.Sort(letters)
	return slices.Compact(letters)
}

func newWord(alphabet *lexicon.Alphabet, text string, random *sim.Rand) Word {
	w := Word{Puzzle: puzzle.New(alphabet, lexicon.Entry{Word: text})}
	first, _ := utf8.DecodeRuneInString(text)
	_, _ = w.Guess(puzzle.Guess(first)) // The alphabet is made of the words' own letters.
	w.keys = lettersOf(strings.ReplaceAll(text, string(first), ""))
	for len(w.keys) < Keys {
		other := alphabet.Letters()[random.Below(alphabet.Size())]
		if other != first && !slices.Contains(w.keys, other) {
			w.keys = append(w.keys, other)
		}
	}
	slices.Sort(w.keys)
	return w
}

// Apply takes a guess of one of the keys.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	w := &s.Words[s.Solved]
	board := w.Board()
	letter, _ := board.Alphabet.LetterOf(puzzle.Typed(in))
	if !slices.Contains(w.keys, letter) {
		return errNotOffered
	}
	uncovered, err := w.Guess(in)
	if err != nil {
		return err
	}
	s.LastGuessed = s.Solved
	if uncovered == 0 {
		cues.Emit(sim.Cue{Name: CueMiss})
		return nil
	}
	cues.Emit(sim.Cue{Name: CueHit, N: uncovered})
	if w.Board().Solved() {
		s.Solved++
		cues.Emit(sim.Cue{Name: CueRight})
	}
	return nil
}

// Status implements [sim.State]. The score is how many words are found.
func (s *State) Status() sim.Status {
	isOver := s.Solved == len(s.Words)
	return sim.Status{Score: s.Solved, Over: isOver, Won: isOver}
}

// Visible is the state of the script protocol.
type Visible struct {
	Pattern string `json:"pattern"`
	Keys    string `json:"keys"`
	Guessed string `json:"guessed"`
	// Word is there once it is shown faintly.
	Word string `json:"word,omitempty"`
	Left int    `json:"left"`
}

// Visible returns a [Visible].
func (s *State) Visible() any {
	board := s.Words[min(s.Solved, len(s.Words)-1)].Board()
	return Visible{
		Pattern: board.Pattern(),
		Keys:    string(board.Keys),
		Guessed: board.Guessed,
		Word:    board.Answer,
		Left:    len(s.Words) - s.Solved,
	}
}
