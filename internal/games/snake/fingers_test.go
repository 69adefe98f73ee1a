//go:build !js

package snake_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestAStrayFingerDoesNotSpoilASwipe(t *testing.T) {
	a := start(t)
	swipe := uitest.Stroke(0, ui.Pt(160, 200), ui.Pt(160, 190), ui.Pt(160, 170))
	stray := uitest.Stroke(1, ui.Pt(40, 300), ui.Pt(43, 304))
	a.Step(slices.Concat(swipe[:2], stray, swipe[2:])...)
	if got := state(a).Turns; !slices.Equal(got, []sim.Direction{sim.Up}) {
		t.Errorf("the turns are %v", got)
	}
}

func TestAPointerLiftedDuringAPauseNoLongerSwipes(t *testing.T) {
	a := start(t)
	a.Step(ui.Event{Kind: ui.PointerDown, At: ui.Pt(160, 200)})
	a.Press("KeyP")
	a.Step(ui.Event{Kind: ui.PointerUp, At: ui.Pt(160, 200)})
	a.Press("KeyP")
	for !a.Play.Live() {
		a.Step()
	}
	a.Step(ui.Event{Kind: ui.PointerMove, At: ui.Pt(160, 100)})
	if got := state(a).Course(); got != sim.Right {
		t.Errorf("a mouse that was only moved turned the snake %v", got)
	}
}
