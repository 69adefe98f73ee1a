package gameboi_test

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// table plays a match of GameBoi by touch.
type table struct{ *togethertest.Table }

func beginMatch(t *testing.T, players ...sim.Player) table {
	m := table{togethertest.Begin(t, gameboi.Game, players, "rounds", "1")}
	m.Rate = 20
	return m
}

func (m table) round() *rules.Round { return m.State().(*rules.Round) }

func (m table) pattern() []rules.Colour {
	return m.round().Turns[m.round().Index()].Level.(*rules.Colours).Pattern
}

// look lets the screen settle, and checks it.
func (m table) look() {
	m.T.Helper()
	m.Wait(0.8)
	inspectEverywhere(m.Arcade)
}

func TestTwoPeopleAndTwoRobotsPassTheDeviceThroughARound(t *testing.T) {
	apptest.UsePseudoLanguage(t)
	m := beginMatch(t, sim.Player{Name: "A"}, togethertest.Robot, sim.Player{Name: "B", Help: 2}, togethertest.Robot)
	m.Wait(5)
	for _, name := range []string{"A", "B"} {
		m.Until("Pass to " + name)
		m.ExpectNo("Answer")
		m.look()
		m.Tap("Ready")
		answerSum(m.Arcade, 1)
		m.look()
		answerSum(m.Arcade, 0)
		answerSum(m.Arcade, 0)
		m.Wait(2)
		m.ExpectNo("Answer") // It is a robot's turn.
		m.Type("1")
		m.Expect("Your answer: empty")
	}
	for _, name := range []string{"A", "B"} {
		m.Until("Pass to " + name)
		m.look()
		m.Tap("Ready")
		m.Until("Submit")
		m.look()
		m.Tap(gameboitest.Entry(m.pattern()[:4]...).Controls...)
		m.look()
	}
	for _, name := range []string{"A", "B"} {
		m.Until("Pass to " + name)
		m.look()
		m.Tap("Ready")
		m.look()
		m.Announced = nil
		m.Tap("Paper")
		if strings.Contains(strings.Join(m.Announced, " "), "Paper") {
			t.Errorf("the sign is given away: %q", m.Announced)
		}
	}
	m.Wait(2.5)
	m.look()
	if !slices.ContainsFunc(m.Names(), func(name string) bool { return strings.HasPrefix(name, "A: Paper") }) {
		t.Errorf("the signs are not shown: %q", m.Names())
	}
	scores := match.Scores(m.round().Standings())
	if scores[0]-m.round().PointsForSign(0) != 10+8 || scores[2]-m.round().PointsForSign(2) != 10+15 {
		t.Errorf("the scores are %v", scores)
	}
	m.Until("Rematch")
}

func TestKeysPlayATurnAndAPauseHoldsItsFlash(t *testing.T) {
	m := beginMatch(t, togethertest.WASD, togethertest.Robot)
	m.Until("Ready")
	m.Press("Enter")
	for range rules.SumsPerTurn {
		m.Type("1")
		m.Press("Enter")
		m.Wait(0.3)
	}
	m.Wait(3)
	if seconds := m.Until("Ready"); seconds > 7 {
		t.Errorf("a robot's sums took %.1f seconds", seconds)
	}
	m.Press("Enter")
	m.Wait(1.5)
	m.Step(ui.Event{Kind: ui.FocusLost})
	m.Announced = nil
	m.Wait(8)
	if strings.Contains(strings.Join(m.Announced, " "), "4, ") {
		t.Errorf("the flash went on during a pause: %q", m.Announced)
	}
	m.Tap("Resume")
	m.Until("Submit")
}

func TestAKillDuringAFlashInAMatchAsksForThePlayerAndDealsANewPattern(t *testing.T) {
	m := beginMatch(t, sim.Player{Name: "A"}, togethertest.Robot)
	m.Until("Ready")
	m.Tap("Ready")
	for range rules.SumsPerTurn {
		answerSum(m.Arcade, 0)
	}
	m.Until("Ready")
	m.Tap("Ready")
	m.Wait(3)
	glimpsed := slices.Clone(m.pattern())

	m.Arcade = m.Relaunch()
	m.App.Follow("gameboi-match")
	m.Step()
	m.Tap("Continue")
	m.Until("Your turn, A")
	m.Until("Ready")
	m.Tap("Ready")
	m.Until("Submit")
	if slices.Equal(m.pattern(), glimpsed) || m.round().Standings()[0].Score != 15 {
		t.Errorf("%v was flashed again, or the standings are %v", glimpsed, m.round().Standings())
	}
}
