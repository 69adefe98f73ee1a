package rules_test

import (
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

// parPercent is par as a percentage of the expert's median time. It is then rounded up to a second.
const parPercent = 120

func hunt(t *testing.T, stage int, hunter *chasetest.Hunter) *rules.Stage {
	session := gametest.Start(t, rules.ArenasVersions[0], 0, sim.StageKey, strconv.Itoa(stage))
	hunter.Play(session)
	return session.State().(*rules.Stage)
}

func TestTheNoviceClearsTheFirstWorld(t *testing.T) {
	for stage := 1; stage <= rules.StagesPerWorld; stage++ {
		isCleared := func(seed uint64) bool { return hunt(t, stage, chasetest.NoviceHunter(seed)).IsCleared() }
		if !slices.ContainsFunc([]uint64{0, 1, 2}, isCleared) {
			t.Errorf("the novice did not clear stage %d in three tries", stage)
		}
	}
}

// record is how a player did on a stage. cleared and perfect are percentages of its runs.
type record struct {
	cleared, perfect int
	// clock is the median time of the runs that cleared it.
	clock int
	// heartsLost is for a hundred runs.
	heartsLost int
}

func measure(t *testing.T, stage int, newHunter func(seed uint64) *chasetest.Hunter, runs int) record {
	var clocks []int
	var perfect, heartsLost int
	for seed := range uint64(runs) {
		s := hunt(t, stage, newHunter(seed))
		heartsLost += rules.Hearts - s.Hearts
		if s.IsCleared() {
			clocks = append(clocks, s.Clock)
		}
		if s.Goals().Stars() == sim.MostStars {
			perfect++
		}
	}
	r := record{cleared: 100 * len(clocks) / runs, perfect: 100 * perfect / runs, heartsLost: 100 * heartsLost / runs}
	if len(clocks) > 0 {
		slices.Sort(clocks)
		r.clock = clocks[len(clocks)/2]
	}
	return r
}

// This logs the rows of docs/contributing/difficulty.md.
func TestArenasGetHarderWithNoWallAndParIsTheExperts(t *testing.T) {
	if !tooltest.Soak {
		t.Skip("it takes a minute or two; make soak runs it")
	}
	for world, name := range []string{"garden", "glacier", "volcano"} {
		t.Run(name, func(t *testing.T) {
			before := record{cleared: 100}
			for stage := world*rules.StagesPerWorld + 1; stage <= (world+1)*rules.StagesPerWorld; stage++ {
				before = checkBalance(t, stage, before)
			}
		})
	}
}

// checkBalance is given the novice's record on the stage before, and returns it on this one.
func checkBalance(t *testing.T, stage int, before record) record {
	const noviceRuns, expertRuns = 100, 20
	novice := measure(t, stage, chasetest.NoviceHunter, noviceRuns)
	expert := measure(t, stage, chasetest.ExpertHunter, expertRuns)
	par := expert.clock*parPercent/100/rules.Second + 1
	t.Logf("| %d | %d | %d%% | %.1f | %d | %d%% | %d%% | %d | %d%% |", stage, par,
		novice.cleared, float64(novice.heartsLost)/100, novice.clock/rules.Second, novice.perfect,
		expert.cleared, expert.clock/rules.Second, expert.perfect)

	if rules.Preview(stage).Par != par {
		t.Errorf("stage %d should have a par of %d", stage, par)
	}
	if novice.heartsLost <= before.heartsLost {
		t.Errorf("stage %d costs the novice no more hearts than the one before", stage)
	}
	if before.cleared-novice.cleared > 30 || novice.cleared < 20 || expert.cleared < 85 {
		t.Errorf("stage %d is a wall", stage)
	}
	if stage <= rules.StagesPerWorld && novice.cleared < 70 {
		t.Errorf("stage %d is too hard for the first world", stage)
	}
	if stage > 2*rules.StagesPerWorld && novice.perfect > 2 {
		t.Errorf("the novice earns the last star of stage %d", stage)
	}
	return novice
}
