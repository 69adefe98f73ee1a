//go:build !js

package hangman_test

import (
	"fmt"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/link"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

const (
	// losingGuesses lose a game on the starting settings.
	losingGuesses = "zqxjvw"
	// rhymes force 13 misses, which is more than the shipped list does at length 7.
	rhymes = "bill\ncill\ndill\nfill\ngill\nhill\njill\nkill\nmill\npill\nrill\nsill\ntill\nwill"
)

func ownList(t *testing.T, text string) game.Content {
	return must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte(text)}}))(t)
}

func goHome(a *apptest.Arcade) { a.Step(ui.Event{Kind: ui.RouteRequested}) }

// savedGuesses returns the letters of the unfinished game that a new start finds.
func savedGuesses(a *apptest.Arcade) string {
	a = a.Relaunch()
	a.Tap("Evil Hangman")
	a.Until("Menu")
	return state(a).Guessed()
}

func TestAListBroughtForWatchingIsStoredForTheGamesThatUseIt(t *testing.T) {
	own := ownList(t, "apple")
	header := run.Header{Content: own.Data, Asset: own.Asset}
	watched := must.Get(run.Start(hangman.Game.Rules.Current(), header))(t).Run()
	for name, begin := range map[string]func(*apptest.Arcade){
		"from the menu": func(a *apptest.Arcade) {
			a.Tap("Evil Hangman", "Menu")
			bring(a, "apple")
			a.Tap("New game")
		},
		"from a challenge": func(a *apptest.Arcade) {
			challenge := link.Challenge{Name: "Ann", Run: watched}
			a.Step(ui.Event{Kind: ui.RouteRequested, Target: challenge.Route()})
			a.Until("Play")
			a.Tap("Play")
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := apptest.Open(t, hangman.Game)
			a.App.Watch(watched.Encode(), own)
			a.Until("Position")
			goHome(a)
			begin(a)
			guess(a, "p")
			if got := savedGuesses(a); got != "p" {
				t.Errorf("it came back with the guesses %q", got)
			}
		})
	}
}

// openWithoutItsList saves a game with one guess, on a list that is not stored.
func openWithoutItsList(t *testing.T, own game.Content) *apptest.Arcade {
	a := apptest.Open(t, hangman.Game)
	header := a.Data.FreshHeader()
	header.Content = own.Data
	header.Asset = own.Asset
	session := must.Get(run.Start(hangman.Game.Rules.Current(), header))(t)
	must.Do(t, session.Apply(rules.Guess('p')))
	a.Keep(hangman.Game, session)
	a.Tap("Evil Hangman")
	a.Until("Cannot play that run")
	return a
}

func TestAGameWhoseListIsMissingResumesOnceTheListIsGivenAgain(t *testing.T) {
	own := ownList(t, "apple")
	a := openWithoutItsList(t, own)
	a.App.For(hangman.Game).Open(shell.Launch{Own: own})
	a.Until("-PP--")
}

func TestAGameThatCannotBeResumedIsOnlyDroppedAfterAQuestion(t *testing.T) {
	a := openWithoutItsList(t, ownList(t, "apple"))
	a.Tap("Start over")
	a.Expect("Start over?")
	a.Tap("Keep it")
	a.Until("Cannot play that run")
	if !a.Stored().Saves[0].HasProgress() {
		t.Fatal("the game was dropped")
	}
	a.Tap("Start over", "Start over")
	a.Until("-------")
}

func TestNewGameAsksBeforeDroppingGuesses(t *testing.T) {
	for _, taps := range [][]string{{"New game"}, {"Menu", "New game"}} {
		a := open(t)
		a.Tap(taps...)
		a.ExpectNo("Start over?")
		guess(a, "e")
		a.Tap(taps...)
		a.Expect("Start over?")
		a.Press("Enter")
		if state(a).Guessed() != "e" || len(a.Saved().Run().Moves) != 1 {
			t.Errorf("%q: the default answer dropped the game", taps)
		}
		a.Tap("New game", "Start over")
		if state(a).Guessed() != "" {
			t.Errorf("%q: there is no new game", taps)
		}
	}
}

func TestAChanceIsWinnableOnTheListAndSettingsChosenSince(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*apptest.Arcade)
		want   rules.Settings
	}{
		"a list":      {func(a *apptest.Arcade) { bring(a, rhymes) }, rules.Settings{Length: 4, Misses: 14, Evil: true}},
		"more misses": {func(a *apptest.Arcade) { slide(a, "Misses", 19) }, rules.Settings{Length: 7, Misses: 20, Evil: true}},
		"no evil":     {func(a *apptest.Arcade) { a.Tap("Evil") }, rules.Settings{Length: 7, Misses: 6}},
	} {
		t.Run(name, func(t *testing.T) {
			a := open(t)
			a.Tap("Menu")
			c.change(a)
			a.Tap("Back")
			guess(a, losingGuesses)
			a.Wait(2)
			a.Tap("Give me a chance")
			if got := state(a).Settings(); got != c.want || state(a).Guessed() != "" {
				t.Errorf("the chance is %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestNewGameAfterTheDailyUsesTheChosenList(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	bring(a, "apple")
	a = a.Relaunch()
	a.Tap("Daily", "Evil Hangman")
	a.Until("Play")
	a.Tap("Play", "Menu")
	a.Expect("The next game uses your own words")
	a.Tap("New game", "Start over")
	a.Expect("-----")
}

func TestAShortListLeavesTheChosenLengthAlone(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	bring(a, rhymes)
	slide(a, "Word length", 0)
	slide(a, "Misses", 0)
	a.Tap("Evil", "Evil", "New game")
	guess(a, "z")
	a.Wait(2)
	a.Tap("Give me a chance", "Menu", "Own words", "Usual words", "Play evil")
	if got := state(a).Settings().Length; got != 7 {
		t.Errorf("the usual words are played at length %d", got)
	}
}

func TestAResultTellsTheMissesMadeFromThoseAllowed(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	slide(a, "Misses", 25)
	a.Tap("New game")
	guess(a, byFrequency)
	a.Until("Play again")
	a.Expect(fmt.Sprintf("%s · %d of 26 misses · evil", strings.ToUpper(state(a).Word()), state(a).MissesMade()))
	a.Wait(4)
	checkLayout(a)
}

func TestAFairGameHasNoCheatingToShow(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	bring(a, "apple")
	a.Tap("Evil", "New game")
	guess(a, losingGuesses)
	a.Wait(2)
	a.Expect("The word was APPLE")
	a.ExpectNo("How it cheated")
	checkLayout(a)

	a.Tap("New game")
	guess(a, "aple")
	a.Until("Play again")
	a.ExpectNo("How it cheated")
	a.Wait(4)
	checkLayout(a)
}
