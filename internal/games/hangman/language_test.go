//go:build !js

package hangman_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// leanGame is the game as a browser has it, with no list built in.
func leanGame() *shell.Game {
	lean := *hangman.Game
	lean.Rules.Asset = &game.Asset{Name: hangman.Game.Rules.Asset.Name, Data: func(string) string { return "" }}
	return &lean
}

// speak gives the screen a language with no translations, so that controls keep their English names.
func speak(t *testing.T, code string) {
	msg.Use(&msg.Language{Tag: code})
	t.Cleanup(func() { msg.Use(nil) })
}

func languageOf(a *apptest.Arcade) string { return state(a).List().Alphabet().Language() }

func chooseLanguage(a *apptest.Arcade, name string) {
	a.Tap("Menu", "Word language", name)
	a.Until("Word length")
}

func TestEachOfTheArcadesLanguagesHasAList(t *testing.T) {
	for _, language := range msg.Languages() {
		if !slices.Contains(rules.Versions[0].Languages(), language.Code) {
			t.Errorf("%s has none", language.Name)
		}
	}
}

func TestTheMenuChoosesAnotherLanguagesWordsAndKeys(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	checkLayout(a)
	a.Tap("Word language")
	checkLayout(a)
	a.Tap("Українська")
	a.Until("Word length")
	a.Expect("These settings can be won, with the right guesses.")
	checkLayout(a)
	a.Tap("New game")
	a.Expect("Ґ", "Ї")
	a.ExpectNo("Q", "Ы")
	guess(a, "а")
	checkLayout(a)

	a = a.Relaunch()
	a.Tap("Evil Hangman")
	if languageOf(a) != "uk" || state(a).Guessed() != "а" {
		t.Errorf("the game came back in %q, with %q guessed", languageOf(a), state(a).Guessed())
	}
}

func TestAWaitingEnglishGameStaysAndTheNextFollowsTheScreensLanguage(t *testing.T) {
	a := open(t)
	guess(a, "e")
	a = a.Relaunch()
	speak(t, "es")
	a.Tap("Evil Hangman")
	a.ExpectNo("Ñ")
	if state(a).Guessed() != "e" {
		t.Errorf("the waiting game has %q guessed", state(a).Guessed())
	}
	a.Tap("New game", "Start over")
	a.Expect("Ñ")

	chooseLanguage(a, "English")
	a.Tap("New game")
	a.ExpectNo("Ñ")
	// Choosing the screen's own language again goes back to following it.
	chooseLanguage(a, "Español")
	speak(t, "pl")
	a.Tap("New game")
	a.Expect("Ł")
}

func TestTheDailyChallengeIsInTheLanguageOfTheWords(t *testing.T) {
	a := apptest.Open(t, hangman.Game)
	speak(t, "tr")
	a.Tap("Daily", "Evil Hangman")
	a.Until("Play")
	a.Tap("Play")
	guess(a, "ı")
	if board := string(a.Saved().Board()); !strings.HasPrefix(board, "hangman/1/language=tr/daily=") {
		t.Errorf("it is for the board %q", board)
	}
}

func TestAMatchFollowsTheScreensLanguage(t *testing.T) {
	speak(t, "ru")
	table := togethertest.Begin(t, hangman.Game, []sim.Player{togethertest.Touch, togethertest.WASD})
	if got := roundOf(table).Alphabet().Language(); got != "ru" {
		t.Errorf("its words are in %q", got)
	}
}

func TestABrowserFetchesOnlyTheListsThatAreUsedAndKeepsItsLanguageIfOneFails(t *testing.T) {
	a := apptest.Open(t, leanGame())
	speak(t, "de")
	fetched := make(chan string, 9)
	a.App.Platform.Download = func(name string) ([]byte, error) {
		fetched <- name
		code := strings.Split(name, ".")[1]
		if code == "fr" {
			return nil, errors.New("no connection")
		}
		return []byte(rules.ShippedAsset(code)), nil
	}
	a.Tap("Evil Hangman")
	a.Until("-------")
	a.Tap("Menu", "Word language", "Français")
	a.Until("No connection.")
	a.Tap("Back", "New game")
	if languageOf(a) != "de" {
		t.Errorf("after the failure, the words are in %q", languageOf(a))
	}
	chooseLanguage(a, "Polski")
	a.Tap("New game")
	a.Expect("Ł")
	if len(fetched) != 3 || <-fetched != "hangman-1.de.words" {
		t.Error("it did not fetch just German, French and Polish")
	}
}
