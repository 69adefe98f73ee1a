//go:build !js

package hangman_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

func roundOf(table *togethertest.Table) *rules.Round { return table.State().(*rules.Round) }

func TestTwoPeopleSetSecretWordsForEachOther(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	pseudo.Allow("OWL", "OWLX", "OWL?", "OX", "---", "--", "O--", "OW-", "O-")
	people := []sim.Player{togethertest.WASD, togethertest.Touch}
	table := togethertest.Begin(t, hangman.Game, people, "word", "secret", "rounds", "1", "misses", "2")
	table.Wait(3)
	table.Tap("Hide it")
	table.Expect("Type a word first")
	table.Tap("O", "W", "L", "X", "Erase")
	table.Tap("Hide it")
	table.Wait(1)
	table.Expect("---", "2 misses left")
	for _, shape := range table.Scene.Shapes {
		if strings.Contains(shape.Text, "OWL") {
			t.Errorf("%q is on the screen", shape.Text)
		}
	}
	for _, letter := range []string{"O", "W", "L"} {
		table.Tap(letter, "Guess")
		table.Wait(0.2)
	}
	table.Expect("Found it! The word is OWL")

	// What is typed while the answer is shown is no part of the next word.
	table.Type("zz")
	table.Until("Secret word")
	table.Type("ox")
	table.Press("Enter")
	for _, letter := range []string{"o", "a", "e"} {
		table.Wait(0.2)
		table.Type(letter)
		table.Press("Enter")
	}
	table.Wait(0.2)
	table.Expect("Nobody found it. The word was OX")
	if got := table.State().Standings(); got[0].Score != 10 || got[1].Score != 50 {
		t.Errorf("the standings are %v", got)
	}
	table.Until("Rematch")
}

func TestAPersonAndARobotTakeTurnsOnEveryScreen(t *testing.T) {
	for _, way := range []string{"devil", "secret"} {
		table := togethertest.Begin(t, hangman.Game, []sim.Player{togethertest.Touch, togethertest.Robot}, "word", way)
		table.Wait(3)
		if way == "secret" {
			checkEverySize(table.Arcade)
			table.Type("quiz show")
		} else {
			table.Type("e")
		}
		table.Press("Enter")
		table.Wait(0.2)
		table.Type("q")
		table.Press("Enter")
		table.Wait(1.5)
		guessed := roundOf(table).Board().Guessed
		if guessed == "" || strings.Contains(guessed, "q") {
			t.Fatalf("with the %s word, the guesses are %q", way, guessed)
		}
		checkEverySize(table.Arcade)
		if way == "secret" {
			table.Wait(30)
			if round := roundOf(table); len(round.Finished()) != 1 || round.IsSetting() || round.Turn() != 0 {
				t.Errorf("the robot has not set a word: %+v", round.Visible())
			}
		}
		if table.Wait(3); table.Scene.Moving {
			t.Error("the screen does not rest on a person's turn")
		}
	}
}

func TestAMatchAndItsRematchArePlayedOnTheChosenList(t *testing.T) {
	table := togethertest.Open(t, hangman.Game)
	own := must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte("aa\naaa\naaaa\naaaaa")}}))(t)
	env := table.App.For(hangman.Game)
	env.Shelve(own, "Sighs", 4)
	env.ChooseContent(own)
	table.Step()
	table.Arcade = table.Relaunch()
	table.Rate = 10
	table.Tap("Together", "Join", "Join", "Evil Hangman")
	table.Expect("Sighs · 4 words")
	table.Tap("The devil's word")
	for range 2 {
		for range 4 {
			table.Wait(9)
			table.Type("a")
			table.Press("Enter")
		}
		table.Until("Rematch")
		table.Wait(2)
		table.Tap("Rematch")
	}
}
