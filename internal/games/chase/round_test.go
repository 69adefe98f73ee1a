//go:build !js

package chase

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestKeysAndAGamepadSteerTheirOwnSeatsUntilAPause(t *testing.T) {
	players := []sim.Player{togethertest.WASD, togethertest.Arrows, togethertest.Gamepad(0)}
	table := togethertest.Begin(t, Game, players)
	round := table.State().(*rules.Round)
	table.Wait(3)
	table.Step(down("KeyW"), down("ArrowRight"), ui.Event{Kind: ui.PadChanged, Device: ui.Gamepad(0), At: ui.Pt(-1, 0)})
	table.Wait(0.1)
	for seat, want := range []sim.Point{{Y: -rules.Fine}, {X: rules.Fine}, {X: -rules.Fine}} {
		runner := round.Runners[seat]
		if runner.At.Sub(runner.Was) != want {
			t.Errorf("seat %d went from %v to %v", seat+1, runner.Was, runner.At)
		}
	}
	table.Step(ui.Event{Kind: ui.FocusLost})
	table.Step(ui.Event{Kind: ui.FocusGained})
	table.Wait(0.5)
	table.Tap("Resume")
	table.Wait(4)
	for seat, runner := range round.Runners {
		if runner.Held != (sim.Point{}) {
			t.Errorf("after a pause seat %d still holds %v", seat+1, runner.Held)
		}
	}
}

func TestARoundIsReadableFromStartToEnd(t *testing.T) {
	players := []sim.Player{togethertest.Touch, togethertest.Touch, togethertest.Arrows, togethertest.Robot}
	table := togethertest.Begin(t, Game, players)
	round := table.State().(*rules.Round)
	sawGhost := false
	for !round.Status().Over {
		table.Wait(1)
		sawGhost = sawGhost || len(drawn(table.Scene, ghostArt)) > 0
		for _, size := range uitest.Sizes {
			table.Resize(size)
			faults := slices.Concat(table.LayoutFaults(), table.TextFaults())
			if len(faults) > 0 {
				t.Fatalf("at %v: %v", size, faults)
			}
		}
	}
	if !sawGhost {
		t.Error("nobody became a ghost")
	}
}
