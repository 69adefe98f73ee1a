//go:build !js

package hangman_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

const byFrequency = "eiasronltucdpmghbyfvkwzxqj"

func open(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, hangman.Game)
	a.Tap("Evil Hangman")
	return a
}

func state(a *apptest.Arcade) *rules.State { return a.Play.State().(*rules.State) }

func settle(a *apptest.Arcade) {
	for a.Step(); a.Play.Waiting(); {
		a.Step()
	}
}

func guess(a *apptest.Arcade, letters string) {
	for _, letter := range strings.ToUpper(letters) {
		if !a.Status().Over {
			a.Tap(string(letter), "Guess")
			settle(a)
		}
	}
}

func slide(a *apptest.Arcade, name string, step int) {
	a.Step(ui.Event{Kind: ui.Edited, Target: a.Find(name).ID, Text: fmt.Sprint(step)})
}

// bring drops a file on the menu, chooses its list for the next game, and comes back to the menu.
func bring(a *apptest.Arcade, text string) {
	drop(a, text)
	visit(a, "Save")
	choose(a)
}

// choose goes from a list's screen to the menu.
func choose(a *apptest.Arcade) {
	visit(a, "Play evil")
	if a.Has("Keep it") {
		a.Tap("Keep it", "Back", "Back")
	} else {
		visit(a, "Menu")
	}
}

func checkLayout(a *apptest.Arcade) {
	a.T.Helper()
	for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 320, Y: 480}} {
		a.Frame.Viewport = ui.Fit(size.X, size.Y)
		a.Wait(0.5)
		a.Inspect()
	}
}

func TestOpeningStartsAGameAtOnceOrResumes(t *testing.T) {
	a := open(t)
	a.Expect(
		"Evil Hangman",
		"New game",
		"Menu",
		"-------",
		"6 misses left",
		"Letter",
		"Guess",
		"A",
		"Z",
		"Pick a letter, then press Guess",
	)
	checkLayout(a)
	guess(a, "ei")
	before := state(a).Visible()
	if a.Wait(2); a.Scene.Moving {
		t.Error("the screen does not rest between guesses")
	}

	a = a.Relaunch()
	a.Tap("Evil Hangman")
	if got := state(a).Visible(); fmt.Sprint(got) != fmt.Sprint(before) || a.Find("E").Value != "not in the word" {
		t.Errorf("resumed at %+v, not %+v", got, before)
	}
	if len(a.Stored().Saves[0].Snapshot) == 0 {
		t.Error("the save has no snapshot, so resuming must think again")
	}
}

func TestAGuessNeedsConfirmingUnlessThatIsOff(t *testing.T) {
	a := open(t)
	a.Tap("E")
	if settle(a); a.Find("Letter").Value != "E" || state(a).Guessed() != "" {
		t.Fatal("it was not held for confirmation")
	}
	a.Press("Enter")
	// A French keyboard, with the focus on a key of ours.
	a.Step(
		ui.Event{Kind: ui.Focused, Target: "Z"},
		ui.Event{Kind: ui.KeyDown, Key: "KeyQ"},
		ui.Event{Kind: ui.Typed, Text: "a"},
	)
	a.Press("Enter")
	a.Steer("O")
	a.Pad(0)
	settle(a)

	a.Tap("Menu", "Confirm each guess", "Back", "T")
	a.Type("Sn")
	if settle(a); state(a).Guessed() != "eaotsn" {
		t.Errorf("guessed %q", state(a).Guessed())
	}
}

func TestKeysTypedWhileItThinksAreAllKept(t *testing.T) {
	a := open(t)
	a.Tap("Menu", "Confirm each guess")
	slide(a, "Misses", 25)
	a.Tap("New game")
	var events []ui.Event
	for _, letter := range "zqxjkvwe" {
		events = append(events, ui.Event{Kind: ui.Typed, Text: string(letter)})
	}
	if a.Step(events...); !a.Play.Waiting() {
		t.Fatal("it did not have to wait, so this shows nothing")
	}
	if settle(a); state(a).Guessed() != "zqxjkvwe" {
		t.Errorf("guessed %q", state(a).Guessed())
	}
}

func TestAnAnswerIsShownOnlyOnceItIsSaved(t *testing.T) {
	a := open(t)
	a.Disk.Stall()
	a.Tap("E", "Guess")
	a.Wait(3)
	if a.Expect("6 misses left"); a.Find("E").Value != "" {
		t.Error("the key gave the answer away")
	}
	a.Disk.Mend()
	settle(a)
	a.Expect("5 misses left")
}

func TestABadGuessIsNamedAndCostsNothing(t *testing.T) {
	a := open(t)
	guess(a, "e")
	for typed, want := range map[string]string{
		"": "Type a letter first", "ab": "Guess just one letter at a time", "7": "7 is a number, not a letter",
		"?": "'?' is not a letter from A to Z", "E": "You have already guessed E",
	} {
		a.Type(typed)
		a.Press("Enter")
		settle(a)
		a.Expect(want, "5 misses left")
	}
}

func TestALossShowsTheWordOwnsUpAndWaits(t *testing.T) {
	a := open(t)
	guess(a, "eiasoucrnbdw"+byFrequency)
	word := strings.ToUpper(state(a).Word())
	a.Wait(30)
	a.Expect(word, "The word was "+word, "0 misses left", "Menu", "New game", "Give me a chance")
	a.ExpectNo("Guess")
	checkLayout(a)
	if stored := a.Stored(); len(stored.Bests)+len(stored.Saves) > 0 {
		t.Errorf("a loss left %+v", stored)
	}

	a.Tap("How it cheated")
	checkLayout(a)
	a.Expect(fmt.Sprintf("E, miss: %s words left", msg.Number(state(a).Turns()[0].Possible)))
	a.Tap("Back", "Give me a chance")
	s := state(a)
	if s.List().Odds(7).Verdict(s.Settings()) != rules.Winnable || !s.Settings().Evil || s.Guessed() != "" {
		t.Errorf("the chance is %+v", s.Settings())
	}
	guess(a, "zqxjkvwfybhgmpdcutln")
	a.Expect("0 misses left")
	a.ExpectNo("Give me a chance")
}

func TestAGuessTypedTooLateDoesNotSkipTheLoss(t *testing.T) {
	a := open(t)
	guess(a, "zqxjvw")
	for range 3 {
		a.Wait(0.5)
		a.Type("s")
		a.Press("Enter")
	}
	a.Expect("Give me a chance")
	a.Wait(1)
	a.Press("Enter")
	a.Expect("11 misses left")
}

func TestOwnWordsChosenInTheMenuAreKept(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	bring(a, "apple")
	a = a.Relaunch()
	a.Tap("Evil Hangman")
	a.Until("New game")
	a.Tap("New game")
	a.Expect("-----")
}

func TestAWinLeadsToAHighScoreScreenThatCanBeNarrowed(t *testing.T) {
	a := open(t)
	win := func(misses int) string {
		a.Tap("Menu")
		slide(a, "Misses", misses-1)
		a.Tap("New game")
		guess(a, byFrequency)
		a.Expect("You win!")
		a.ExpectNo("Menu", "Guess", "New game")
		checkLayout(a)
		a.Until("Play again")
		return fmt.Sprintf(
			"%s · %d of %d misses · evil",
			strings.ToUpper(state(a).Word()),
			state(a).MissesMade(),
			misses,
		)
	}
	entries := func() (details []string) {
		a.Wait(0.1)
		for _, control := range a.Scene.Controls {
			if strings.HasPrefix(control.ID, "rank") {
				details = append(details, control.Value)
			}
		}
		slices.Sort(details)
		return details
	}
	first := win(25)
	a.Expect("New High Score")
	a.Tap("Play again")
	second := win(26)
	a.ExpectNo("Menu")
	checkLayout(a)
	if got := entries(); len(got) != 2 || !slices.Contains(got, first) || !slices.Contains(got, second) {
		t.Errorf("the board has %q", got)
	}
	if a.Tap("Current settings only"); !slices.Equal(entries(), []string{second}) {
		t.Errorf("narrowed, it has %q", entries())
	}
	a.Tap("How it cheated")
	checkLayout(a)
}

func TestTheMenuIsKeptAndAppliesOnlyToNewGames(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	if a.Find("Word length").Value != "7" || a.Find("Misses").Value != "6" || a.Find("Misses").LastStep != 25 ||
		!a.Find("Evil").On {
		t.Errorf("the menu starts as %+v", a.Scene.Controls)
	}
	a.Expect("These settings cannot be won. With 11 misses they can.")
	checkLayout(a)
	slide(a, "Misses", 10)
	a.Expect("These settings can be won, with the right guesses.")
	slide(a, "Word length", 99)
	longest := slices.Max(state(a).List().Lengths())
	a.Tap("Evil")
	a.Press("Escape")
	a.Expect("-------", "6 misses left")

	a = a.Relaunch()
	a.Tap("Evil Hangman", "New game")
	if got := state(a).Settings(); got != (rules.Settings{Length: longest, Misses: 11}) {
		t.Errorf("the new game has %+v", got)
	}
	guess(a, byFrequency)
	checkLayout(a)
	a.Wait(3)
	checkLayout(a)
}

func TestOwnWordsOutliveTheirFileAndSetNoBest(t *testing.T) {
	a := open(t)
	a.Tap("Menu")
	drop(a, "\n")
	await(a, "Cannot use that")
	a.Tap("OK")
	bring(a, "crème\npêche\na+b\n"+strings.Repeat("w", 45))
	if slider := a.Find("Word length"); slider.Value != "5" || slider.LastStep != 1 {
		t.Errorf("the slider is %+v", slider)
	}
	a.Tap("New game")
	a.Expect("The list has no word of length 7; the nearest is 5")
	guess(a, "e")

	a = a.Relaunch()
	a.Tap("Evil Hangman")
	a.Until("Menu")
	guess(a, "cpmhr")
	a.Until("Play again")
	if word := state(a).Word(); word != "crème" && word != "pêche" || len(a.Stored().Bests) > 0 {
		t.Errorf("won %q, and stored %+v", word, a.Stored().Bests)
	}
	a.Tap("Play again", "Menu")
	slide(a, "Word length", 1)
	a.Tap("New game")
	a.Expect(strings.Repeat("-", 45))
	checkLayout(a)
	a.Tap("Menu", "Own words", "Usual words", "Play evil")
	if got := state(a).Settings().Length; got == 45 {
		t.Error("it kept the list")
	}
}

func TestWordsGivenAtLaunchDoNotReplaceAGameInProgress(t *testing.T) {
	own := must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte("apple")}}))(t)
	a := open(t)
	guess(a, "e")
	a.App.For(hangman.Game).Open(shell.Launch{Own: own})
	a.Step()
	a.Expect("5 misses left", "Your own words start with the next new game")
	a.Tap("New game", "Start over")
	a.Expect("-----")
}

func TestAListThatCannotBeDownloadedIsExplainedAndTriedAgain(t *testing.T) {
	a := apptest.Open(t, leanGame())
	a.App.Platform.Download = func(string) ([]byte, error) { return nil, errors.New("no connection") }
	a.Tap("Evil Hangman")
	a.Until("No connection.")
	a.App.Platform.Download = func(string) ([]byte, error) { return []byte(rules.ShippedAsset("en")), nil }
	a.Tap("Try again")
	a.Until("-------")
}
