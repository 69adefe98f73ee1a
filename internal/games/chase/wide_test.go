package chase_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestOnAWideStageADragInACornerMovesThePlayerAsFarAsTheThumb(t *testing.T) {
	a := apptest.Open(t, chase.Game)
	a.Resize(uitest.PhoneOnItsSide)
	a.Begin(chase.Game, "enemies", "1")
	state := a.Play.State().(*rules.State)
	for state.Countdown > 0 {
		a.Step()
	}
	const units = 12
	start := state.Player.Corner()
	thumb := a.Find("Drag here").Box.Center()
	stroke := units * a.Find("Arena").Box.W / float64(state.Arena.W)
	a.Step(ui.Event{Kind: ui.PointerDown, At: thumb}, ui.Event{Kind: ui.PointerMove, At: thumb.Shift(stroke, 0)})
	a.Wait(0.7)
	moved := state.Player.Corner().Sub(start)
	if moved.X != units || moved.Y != 0 {
		t.Errorf("the player moved by %v, want %d to the right", moved, units)
	}
}
