package chase

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound/soundtest"
	"pocketarcade/internal/tooltest"
	"pocketarcade/internal/ui"
)

func startStage(t *testing.T, stage int) *run.Session {
	return gametest.Start(t, arenasMode.Rules.Current(), 0, sim.StageKey, strconv.Itoa(stage))
}

func goldenStage(stage int) string { return fmt.Sprintf("arenas/stage-%02d", stage) }

// perfectRun returns the stage's golden run.
func perfectRun(t *testing.T, stage int) *run.Session {
	file := must.Get(os.ReadFile("testdata/" + goldenStage(stage) + ".run"))(t)
	return must.Get(arenasMode.Rules.Resume(must.Get(run.Decode(file))(t)))(t)
}

func TestEachStagesGoldenRunIsTheExpertsFirstWithEveryStar(t *testing.T) {
	if !tooltest.Soak {
		t.Skip("the expert is slow to think; make soak runs it")
	}
	for stage := 1; stage <= rules.StageOption.Max; stage++ {
		var session *run.Session
		for seed := range uint64(20) {
			session = startStage(t, stage)
			chasetest.ExpertHunter(seed).Play(session)
			if sim.StarsOf(session.Status().Score) == sim.MostStars {
				break
			}
		}
		gametest.Golden(t, goldenStage(stage), session)
	}
}

func TestEveryStarCanBeEarnedAndParIsNearTheExpertsTime(t *testing.T) {
	if arenasMode.Stages.Count() != rules.StageOption.Max {
		t.Fatalf("the map has %d stages, and the rules %d", arenasMode.Stages.Count(), rules.StageOption.Max)
	}
	for stage := 1; stage <= rules.StageOption.Max; stage++ {
		s := perfectRun(t, stage).State().(*rules.Stage)
		if sim.StarsOf(s.Status().Score) != sim.MostStars || s.Par*rules.Second > s.Clock*8/5 {
			t.Errorf("stage %d: goals %v in %d s, against a par of %d", stage, s.Goals(), s.Clock/rules.Second, s.Par)
		}
	}
}

func TestGoldenLittle(t *testing.T) {
	session := gametest.Start(t, littleMode.Rules.Current(), 1)
	must.Do(t, session.Apply(rules.Move(0, -1)))
	for !session.Status().Over {
		session.Tick()
	}
	gametest.Golden(t, "little/helped", session)
}

func TestTheModesConform(t *testing.T) {
	t.Run("arenas", func(t *testing.T) { gametest.Conform(t, arenasMode, "testdata/arenas") })
	t.Run("little", func(t *testing.T) { gametest.Conform(t, littleMode, "testdata/little") })
}

func TestEachWorldHasATuneOfItsOwnAndEveryCueACleanSound(t *testing.T) {
	for i, w := range worlds {
		soundtest.Check(t, w.Music)
		if w.Music == worlds[(i+1)%len(worlds)].Music {
			t.Errorf("%s shares its tune", w.Name)
		}
	}
	for _, effect := range huntSounds {
		soundtest.Check(t, effect)
	}
}

func TestEveryCreatureOfAHuntFillsItsBox(t *testing.T) {
	expectToFillBox(t, asleepArt)
	for _, pictures := range creatureArt() {
		for _, art := range pictures {
			expectToFillBox(t, art)
		}
	}
}

func TestEachDangerIsShownBeforeItStrikes(t *testing.T) {
	signs := map[int]*ui.Sprite{3: ringArt, 7: ui.NextIcon, 11: embersArt}
	for stage, sign := range signs {
		session := startStage(t, stage)
		spectator := gametest.Watch(arenasMode, session)
		for len(drawn(spectator.Frame(smallPhone), sign)) == 0 && session.Status().Lives == rules.Hearts {
			session.Tick()
		}
		s := session.State().(*rules.Stage)
		isDashing := func(c rules.Creature) bool { return c.Mood == rules.Dashing }
		isBurning := len(drawn(spectator.Frame(smallPhone), fireArt)) > 0
		if s.Hearts < rules.Hearts || isBurning || slices.ContainsFunc(s.Creatures, isDashing) {
			t.Errorf("stage %d struck first", stage)
		}
	}
}
