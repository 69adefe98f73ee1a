//go:build !js

package chase

import (
	"testing"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

var palm = ui.Pt(60, 300)

func TestAStrayTouchDoesNotStopThePlayer(t *testing.T) {
	for name, steering := range map[string][]ui.Event{"a drag": swipe(-150, 0), "a key": {down("ArrowLeft")}} {
		a := start(t)
		a.travel(0.1, steering...)
		if moved := a.travel(0.2, uitest.Stroke(1, palm, palm.Shift(2, 3))...); moved.X > -10 || moved.Y != 0 {
			t.Errorf("with %s, the player went %v", name, moved)
		}
	}
}

func TestTheSteeringFingerStillSteersAfterAnotherHasDragged(t *testing.T) {
	a := start(t)
	a.travel(0.1, swipe(-10, 0)...)
	a.Step(uitest.Stroke(1, palm, palm.Shift(30, 0))...)
	if moved := a.travel(0.3, finger(ui.PointerMove, -10, 30)); moved.Y < 10 {
		t.Errorf("the player went %v", moved)
	}
}

func TestARestingPalmNeitherSteersNorKeepsAFingerFromSteering(t *testing.T) {
	a := start(t)
	a.Step(ui.Event{Kind: ui.PointerDown, Pointer: 1, At: palm})
	if moved := a.travel(0.2, swipe(-150, 0)...); moved.X > -10 {
		t.Errorf("the player went %v", moved)
	}
	a.Step(finger(ui.PointerUp, -150, 0))
	a.expectStill(ui.Event{Kind: ui.PointerMove, Pointer: 1, At: palm.Shift(4, 4)})
}
