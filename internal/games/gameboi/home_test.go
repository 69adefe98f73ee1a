package gameboi_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/ui/uitest"
)

func TestSumsIsReachedFromHomeAndFromTheOpeningScreen(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	a.Resize(uitest.Laptop)
	for _, way := range []string{"GameBoi", "Learn"} {
		a.Wait(3)
		a.Inspect()
		a.Tap(way)
		a.Wait(2)
		inspectEverywhere(a)
		a.Tap("Sums")
		a.Expect("7 times table", "Start")
		a.App.Follow("")
	}
}
