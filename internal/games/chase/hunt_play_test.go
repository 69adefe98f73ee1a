//go:build !js

package chase

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func TestAStageIsChosenOnTheMapSteeredByADragAndLost(t *testing.T) {
	a := apptest.Open(t, Game)
	a.Tap("Chase", "Arenas")
	a.Wait(2)
	a.Inspect()
	a.Tap("Stage 1")
	a.Wait(1)
	a.Expect("Take every gem", "Keep every heart")
	a.Inspect()
	a.Tap("Play")
	a.Wait(1)
	a.Inspect()
	a.Wait(1.2)

	s := a.Play.State().(*rules.Stage)
	a.Step(swipe(0, -200)...)
	a.Wait(1)
	if s.Player.Y != 8*rules.TileSize {
		t.Errorf("the player is at %v, and should be against the hedge", s.Player.Corner())
	}
	a.Step(finger(ui.PointerMove, 0, -400), finger(ui.PointerUp, 0, -400), down("ArrowLeft"))
	a.Rate = 10
	a.Until("Try again")
	if !slices.Contains(a.Heard, huntSounds[rules.CueHurt]) {
		t.Error("losing a heart was silent")
	}
}

func TestAClearedStageKeepsItsStars(t *testing.T) {
	a := apptest.Open(t, Game)
	a.Tap("Chase", "Arenas", "Stage 1", "Play")
	for _, move := range perfectRun(t, 1).Run().Moves {
		for a.Ticks() < move.Tick {
			a.Step()
		}
		must.Do(t, a.Play.Send(move.Input))
	}
	a.Until("Perfect!")
	a.Wait(3)
	a.Inspect()
	a = a.Relaunch()
	if stars := a.App.StageBests(a.App.Me(), arenasMode).Stars(); stars != 3 {
		t.Errorf("%d stars were kept", stars)
	}
}

func TestLittleChaseEndsOnACelebration(t *testing.T) {
	a := apptest.Open(t, Game)
	a.Begin(littleMode)
	a.Wait(6)
	a.Inspect()
	a.Rate = 10
	for !a.Status().Over {
		a.Step()
	}
	a.Until("Hooray!")
}
