package little

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

func TestEachOfTenLanguagesHasFortyDifferentShortWords(t *testing.T) {
	if got := strings.Join(Versions[0].Languages(), " "); got != "en es pt fr de it pl tr ru uk" {
		t.Errorf("the languages are %s", got)
	}
	for _, l := range listsV1 {
		words := slices.Compact(slices.Sorted(strings.FieldsSeq(l.words)))
		if len(words) != 40 {
			t.Errorf("%s has %d words", l.language, len(words))
		}
		for _, word := range words {
			length := len([]rune(word))
			if length < shortest || length > longest {
				t.Errorf("%s has %q", l.language, word)
			}
		}
	}
}

func TestPressingEveryWrongKeyFirstStillWinsWithABalloonLeft(t *testing.T) {
	for _, l := range listsV1 {
		for seed := range uint64(60) {
			s := newState(l, seed)
			for i := range s.Words {
				w := &s.Words[i]
				pressKeys(t, s, w, false)
				if w.Board().Answer == "" || w.Board().Misses() >= Balloons {
					t.Fatalf("the wrong keys have left %+v", w.Board())
				}
				pressKeys(t, s, w, true)
			}
			if !s.Status().Won {
				t.Fatalf("%s with seed %d is not won", l.language, seed)
			}
		}
	}
}

// pressKeys guesses a word's right keys or its wrong ones, by their capitals as the screen does.
func pressKeys(t *testing.T, s *State, w *Word, right bool) {
	board := w.Board()
	for _, key := range board.Keys {
		if strings.ContainsRune(w.Entry().Word, key) == right {
			guess := must.Get(puzzle.ParseGuess(board.Alphabet.Capitals(string(key))))(t)
			must.Do(t, s.Apply(guess, &sim.Cues{}))
		}
	}
}
