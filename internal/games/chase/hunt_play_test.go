//go:build !js

package chase

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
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
	moves := perfectRun(t, 1).Run().Moves
	clearStage := func() {
		for _, move := range moves {
			for a.Ticks() < move.Tick {
				a.Step()
			}
			must.Do(t, a.Play.Send(move.Input))
		}
		a.Until("Perfect!")
		a.Wait(3)
	}
	clearStage()
	a.Inspect()
	a.Tap("Try again")
	clearStage()
	points := sim.PointsOf(a.Status().Score)
	a.Expect(msg.Points(points).String(), "Best "+msg.Number(points))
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

func TestOnAShortPhoneNoHintCoversACreatureOfTheFirstStage(t *testing.T) {
	a := apptest.Open(t, Game)
	a.Frame.Viewport = ui.Fit(320, 480)
	a.Tap("Chase", "Arenas", "Stage 1", "Play")
	s := a.Play.State().(*rules.Stage)
	field := newHuntView(a.Play, &s.Hunt, nil).field
	for range 8 {
		a.Wait(0.5)
		hint := a.Find("Drag anywhere, or hold the arrow keys").Box
		for _, creature := range s.Creatures {
			middle := field.centre(creature.Corner())
			if hint.Inset(-field.side()/2, -field.side()/2).Contains(middle) {
				t.Fatalf("the hint at %v covers a creature at %v", hint, middle)
			}
		}
	}
}
