package together_test

import (
	"testing"

	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games/chase"
	chaserules "pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/hangman"
	hangmanrules "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

const padShoulder, padStart = 1 << 5, 1 << 9

var twoGamepads = []sim.Player{togethertest.Gamepad(0), togethertest.Gamepad(1)}

func heldBy(table *togethertest.Table, seat sim.Seat) sim.Point {
	return table.State().(*chaserules.Round).Runners[seat].Held
}

func TestThePauseKeyIsALetterInATurn(t *testing.T) {
	table := togethertest.Begin(t, hangman.Game, []sim.Player{togethertest.WASD, togethertest.Arrows})
	table.Wait(1)
	table.App.Stage.Focus(table.Find("A").ID)
	table.Type("p")
	table.Press("Enter")
	table.Wait(0.2)
	table.ExpectNo("Resume")
	if guessed := table.State().(*hangmanrules.Round).Board().Guessed; guessed != "p" {
		t.Errorf("%q has been guessed", guessed)
	}
}

func TestARoundInTurnsPausesAndItsRobotsWait(t *testing.T) {
	table := togethertest.Begin(t, gameboi.Game, []sim.Player{togethertest.Robot, togethertest.Touch})
	table.Tap("Pause")
	moves := len(table.Saved().Run().Moves)
	table.Wait(5)
	if len(table.Saved().Run().Moves) != moves {
		t.Error("the robot played on")
	}
	table.Tap("Resume")
	table.Until("Ready")
}

func TestAStrayPressDoesNotTurnTheActionIntoBack(t *testing.T) {
	table := togethertest.Begin(t, chase.Game, []sim.Player{togethertest.WASD, togethertest.Gamepad(0)})
	waitForGo(table)
	table.Step(pad(0, padShoulder), pad(0, 0), pad(0, padA), pad(0, 0))
	table.Wait(0.5)
	table.ExpectNo("Add a robot", "Resume")
	table.Press("Tab", "Space")
	table.Wait(0.5)
	table.ExpectNo("Add a robot", "Resume")
}

func TestThePressThatTakesOverASeatIsNotHeldForEver(t *testing.T) {
	table := togethertest.Begin(t, chase.Game, twoGamepads)
	table.Step(pad(0, 0))
	waitForGo(table)
	table.Step(ui.Event{Kind: ui.KeyDown, Key: "KeyD"})
	table.Step(ui.Event{Kind: ui.KeyUp, Key: "KeyD"})
	if held := heldBy(table, 1); held != (sim.Point{}) {
		t.Errorf("%v is still held", held)
	}
	table.Step(ui.Event{Kind: ui.KeyDown, Key: "KeyA"})
	if heldBy(table, 1).X != -1 {
		t.Error("the keys do not have the seat")
	}
}

func TestEachGamepadKeepsWhatItHoldsAsPlayResumes(t *testing.T) {
	table := togethertest.Begin(t, chase.Game, twoGamepads)
	waitForGo(table)
	table.Step(pad(0, padStart), pad(0, 0), pad(0, padStart), pad(0, 0))
	table.Step(pad(0, padLeft), pad(1, padLeft), pad(1, 0))
	table.Wait(1.6)
	if heldBy(table, 0).X != -1 || heldBy(table, 1).X != 0 {
		t.Errorf("the seats hold %v and %v", heldBy(table, 0), heldBy(table, 1))
	}
}

func TestARematchFollowsTheGameSpeed(t *testing.T) {
	table := togethertest.Begin(t, snake.Game, []sim.Player{togethertest.Touch, togethertest.Touch}, "rounds", "1")
	table.Rate = 10
	table.Data.SetPref(userdata.OptionKey("snake", sim.Speed.Key), "50")
	table.Until("Rematch")
	table.Tap("Rematch")
	table.Until("Arena")
	options := table.Saved().Run().Options
	if options.Get(sim.Speed.Key) != "50" || options.Get("rounds") != "1" {
		t.Errorf("the options are %v", options)
	}
}
