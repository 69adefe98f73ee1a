package rules_test

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var current = rules.Versions[len(rules.Versions)-1]

const openRoom = `
###########
#.........#
#.........#
....*......
#.........#
#....#....#
###########`

type play struct {
	*run.Session
	*rules.State
	t *testing.T
}

// enter starts a run in the open room and waits out the countdown.
func enter(t *testing.T, settings ...sim.Setting) play {
	session := must.Get(run.Start(current, run.Header{Content: strings.TrimSpace(openRoom), Options: settings}))(t)
	p := play{session, session.State().(*rules.State), t}
	p.skipCountdown()
	return p
}

func (p play) skipCountdown() {
	for p.Countdown > 0 {
		p.Session.Tick()
	}
}

// step plays until the snake has moved n times, crashed or left, and returns
// the ticks that took.
func (p play) step(n int) (ticks int) {
	for goal := len(p.Trail) + n; len(p.Trail) < goal && p.Countdown == 0 && p.Session.Tick(); {
		ticks++
	}
	return ticks
}

func (p play) send(inputs ...sim.Input) {
	p.t.Helper()
	for _, in := range inputs {
		if err := p.Session.Apply(in); err != nil {
			p.t.Fatal(err)
		}
	}
}

func (p play) expectHead(x, y int, heading sim.Direction) {
	p.t.Helper()
	if p.Head() != (sim.Point{X: x, Y: y}) || p.Heading != heading {
		p.t.Fatalf("head at %v heading %v, want {%d %d} heading %v", p.Head(), p.Heading, x, y, heading)
	}
}

func (p play) expectStatus(score, lives int) {
	p.t.Helper()
	if want := (sim.Status{Score: score, Lives: lives, Over: lives == 0, Countdown: p.Countdown > 0}); p.Session.Status() != want {
		p.t.Fatalf("status %+v, want %+v", p.Session.Status(), want)
	}
}

func TestStartsInTheLeftGapWithThreeLives(t *testing.T) {
	p := enter(t)
	p.expectStatus(0, 3)
	p.expectHead(0, 3, sim.Right)
}

func TestAdvancesAtAFixedPaceAndLeavesItsTail(t *testing.T) {
	p := enter(t)
	first := p.step(1)
	for range 5 {
		if ticks := p.step(1); ticks != first {
			t.Fatalf("steps took %d and %d ticks", first, ticks)
		}
	}
	if row := p.Field.Rows()[3]; row != "oooooo@...." {
		t.Errorf("the row is %q", row)
	}
}

func TestSlowerSpeedsTakeLongerOverTheSameSteps(t *testing.T) {
	for speed, want := range map[string]int{"100": 90, "75": 120, "50": 180} {
		if ticks := enter(t, sim.Setting{Key: "speed", Value: speed}).step(6); ticks != want {
			t.Errorf("six steps at speed %s took %d ticks, want %d", speed, ticks, want)
		}
	}
}

func TestLeftAndRightTurnAQuarter(t *testing.T) {
	p := enter(t)
	p.step(1)
	p.send(rules.TurnLeft())
	p.step(1)
	p.expectHead(1, 2, sim.Up)
	p.send(rules.TurnRight())
	p.step(1)
	p.expectHead(2, 2, sim.Right)
	p.send(rules.TurnRight())
	p.step(1)
	p.expectHead(2, 3, sim.Down)
}

func TestTheReverseOfTheHeadingIsIgnored(t *testing.T) {
	p := enter(t)
	p.step(1)
	p.send(rules.Steer(sim.Left), rules.Steer(sim.Right))
	p.step(1)
	p.expectHead(2, 3, sim.Right)
}

func TestTwoQuickTurnsLandOnTwoSteps(t *testing.T) {
	p := enter(t)
	p.step(3)
	p.send(rules.Steer(sim.Up), rules.Steer(sim.Left))
	p.step(1)
	p.expectHead(3, 2, sim.Up)
	p.step(1)
	p.expectHead(2, 2, sim.Left)
	p.expectStatus(0, 3)
}

func TestAFifthWaitingTurnIsRefused(t *testing.T) {
	p := enter(t)
	p.send(rules.TurnLeft(), rules.TurnRight(), rules.TurnLeft(), rules.TurnRight())
	if p.Session.Apply(rules.TurnLeft()) == nil {
		t.Error("it was accepted")
	}
}

func TestACrashCostsALifeAndRestartsTheLevel(t *testing.T) {
	left, right := rules.TurnLeft(), rules.TurnRight()
	for name, c := range map[string]struct {
		straight int
		turns    []sim.Input
		hit      sim.Point
	}{
		"an inner wall":       {5, []sim.Input{right}, sim.Point{X: 5, Y: 5}},
		"the outer wall":      {2, []sim.Input{left}, sim.Point{X: 2, Y: 0}},
		"the side of the gap": {0, []sim.Input{left}, sim.Point{X: 0, Y: 2}},
		"the tail":            {3, []sim.Input{left, left, left}, sim.Point{X: 2, Y: 3}},
	} {
		t.Run(name, func(t *testing.T) {
			p := enter(t)
			p.step(c.straight)
			p.send(c.turns...)
			p.step(9)
			cues := p.TakeCues()
			if last := cues[len(cues)-1]; last.Name != rules.CueCrash || last.At != c.hit {
				t.Errorf("the last cue is %+v", last)
			}
			p.expectStatus(0, 2)
			p.expectHead(0, 3, sim.Right)
			if p.Number != 1 || p.Countdown == 0 || len(p.Field.Find(rules.Tail)) > 0 ||
				len(p.Field.Find(rules.Gem)) != 1 {
				t.Errorf("not restarted: %+v", p.Visible())
			}
		})
	}
}

func TestATurnDuringTheCountdownCannotCostALife(t *testing.T) {
	session := gametest.Start(t, current, 1)
	if session.Apply(rules.TurnLeft()) == nil {
		t.Error("it was accepted")
	}
}

func TestTheExitScoresAndStartsTheNextLevel(t *testing.T) {
	p := enter(t)
	p.step(9)
	p.expectStatus(50, 3)
	p.step(1)
	p.expectStatus(150, 3)
	p.expectHead(0, 3, sim.Right)
	if p.Number != 2 || p.Countdown == 0 {
		t.Errorf("after the exit: %+v", p.Visible())
	}
}

func TestACrashForfeitsOnlyThatLevelsGems(t *testing.T) {
	p := enter(t)
	p.step(10)
	p.skipCountdown()
	p.step(4)
	p.expectStatus(200, 3)
	p.send(rules.TurnLeft())
	p.step(9)
	p.expectStatus(150, 2)
}

func TestTheThirdCrashEndsTheRun(t *testing.T) {
	p := enter(t)
	for range 3 {
		p.skipCountdown()
		p.step(4)
		p.send(rules.TurnLeft())
		p.step(9)
	}
	p.expectStatus(0, 0)
}

// shipped plays through the levels and returns each as it was met.
func shipped(t *testing.T, seed uint64, count int) (levels []*rules.Level, paces []int) {
	session := gametest.Start(t, current, seed)
	state := session.State().(*rules.State)
	var pilot snaketest.Pilot
	for range count {
		level, banked := state.Level, state.BankedGems
		levels, paces = append(levels, level), append(paces, state.Pace)
		if snaketest.WithGems(level) == nil {
			t.Fatalf("no route takes every gem of %s", level.Name)
		}
		pilot.ClearLevels(session, 1)
		if session.Status().Lives != 3 || state.BankedGems-banked != len(level.Find(rules.Gem)) {
			t.Fatalf("%s was not cleared with all its gems", level.Name)
		}
	}
	return levels, paces
}

func TestTwelveDistinctLevelsCanBeClearedWithAllTheirGems(t *testing.T) {
	levels, _ := shipped(t, 1, 24)
	seen := map[string]bool{}
	for i, level := range levels[:12] {
		seen[level.String()] = true
		if levels[i+12].String() != level.String() {
			t.Errorf("level %d is not level %d come round again", i+13, i+1)
		}
	}
	if len(seen) != 12 {
		t.Errorf("%d distinct levels", len(seen))
	}
}

func TestEachGroupOfLevelsHasLongerWaysOut(t *testing.T) {
	levels, _ := shipped(t, 2, 12)
	var lengths []int
	for group := range slices.Chunk(levels, 4) {
		total := 0
		for _, level := range group {
			total += len(snaketest.Shortest(level, level.Entrance, level.Exit))
		}
		lengths = append(lengths, total)
	}
	if !slices.IsSorted(lengths) {
		t.Errorf("the groups' shortest routes total %v", lengths)
	}
}

func TestGemsLieOffTheDirectPath(t *testing.T) {
	levels, _ := shipped(t, 3, 12)
	for _, level := range levels {
		steps := func(from, to sim.Point) int { return len(snaketest.Shortest(level, from, to)) - 1 }
		gems := level.Find(rules.Gem)
		if len(gems) < 3 {
			t.Errorf("%s has %d gems", level.Name, len(gems))
		}
		for _, gem := range gems {
			if steps(level.Entrance, gem)+steps(gem, level.Exit) == steps(level.Entrance, level.Exit) {
				t.Errorf("%s: the gem at %v is on a shortest route", level.Name, gem)
			}
		}
	}
}

func TestThePaceKeepsRisingPastHumanPlay(t *testing.T) {
	_, paces := shipped(t, 4, 48)
	if !slices.IsSorted(paces) || len(slices.Compact(slices.Clone(paces))) != len(paces) {
		t.Errorf("the paces are %v", paces)
	}
	if milliseconds := 1000 * rules.StepLength / sim.TicksPerSecond / paces[47]; milliseconds > 50 {
		t.Errorf("a step of level 48 still takes %d ms", milliseconds)
	}
}

func TestTheSeedTurnsSomeLevelsOver(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(20) {
		seen[gametest.Start(t, current, seed).State().(*rules.State).Level.String()] = true
	}
	if len(seen) != 2 {
		t.Errorf("level 1 came in %d forms, want 2", len(seen))
	}
}

func TestARunThatNeverCrashesEndsAtTwoHours(t *testing.T) {
	p := enter(t)
	for p.Session.Tick() {
	}
	status := p.Session.Status()
	if !status.Over || status.Lives != 3 || status.Score <= 0 || p.Run().Ticks != 2*60*60*60 {
		t.Errorf("ended at tick %d with %+v", p.Run().Ticks, status)
	}
}
