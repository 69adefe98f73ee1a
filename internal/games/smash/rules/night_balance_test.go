package rules_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

func startNight(t *testing.T, stage int, seed uint64) *run.Session {
	return gametest.Start(t, rules.NightsVersions[0], seed, sim.StageKey, strconv.Itoa(stage))
}

// record is how a player fared on one night.
type record struct {
	// earned is the percentage of runs that had at least one, two and three stars.
	earned [sim.MostStars]int
	// points is the median.
	points int
}

func (r record) stars() int { return r.earned[0] + r.earned[1] + r.earned[2] }

func (r record) String() string {
	return fmt.Sprintf("%d / %d / %d", r.earned[0], r.earned[1], r.earned[2])
}

// recordOf plays a night on the seeds from 0. The number of runs must divide 100.
func recordOf(t *testing.T, skill smashtest.Skill, stage, runs int) record {
	var r record
	var points []int
	for seed := range uint64(runs) {
		session := startNight(t, stage, seed)
		must.Do(t, skill.PlayNight(session))
		for star := range sim.StarsOf(session.Status().Score) {
			r.earned[star] += 100 / runs
		}
		points = append(points, session.State().(*rules.Night).Points)
	}
	slices.Sort(points)
	r.points = points[runs/2]
	return r
}

func TestEachParIsNineTenthsOfTheExpertsPoints(t *testing.T) {
	for i, plan := range rules.Plans {
		expert := recordOf(t, smashtest.NightExpert, i+1, 20)
		want := expert.points * 9 / 10
		if plan.Par != want {
			t.Errorf("night %d has a par of %d, want %d", i+1, plan.Par, want)
		}
		if expert.earned[2] < 90 {
			t.Errorf("the expert earns every star of night %d in only %d%% of runs", i+1, expert.earned[2])
		}
	}
}

// The long form logs the rows of docs/contributing/difficulty.md.
func TestNightsAskForMoreSkillThroughEachWorldWithNoWall(t *testing.T) {
	// slack is how many stars in a hundred runs luck may account for.
	runs, slack := 20, 40
	if tooltest.Soak {
		runs, slack = 100, 0
	}
	lastStars := 0
	for i, plan := range rules.Plans {
		stage := i + 1
		novice := recordOf(t, smashtest.NightNovice, stage, runs)
		regular := recordOf(t, smashtest.NightRegular, stage, runs)
		if tooltest.Soak {
			expert := recordOf(t, smashtest.NightExpert, stage, runs)
			t.Logf("| %d | %d | %v | %v | %v |", stage, plan.Par, novice, regular, expert)
		}
		stars := novice.stars() + regular.stars()
		opensWorld := i%rules.NightsPerWorld == 0
		if !opensWorld && stars > lastStars+slack {
			t.Errorf("night %d gives %d stars, and the night before only %d", stage, stars, lastStars)
		}
		lastStars = stars
		if regular.earned[0] < 70 || stage <= rules.NightsPerWorld && novice.earned[0] < 70 {
			t.Errorf("night %d is a wall: the novice has %v, and the regular %v", stage, novice, regular)
		}
		if stage >= len(rules.Plans)-1 && novice.earned[2]+regular.earned[2] > 0 {
			t.Errorf("the last star of night %d does not need the expert", stage)
		}
	}
}

func TestNoNightAfterTheFirstIsClearedWithoutLooking(t *testing.T) {
	for stage := 2; stage <= len(rules.Plans); stage++ {
		for _, player := range []smashtest.Player{smashtest.Masher(), smashtest.Sweeper()} {
			session := startNight(t, stage, 1)
			must.Do(t, smashtest.PlayBlind(session, player))
			status := session.Status()
			if !status.Over || status.Won {
				t.Errorf("night %d ended with %+v", stage, status)
			}
		}
	}
}
