package app_test

import (
	"image"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// fieldNames are what a screen reader calls the real-time games' fields.
var fieldNames = map[*shell.Game]string{snake.Game: "Maze", smash.Game: "Kitchen", chase.Game: "Arena"}

func TestATileMovesWhenTheMouseOrTheFocusComesToItAndThenRests(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Resize(uitest.Laptop)
	expectABurst := func(cause string) {
		a.Wait(0.5)
		if !a.Scene.Repaint {
			t.Errorf("nothing moves after %s", cause)
		}
		a.Wait(2)
		if a.Scene.Moving || a.Scene.Repaint {
			t.Errorf("it never rests after %s", cause)
		}
	}
	expectABurst("opening")
	for _, name := range []string{"Snake", "Spider Smash", "Chase", "GameBoi", "Evil Hangman", "Together"} {
		a.Step(ui.Event{Kind: ui.PointerMove, At: a.Find(name).Box.Center()})
		expectABurst("pointing at " + name)
	}
	a.Press("ArrowRight")
	expectABurst("an arrow key")
}

func TestARealTimeFieldHasTheHeightOfAWideStageToItself(t *testing.T) {
	for g, name := range fieldNames {
		a := apptest.Open(t, g)
		a.Begin(g)
		for _, window := range []image.Point{uitest.Tablet, uitest.Laptop, uitest.Projector, uitest.PhoneOnItsSide} {
			a.Resize(window)
			field := a.Find(name).Box
			if field.H < 0.93*ui.MinHeight {
				t.Errorf("in %v, %s is %v", window, name, field)
			}
			for _, control := range a.Scene.Controls {
				if control.Role.Interactive() && control.Box.Overlaps(field) {
					t.Errorf("in %v, %s covers %s", window, control.Name, name)
				}
			}
		}
	}
}

func TestThePanelsShowTheBestTheBoardAndTheProfilesOwnKeys(t *testing.T) {
	a := apptest.Open(t, chase.Game)
	a.Rate = 10
	a.Resize(uitest.OldMonitor)
	a.Tap("Chase", "Start Game")
	a.Expect("Your best 0", "Move: W, A, S, D", "Pause: P")
	a.Until("Play again")
	score := msg.Number(a.Status().Score)

	a.App.ChangeSetting("key.up", "Numpad8")
	a.App.ChangeSetting("key.pause", "KeyB")
	a.Tap("Play again")
	a.Wait(0.5)
	a.Expect("Your best "+score, "1. "+a.Data.Profile().Name+": "+score, "Move: Num 8, A, S, D", "Pause: B")
	a.Inspect()
}

func TestTurningTheDeviceMidRunChangesNothingInTheRun(t *testing.T) {
	for g := range fieldNames {
		play := func(windows ...image.Point) []string {
			a := apptest.Open(t, g)
			a.Rate = 10
			a.Begin(g)
			for i := 0; !a.Status().Over; i++ {
				a.Resize(windows[i/7%len(windows)])
			}
			return []string{msg.Number(a.Ticks()), msg.Number(a.Status().Score)}
		}
		still := play(uitest.TallPhone)
		turned := play(uitest.TallPhone, uitest.PhoneOnItsSide, uitest.Tablet)
		if !slices.Equal(still, turned) {
			t.Errorf("%s ended at tick and score %v, and at %v when it was turned", g.ID(), still, turned)
		}
	}
}
