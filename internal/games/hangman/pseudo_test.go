//go:build !js

package hangman_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
)

func TestTheMenuALossAWinAndTheReviewAreInTheCatalogue(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	pseudo.Allow("mine.txt", "mine", "apple", "a+b")
	a := open(t)
	playOut := func(letters, last string) {
		guess(a, letters)
		word := state(a).Word()
		pseudo.Allow(word, strings.ToUpper(word))
		a.Until(last)
		a.Wait(3)
		a.Tap("How it cheated")
		a.Wait(1)
		a.Tap("Back")
	}
	a.Type("1")
	playOut(byFrequency, "Give me a chance")

	a.Tap("Menu")
	slide(a, "Misses", 25)
	a.Tap("New game")
	playOut(byFrequency, "Play again")

	a.Tap("Current settings only", "Play again", "Menu", "Evil")
	for _, bad := range []string{"\n", "\x00\x01\x02", "{}", "<html></html>", "<plist><array>", "<plist><plist>", "bplist00"} {
		drop(a, bad)
		await(a, "Cannot use that")
		a.Tap("OK")
	}
	bring(a, "apple\na+b")
	a.Tap("New game")
	a.Expect("The list has no word of length 7; the nearest is 5")
}
