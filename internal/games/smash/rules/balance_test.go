package rules_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// spread is the 5th percentile, the median and the 95th.
type spread struct{ low, median, high int }

func spreadOf(values []int) spread {
	slices.Sort(values)
	n := len(values)
	return spread{values[n/20], values[n/2], values[n-1-n/20]}
}

// measure plays seeds from 0 to their end, and logs the figures that
// docs/smash.md gives.
func measure(t *testing.T, name string, newPlayer func() smashtest.Player, seeds uint64, speed string) (seconds, score spread) {
	var lengths, scores []int
	for seed := range seeds {
		session := gametest.Start(t, current, seed, "speed", speed)
		if err := smashtest.Play(session, newPlayer(), run.MaxTicks); err != nil || session.Status().Lives > 0 {
			t.Fatalf("%s, seed %d: stopped at %+v: %v", name, seed, session.Status(), err)
		}
		lengths, scores = append(lengths, session.Run().Ticks/sim.TicksPerSecond), append(scores, session.Status().Score)
	}
	seconds, score = spreadOf(lengths), spreadOf(scores)
	t.Logf("%s at speed %s: seconds %v, score %v", name, speed, seconds, score)
	return seconds, score
}

func TestSkillPaysAndMashingDoesNot(t *testing.T) {
	noviceSeconds, noviceScore := measure(t, "novice", smashtest.Novice, 100, "100")
	expertSeconds, expertScore := measure(t, "expert", smashtest.Expert, 100, "100")
	if noviceSeconds.low < 30 || noviceSeconds.high > 90 {
		t.Errorf("a novice lasts %v seconds", noviceSeconds)
	}
	if expertSeconds.low < 120 || expertSeconds.high > 360 || expertScore.median < 3*noviceScore.median {
		t.Errorf("an expert lasts %v seconds and scores %v, against %v", expertSeconds, expertScore, noviceScore)
	}
	for name, player := range map[string]func() smashtest.Player{"masher": smashtest.Masher, "sweeper": smashtest.Sweeper} {
		if _, score := measure(t, name, player, 100, "100"); 2*score.median > noviceScore.median {
			t.Errorf("a %s scores %v, against a novice's %v", name, score, noviceScore)
		}
	}
}

func TestEvenAPerfectPlayerRunsOutOfLives(t *testing.T) {
	for _, speed := range sim.Speed.Choices {
		measure(t, "perfect", smashtest.Perfect, 5, speed)
	}
}
