package rules_test

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

func TestALittleRunIsWonEvenByAChildWhoOnlyMisses(t *testing.T) {
	session := gametest.Start(t, rules.LittleVersions[0], 1)
	little := session.State().(*rules.Little)
	for session.Tick() && !session.Status().Over {
		if !session.Status().Countdown {
			must.Do(t, session.Apply(rules.Tap(sim.Point{Y: rules.Height - 1})))
		}
		if little.Stun > 0 {
			t.Fatal("missing stunned the player")
		}
	}
	if !session.Status().Won || session.Run().Ticks > 2*rules.LittleTicks {
		t.Errorf("it ended after %d ticks with %+v", session.Run().Ticks, session.Status())
	}
	for _, spider := range little.Spiders {
		box := spider.Box()
		if box.Y+box.H != rules.FoodY {
			t.Errorf("a spider waits at %+v", box)
		}
	}
}

func TestAChildWhoPressesOnceInFourSecondsReachesTheGoal(t *testing.T) {
	session := gametest.Start(t, rules.LittleVersions[0], 1)
	little := session.State().(*rules.Little)
	for session.Tick() && !session.Status().Over {
		if session.Run().Ticks%(4*sim.TicksPerSecond) == 0 && len(little.Spiders) > 0 {
			must.Do(t, session.Apply(rules.Tap(little.Spiders[0].Box().Center())))
		}
	}
	status := session.Status()
	if !status.Won || status.Score != rules.LittleGoal || session.Run().Ticks > 60*sim.TicksPerSecond {
		t.Errorf("it ended after %d ticks with %+v", session.Run().Ticks, status)
	}
}
