//go:build !js

package hangman_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/must"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const pets = "cat - purrs\nhorse - neighs\npig - oinks\n"

// asked returns which of the pets is on the screen.
func asked(a *apptest.Arcade) string {
	a.T.Helper()
	for line := range strings.Lines(pets) {
		word, hint, _ := strings.Cut(strings.TrimSpace(line), " - ")
		if a.Has("Hint: " + hint) {
			return word
		}
	}
	a.T.Fatalf("no hint is among %q", a.Names())
	return ""
}

func enterLetters(a *apptest.Arcade, letters string) {
	for _, letter := range letters {
		a.Type(string(letter))
		a.Press("Enter")
		a.Step()
	}
	a.Step()
}

func spell(a *apptest.Arcade) {
	enterLetters(a, asked(a))
	a.Expect("Right!")
	a.Wait(1.6)
}

func miss(a *apptest.Arcade) (word string) {
	word = asked(a)
	enterLetters(a, "zqxjkv")
	a.Expect("This is how it is spelt", strings.ToUpper(word))
	return word
}

func startPractising(t *testing.T) *apptest.Arcade {
	a := openLists(t)
	makeList(a, "Pets", pets)
	a.Tap("Practise")
	return a
}

// recordingVoice speaks only English.
type recordingVoice struct{ said []string }

func (*recordingVoice) CanSay(language string) bool { return language == "en" }

func (v *recordingVoice) Say(text, _ string, _ float64) { v.said = append(v.said, text) }

func TestPractiseBringsAMissedWordBackAndOffersItAlone(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	pseudo.Allow("Pets", "cat", "horse", "pig", "CAT", "HORSE", "PIG", "purrs", "neighs", "oinks")
	pseudo.Allow("CA", "HO", "HOR", "HORS", "PI")
	a := startPractising(t)
	a.ExpectNo("Say it", "Finish")
	voice := &recordingVoice{}
	a.App.Platform.Voice = voice
	a.Step()
	a.Tap("Say it")
	if a.Find("Picture").Value != "balloons" || !slices.Equal(voice.said, []string{asked(a)}) {
		t.Errorf("it shows %s, and said %q", a.Find("Picture").Value, voice.said)
	}
	inspect(a)
	missed := miss(a)
	enterLetters(a, "m") // A guess that comes too late must not hide the spelling.
	a.Wait(3)
	a.Expect("Word 1 of 3")
	inspect(a)
	a.Tap("Next")
	inspect(a)
	spell(a)
	spell(a)
	a.Expect("Here is one that you missed")
	spell(a)
	a.Expect("Well done!", "2 of 3 right first time", missed)
	a.Wait(1)
	inspect(a)

	a.Tap("Practise these")
	a.Expect("Word 1 of 1", "Pets · 3 words")
	if asked(a) != missed {
		t.Errorf("it asks %s, and %s was missed", asked(a), missed)
	}
	spell(a)
	a.Expect("Every word!")
	a.Wait(4)
	inspect(a)
	a.Tap("All again")
	a.Expect("Word 1 of 3")
}

func TestPracticeSurvivesAKillAndEachListKeepsItsOwnPlace(t *testing.T) {
	a := startPractising(t)
	spell(a)
	missed := miss(a)
	a.Tap("Back", "Back")
	visit(a, "Usual words", "Practise")
	await(a, "Word 1 of 10")
	enterLetters(a, "e")

	a = a.Relaunch()
	visit(a, "Learn", "Own words", "Pets", "Practise")
	await(a, strings.ToUpper(missed))
	a = a.Relaunch()
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: "hangman-practise"})
	visit(a, "Next")
	a.Expect("Word 3 of 3")
	a.Tap("Finish", "Keep going", "Finish", "Finish now")
	await(a, "1 of 2 right first time")
	a.Tap("Back")
	visit(a, "Learn", "Own words", "Continue practising")
	await(a, "Word 1 of 10")
}

func TestAPracticeReplaysAndVerifiesAndSetsNoBest(t *testing.T) {
	a := startPractising(t)
	miss(a)
	a.Tap("Next")
	for range 3 {
		spell(a)
	}
	a.Tap("Practise these")
	spell(a)
	all := must.Get(a.Disk.Dump())(t)
	packed := readList(t, pets)
	var summaries []string
	for _, result := range all.Results {
		own := game.Content{Data: lexicon.Hash(packed), Asset: packed}
		session := must.Get(a.App.Playable.Rulebook().Replay(result.File, own))(t)
		if session.Status().Score != result.Score || result.Board != "" {
			t.Errorf("%+v verifies as %+v", result, session.Status())
		}
		summaries = append(summaries, hangman.Game.Modes[0].Rules.Summary(session.State()).English())
	}
	if fmt.Sprint(summaries) != "[2 of 3 right first time 1 of 1 right first time]" {
		t.Errorf("the results are %q", summaries)
	}
	expectReplay(a, all.Results[0])
}

func expectReplay(a *apptest.Arcade, result store.Result) {
	play.WatchResult(a.App.Arcade, result)
	await(a, "Position")
	a.Until("This is how it is spelt")
	a.ExpectNo("Next")
	a.Until("Right!")
	a.Wait(2)
	a.Inspect()
}
