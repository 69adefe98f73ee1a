package rules_test

import (
	"flag"
	"slices"
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/run"
)

var seeds = flag.Int("seeds", 9, "how many runs each simulated player makes")

// medians plays the default game on one seed after another. It passes over runs
// that last less than some seconds.
func medians(t *testing.T, name string, atLeast int, player func(seed uint64) chasetest.Player) (seconds, score int) {
	var times, scores []int
	for seed := uint64(0); len(times) < *seeds; seed++ {
		g := start(t, seed)
		chasetest.Play(g.Session, player(seed), run.MaxTicks)
		if lasted := g.s.Clock / rules.Second; lasted >= atLeast {
			times, scores = append(times, lasted), append(scores, g.Status().Score)
		}
	}
	slices.Sort(times)
	slices.Sort(scores)
	n := len(times)
	t.Logf("%-16s %3d s (%d to %d), %4d points", name, times[n/2], times[0], times[n-1], scores[n/2])
	return times[n/2], scores[n/2]
}

func TestSkillPaysAndNoRoutineDoes(t *testing.T) {
	noviceTime, noviceScore := medians(t, "novice", 0, chasetest.Novice)
	if noviceTime < 30 || noviceTime > 90 {
		t.Errorf("a novice lasts %d s", noviceTime)
	}
	if seconds, score := medians(t, "expert", 0, chasetest.Expert); seconds < 120 || seconds > 360 || score < 3*noviceScore {
		t.Errorf("an expert lasts %d s and scores %d", seconds, score)
	}
	if seconds, _ := medians(t, "standing still", 0, func(uint64) chasetest.Player { return chasetest.StandStill }); seconds > noviceTime {
		t.Errorf("standing still lasts %d s", seconds)
	}
	// A blind lap mostly runs into the first crowd, which would flatter the rules.
	const firstLap = 10
	for name, lap := range map[string]struct{ inset, cut int }{
		"hugging walls": {0, 0}, "wide circles": {0, 30}, "tighter circles": {12, 24},
	} {
		seconds, score := medians(t, name, firstLap, func(uint64) chasetest.Player { return chasetest.Lap(lap.inset, lap.cut) })
		if 2*seconds > 3*noviceTime || 2*score > 3*noviceScore {
			t.Errorf("%s lasts %d s and scores %d", name, seconds, score)
		}
	}
}
