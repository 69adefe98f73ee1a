package hangman_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules/little"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/userdata"
)

func TestLittleConforms(t *testing.T) {
	for _, language := range little.Versions[0].Languages() {
		session := gametest.Start(t, little.Versions[0], 6, sim.LanguageKey, language)
		state := session.State().(*little.State)
		for i := range state.Words {
			for _, key := range state.Words[i].Board().Keys {
				if state.Solved == i {
					must.Do(t, session.Apply(puzzle.Guess(key)))
				}
			}
		}
		gametest.Golden(t, "little/"+language, session)
	}
	gametest.Conform(t, hangman.Little, "testdata/little")
}

func TestALittlePlayerGuessesByOnePressInTheirLanguageAndCannotLose(t *testing.T) {
	a := apptest.Open(t, hangman.Game)
	a.Rate = 10
	a.Data.SetLittle(a.App.Me(), true)
	a.Data.SetPref(userdata.OptionKey(hangman.Little.ID(), sim.LanguageKey), "uk")
	a.Step()
	a.Tap("Evil Hangman")
	for _, word := range a.Saved().State().(*little.State).Words {
		board := word.Board()
		if board.Alphabet.Language() != "uk" {
			t.Fatalf("the word is %q", word.Entry().Word)
		}
		for _, isRight := range []bool{false, true} {
			a.Wait(1.5)
			a.Inspect()
			if a.Scene.Moving {
				t.Error("the screen does not come to rest")
			}
			for _, key := range board.Keys {
				if strings.ContainsRune(word.Entry().Word, key) == isRight {
					a.Tap(board.Alphabet.Capitals(string(key)))
				}
			}
		}
		a.Until(board.Alphabet.Capitals(word.Entry().Word))
		a.Wait(2.5)
	}
	a.Until("Hooray!")
}
