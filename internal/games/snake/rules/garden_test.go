package rules_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

func TestClassicGrowsByOneForEachAppleAndItsTailFollows(t *testing.T) {
	session := gametest.Start(t, rules.ClassicVersions[0], 1)
	g := session.State().(*rules.Garden)
	tip, pace := g.Body[0], g.Pace
	for g.Eaten == 0 {
		session.Tick()
	}
	if len(g.Body) != 4 || slices.Contains(g.Body, tip) || g.Pace <= pace || session.Status().Score != 10 {
		t.Errorf("after an apple: body %v, pace %d, %+v", g.Body, g.Pace, session.Status())
	}
	for session.Tick() {
	}
	if !g.Crashed || g.Head().X != g.Level.Width-2 {
		t.Errorf("it did not end at the wall: %v", g.Body)
	}
}

func TestClassicMayChaseTheTipOfItsTailButNotBiteTheRest(t *testing.T) {
	for apples, crashes := range map[int]bool{1: false, 2: true} {
		session := gametest.Start(t, rules.ClassicVersions[0], 1)
		g := session.State().(*rules.Garden)
		for g.Eaten < apples {
			g.Apple = g.Head().Add(sim.Right.Step())
			session.Tick()
		}
		g.Apple = sim.Point{X: 1, Y: 1}
		for range 4 {
			must.Do(t, session.Apply(rules.TurnLeft()))
		}
		for len(g.Turns) > 0 && !g.Crashed {
			session.Tick()
		}
		if g.Crashed != crashes {
			t.Errorf("a tight circle with %d cells: crashed is %v", len(g.Body), g.Crashed)
		}
	}
}

func TestALittleSnakeWaitsAtAWallAndAlwaysEndsByWinning(t *testing.T) {
	for seed := range uint64(20) {
		session := gametest.Start(t, rules.LittleVersions[0], seed)
		for range 60 * sim.TicksPerSecond {
			session.Tick()
		}
		if session.Status().Over {
			t.Fatal("it ended while nobody was playing")
		}
		snaketest.Graze(session, snaketest.TowardsApple)
		if status := session.Status(); !status.Won || status.Score != rules.LittleGoal {
			t.Errorf("seed %d: %+v", seed, status)
		}
	}
}
