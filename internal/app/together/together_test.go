package together_test

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// windows are a small phone, a tall one, a laptop, a tablet and a phone on its side.
var windows = [][2]float64{{320, 480}, {390, 844}, {1366, 768}, {1024, 768}, {844, 390}}

func inspect(table *togethertest.Table) {
	table.T.Helper()
	before := table.Frame.Viewport
	for _, window := range windows {
		table.Frame.Viewport = ui.Fit(window[0], window[1])
		table.Step()
		table.Inspect()
	}
	table.Frame.Viewport = before
	table.Step()
}

func duel(table *togethertest.Table) *rules.Duel { return table.State().(*rules.Duel) }

func waitForGo(table *togethertest.Table) {
	for table.State().Status().Countdown {
		table.Step()
	}
}

func controlOf(table *togethertest.Table, name, value string) ui.Control {
	table.T.Helper()
	i := slices.IndexFunc(table.Scene.Controls, func(c ui.Control) bool { return c.Name == name && c.Value == value })
	if i < 0 {
		table.T.Fatalf("no %q for %q among %q", name, value, table.Names())
	}
	return table.Scene.Controls[i]
}

func tapSeat(table *togethertest.Table, name, seat string) {
	table.Wait(ui.SettleSeconds)
	table.Step(uitest.Touch(controlOf(table, name, seat).Box.Center())...)
}

func pad(index, buttons int) ui.Event {
	return ui.Event{Kind: ui.PadChanged, Device: ui.Gamepad(index), Buttons: buttons}
}

const padA, padB, padUp, padRight, padLeft = 1 << 0, 1 << 1, 1 << 12, 1 << 15, 1 << 14

func TestFourPressesLeadFromHomeToARoundForTwo(t *testing.T) {
	for name, presses := range map[string]func(*togethertest.Table){
		"touch": func(table *togethertest.Table) {
			tapSeat(table, "Join", "Seat 1")
			tapSeat(table, "Join", "Seat 2")
			table.Tap("Snake")
		},
		"keys": func(table *togethertest.Table) { table.Press("KeyW", "ArrowUp", "Enter") },
		"gamepads": func(table *togethertest.Table) {
			table.Step(pad(0, padA), pad(1, padA), pad(0, 0), pad(1, 0), pad(1, padA))
		},
		"a robot": func(table *togethertest.Table) {
			table.Press("Space")
			table.Tap("Add a robot", "Snake")
		},
	} {
		t.Run(name, func(t *testing.T) {
			table := togethertest.Open(t, games.All...)
			table.Tap("Together")
			presses(table)
			table.Until("Arena")
			seats := table.Round.Seats()
			if len(seats) != 2 || seats[0].Label != table.Data.Profile().Name || seats[0].Shape == seats[1].Shape {
				t.Errorf("the seats are %+v", seats)
			}
		})
	}
}

func TestAGameNeedsTwoSeats(t *testing.T) {
	table := togethertest.Open(t, games.All...)
	table.Tap("Together", "Join", "Snake")
	table.Expect("Take two seats first, or add a robot")
}

func TestEachSeatSteersItsOwnSnake(t *testing.T) {
	players := []sim.Player{togethertest.WASD, togethertest.Touch, togethertest.Gamepad(0), togethertest.Gamepad(1)}
	table := togethertest.Begin(t, snake.Game, players)
	waitForGo(table)
	keys := []ui.Key{"KeyW", "KeyD", "KeyS", "KeyA"}
	buttons := []int{padUp, padRight, 1 << 13, padLeft}
	var want []sim.Direction
	for _, rival := range duel(table).Rivals {
		want = append(want, rival.Heading.Turned(1))
	}
	table.Step(
		ui.Event{Kind: ui.KeyDown, Key: keys[want[0]]},
		ui.Event{Kind: ui.PointerDown, Pointer: 7, At: controlOf(table, "Right", "Player 2").Box.Center()},
		pad(0, buttons[want[2]]|padB),
		pad(1, buttons[want[3]]),
	)
	table.Press("ArrowUp", "ArrowLeft", "Enter") // These are nobody's.
	for seat, rival := range duel(table).Rivals {
		if rival.Course() != want[seat] {
			t.Errorf("seat %d heads %s, want %s", seat+1, rival.Course(), want[seat])
		}
	}
	table.Expect("Arena")
}

func TestControlsFacePlayersAtOppositeEnds(t *testing.T) {
	table := togethertest.Begin(t, snake.Game, []sim.Player{togethertest.Touch, togethertest.Touch})
	fromLeftToRight := func(player string) ui.Point {
		return controlOf(table, "Right", player).Box.Center().Sub(controlOf(table, "Left", player).Box.Center())
	}
	if fromLeftToRight("Player 1").X <= 0 || fromLeftToRight("Player 2").X >= 0 {
		t.Error("upright, the player at the top has Right on the screen's left")
	}
	table.Frame.Viewport = ui.Fit(1024, 768)
	table.Step()
	if fromLeftToRight("Player 1").Y <= 0 || fromLeftToRight("Player 2").Y >= 0 {
		t.Error("on its side, the player at the left end has Right at the screen's bottom")
	}
}

func TestAGamepadThatDropsOutPausesAndAnotherTakesItsSeat(t *testing.T) {
	table := togethertest.Begin(t, snake.Game, []sim.Player{togethertest.Gamepad(0), togethertest.Gamepad(1)})
	table.Step(pad(0, 0), pad(1, 0))
	waitForGo(table)
	table.Step(ui.Event{Kind: ui.PadGone, Device: ui.Gamepad(1)})
	table.Wait(0.5)
	if !slices.ContainsFunc(
		table.Names(),
		func(name string) bool { return strings.HasPrefix(name, "Player 2 has no gamepad") },
	) {
		t.Fatalf("the screen has %q", table.Names())
	}
	inspect(table)
	table.Tap("Resume")
	table.Wait(1.6)
	rival := &duel(table).Rivals[1]
	want := rival.Heading.Turned(1)
	table.Step(pad(2, []int{padUp, padRight, 1 << 13, padLeft}[want]))
	if rival.Course() != want {
		t.Error("the new gamepad does not steer the second seat")
	}
}

func TestAMatchSurvivesAKillAndSetsNoBest(t *testing.T) {
	table := togethertest.Begin(t, snake.Game, []sim.Player{togethertest.Arrows, togethertest.Robot}, "rounds", "1")
	table.Wait(12)
	played, _ := table.Round.Ticks()

	again := table.Relaunch()
	if saved := again.Saved().Run(); saved.Ticks < played-sim.TicksPerSecond || len(saved.Moves) == 0 {
		t.Fatalf("%d of %d ticks and %d moves were saved", saved.Ticks, played, len(saved.Moves))
	}
	again.Rate = 10
	again.Tap("Together", "Continue")
	again.Until("Robot 2 wins!")
	stored := must.Get(again.Disk.Dump())(t)
	if len(stored.Results) != 1 || stored.Results[0].Board != "" || again.Data.HighScore() != 0 {
		t.Fatalf("stored %+v", stored.Results)
	}
	verified := must.Get(games.Playable.Rulebook().Replay(stored.Results[0].File))(t)
	scores := match.Scores(verified.State().(*match.State).Standings())
	if !verified.Status().Over || scores[1] <= scores[0] {
		t.Errorf("it verifies to %v", scores)
	}
	again.Wait(2)
	again.Tap("Watch")
	again.Until("Position")
	again.Wait(8)
	again.Inspect()
	again.ExpectNo("Challenge")
	again.Tap("Back", "Rematch")
	again.Until("Arena")
}

func TestStartingAnotherMatchAsksFirst(t *testing.T) {
	table := togethertest.Open(t, games.All...)
	table.Tap("Together", "Join", "Add a robot", "Snake")
	table.Wait(8)
	table.Tap("Back")
	table.Wait(0.5)
	inspect(table)
	table.Tap("Snake", "Keep it", "Continue")
	table.Until("Arena")
	if duel(table).TicksLeft == rules.DuelTicks {
		t.Error("the match began again")
	}
}

func TestASeatCanBeAGuestAProfileOrHaveHelp(t *testing.T) {
	table := togethertest.Open(t, games.All...)
	name := table.Data.Profile().Name
	table.Tap("Together", "Join", name, "Playing as", "Lots", "OK", "Join", "Player 2", "Playing as", "OK")
	table.Tap("Add a robot", "Robot 3", "Hard", "OK", "Add a robot", "Robot 4", "Leave seat", "Snake")
	table.Until("Arena")
	var got []sim.Player
	for _, seat := range table.Round.Seats() {
		got = append(got, seat.Player)
	}
	want := []sim.Player{{Help: 2, Corner: got[0].Corner}, {Name: name, Corner: 1}, {Robot: sim.Hard, Corner: 2}}
	if !slices.Equal(got, want) {
		t.Errorf("the players are %+v", got)
	}
}

func TestEveryScreenOfAMatchFitsAndIsInTheCatalogue(t *testing.T) {
	tour := func(table *togethertest.Table, look func()) {
		table.Rate = 20
		step := func(seconds float64) {
			table.Wait(seconds)
			look()
		}
		table.Tap("Together")
		step(1)
		table.Tap("Join", "Join")
		step(1)
		table.Tap("Snake")
		step(1)
		step(5)
		table.Tap("Back", "Add a robot")
		table.Press("KeyI")
		step(1)
		table.Tap("Player 2")
		step(1)
		table.Tap("OK", "Robot 3")
		step(1)
		table.Tap("OK", "Snake")
		if table.Has("Start over") {
			table.Tap("Start over")
		}
		step(2.8)
		table.Tap("Pause", "How to play")
		step(1)
		table.Tap("Back", "Resume")
		table.Until("Round 2 of 3 · Snake")
		step(2)
		table.Until("Rematch")
		step(4)
	}
	t.Run("layout", func(t *testing.T) {
		table := togethertest.Open(t, games.All...)
		tour(table, func() { inspect(table) })
	})
	t.Run("catalogue", func(t *testing.T) {
		apptest.UsePseudoLanguage(t)
		tour(togethertest.Open(t, games.All...), func() {})
	})
}
