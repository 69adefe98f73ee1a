//go:build !js

package hangman_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func openBeside(first *apptest.Arcade) *apptest.Arcade {
	second := first.Relaunch()
	second.Tap("Evil Hangman")
	return second
}

func TestGuessesInTwoWindowsAllCount(t *testing.T) {
	for name, comingBack := range map[string][]ui.Event{"told of the focus": {{Kind: ui.FocusGained}}, "not told": nil} {
		t.Run(name, func(t *testing.T) {
			first := open(t)
			guess(first, "z")
			guess(openBeside(first), "xq")
			first.Step(comingBack...)
			guess(first, "j")
			first.Wait(0.5)
			if shown, moves := state(first).Guessed(), first.Saved().Run().Moves; shown != "zxqj" || len(moves) != 4 {
				t.Errorf("it shows %q, and %d moves are stored", shown, len(moves))
			}
			first.Expect("This run was played on in another window")
			checkLayout(first)
		})
	}
}

func TestAGameOpenInTwoWindowsIsFinishedOnce(t *testing.T) {
	first := open(t)
	guess(first, "zxqjk")
	guess(openBeside(first), "vwyf")
	guess(first, "w")
	first.Wait(0.5)
	if results := must.Get(first.Disk.Dump())(t).Results; len(results) != 1 || state(first).Guessed() != "" {
		t.Errorf("there are %d results, and it shows %q", len(results), state(first).Guessed())
	}
}
