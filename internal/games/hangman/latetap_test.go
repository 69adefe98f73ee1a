//go:build !js

package hangman_test

import (
	"testing"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestALateTapOnALetterDoesNotSkipTheLoss(t *testing.T) {
	a := open(t)
	var letters []ui.Point
	for letter := 'A'; letter <= 'Z'; letter++ {
		letters = append(letters, a.Find(string(letter)).Box.Center())
	}
	guess(a, "zqxjvw")
	a.Wait(0.3)
	var taps []ui.Event
	for _, at := range letters {
		taps = append(taps, uitest.Touch(at)...)
	}
	a.Step(taps...)
	a.Wait(1)
	a.Expect("Give me a chance")
}
