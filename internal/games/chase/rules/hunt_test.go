package rules

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

// trial is a stage that a test has drawn up, with the cues that it has emitted.
type trial struct {
	*Stage
	cues sim.Cues
}

func setupAt(speed string) sim.Setup {
	return sim.Setup{Options: sim.Settings{{Key: sim.Speed.Key, Value: speed}}}
}

// try begins play on the top rows of a plan of one wave. The rest is bare floor, with a gem in the far corner.
func try(rows ...string) *trial {
	for len(rows) < Rows-1 {
		rows = append(rows, "........ ........")
	}
	plan := strings.Join(append(rows, "........ .......*"), "\n")
	s := &Stage{Hunt: newHunt(plan, setupAt("100")), Par: 10, Hearts: Hearts}
	s.Countdown = 0
	return &trial{Stage: s}
}

// hold holds a direction for some ticks, and returns how far the player went.
func (s *trial) hold(dx, dy, ticks int) sim.Point {
	from := s.Player.Corner()
	_ = s.Apply(Move(dx, dy), &s.cues)
	for i := 0; i < ticks && !s.Status().Over; i++ {
		s.Tick(&s.cues)
	}
	return s.Player.Corner().Sub(from)
}

func (s *trial) heard(name string) bool {
	return slices.ContainsFunc(s.cues, func(cue sim.Cue) bool { return cue.Name == name })
}

func TestEveryPlanIsWellFormed(t *testing.T) {
	plans := slices.Clone(playgrounds[:])
	for _, d := range designs {
		plans = append(plans, d.plan)
	}
	for i, plan := range plans {
		h := newHunt(plan, sim.Setup{})
		panels := len(strings.Fields(h.plan[0]))
		if len(h.plan) != Rows || len(strings.Join(strings.Fields(plan), "")) != Rows*Columns*panels {
			t.Fatalf("plan %d is not whole grids", i)
		}
		for wave := 1; wave < panels; wave++ {
			h.readPanel(wave, func(cell sim.Point, letter byte) {
				if letter != '.' && h.Ground[cell.Y][cell.X].IsSolid() {
					t.Errorf("plan %d, wave %d has %c in the wall at %v", i, wave, letter, cell)
				}
			})
		}
		if slices.ContainsFunc(h.Creatures, func(c Creature) bool { return c.Within(arrivalGap-3, h.Player.Sprite) }) {
			t.Errorf("plan %d starts with a creature beside the player", i)
		}
	}
}

func TestTheGroundDecidesHowFarThePlayerGoes(t *testing.T) {
	for ground, want := range map[string]int{"........": 40, "~~~~~~~~": 20, "..#.....": 18, "..%.....": 18} {
		s := try(ground+" @.......", ground+" ........")
		if got := s.hold(1, 0, 40); got != (sim.Point{X: want}) {
			t.Errorf("on %s the player went %v, want %d across", ground, got, want)
		}
	}
}

func TestThePlayerSlidesOnOverIceAndThenComesToRest(t *testing.T) {
	s := try("======== @.......")
	s.hold(1, 0, 40)
	slide := s.hold(0, 0, 120)
	if slide.X < Size || s.hold(0, 0, 30) != (sim.Point{}) {
		t.Errorf("the player slid %v, or never stopped", slide)
	}
}

func TestTheBriefestPressMovesOneUnitInAHunt(t *testing.T) {
	s := try("........ @.......")
	s.hold(1, 0, 0)
	if got := s.hold(0, 0, 10); got != (sim.Point{X: 1}) {
		t.Errorf("the player went %v", got)
	}
}

func TestThePlayerIsLedIntoAGapThatIsNearlyInLine(t *testing.T) {
	s := try("........ .@......", "#.###### ........")
	s.hold(1, 0, 7)
	if got := s.hold(0, 1, 40); got.Y < 2*TileSize {
		t.Errorf("the player went only %v", got)
	}
}

func TestAWallStopsAChaserButNotAGhost(t *testing.T) {
	for creature, isHurt := range map[string]bool{"r": false, "g": true} {
		s := try("........ @.......", "######## ........", "........ "+creature+".......")
		s.hold(0, 0, 300)
		if s.heard(CueHurt) != isHurt {
			t.Errorf("%s: hurt is %v", creature, !isHurt)
		}
	}
}

func TestASleeperWakesOnlyInsideItsRingAndSoonTires(t *testing.T) {
	s := try("........ z..@....")
	s.hold(-1, 0, 45-Earshot)
	s.hold(0, 0, 120)
	if s.heard(CueWake) {
		t.Fatal("it woke from outside its ring")
	}
	s.hold(-1, 0, 2)
	s.hold(0, 1, 130)
	sleeper := s.Creatures[0]
	if !s.heard(CueWake) || sleeper.Mood != Asleep || sleeper.Y < 2*TileSize || s.Hearts < Hearts {
		t.Errorf("it should have followed, failed to catch up, and dozed off: %+v", sleeper)
	}
}

func TestAChargerKeepsToItsLineAndBreaksABrittleWall(t *testing.T) {
	s := try("......%. c....@..")
	s.hold(0, 0, 100)
	end := s.LineEnd(&s.Creatures[0])
	if !s.heard(CueAim) || s.heard(CueDash) {
		t.Fatal("it is not aiming")
	}
	s.hold(0, 1, 100)
	if s.Creatures[0].Corner() != end || s.Ground[0][6] != Floor || s.Hearts < Hearts {
		t.Errorf("it stopped at %v, want %v with the wall broken and the player safe", s.Creatures[0].Corner(), end)
	}
}

func TestAVentGlowsAndThenBurnsWhatIsOnIt(t *testing.T) {
	s := try("w......w @......z")
	s.hold(0, 0, 160)
	if s.Hearts < Hearts || s.groundSight()[0] != "!......!" {
		t.Fatalf("it should only glow: %s", s.groundSight()[0])
	}
	s.hold(0, 0, 10)
	if s.Hearts != Hearts-1 || s.Creatures[0].Mood != Coming {
		t.Errorf("%d hearts are left, and the sleeper is %s", s.Hearts, moodNames[s.Creatures[0].Mood])
	}
}

func TestEachPickupAnswersATouchInItsOwnWay(t *testing.T) {
	for pickup, cue := range map[string]string{".": CueHurt, "O": CuePop, "F": CueFreeze, "B": CueZap} {
		s := try("........ @" + pickup + "...p..")
		s.hold(1, 0, 100)
		if !s.heard(cue) || s.heard(CueHurt) != (pickup == ".") {
			t.Errorf("with %s the cues were %v", pickup, s.cues)
		}
	}
}

func TestAFreezeStopsEveryCreatureUntilItThaws(t *testing.T) {
	s := try("........ @F.....p")
	s.hold(1, 0, 10)
	at := s.Creatures[0].At
	s.hold(0, 0, 200)
	wasStill := s.Creatures[0].At == at
	s.hold(0, 0, 60)
	if !wasStill || s.Creatures[0].At == at {
		t.Error("it moved while frozen, or never thawed")
	}
}

func TestThreeTouchesLoseAStageAndEarnNoStar(t *testing.T) {
	s := try("........ @..r....")
	s.hold(0, 0, 1000)
	status := s.Status()
	if !status.Over || status.Won || sim.StarsOf(status.Score) != 0 || s.Clock < 2*SafeTime {
		t.Errorf("%+v at %d on the clock", status, s.Clock)
	}
}

func TestALostHeartAndAMissedParEachCostAStar(t *testing.T) {
	for _, c := range []struct {
		hearts, waits int
		want          sim.Goals
	}{
		{Hearts, 0, sim.Goals{true, true, true}},
		{Hearts - 1, 0, sim.Goals{true, false, true}},
		{Hearts, 600, sim.Goals{true, true, false}},
	} {
		s := try("........ .......@")
		s.Hearts = c.hearts
		s.hold(0, 0, c.waits)
		s.hold(0, 1, 200)
		if s.Goals() != c.want || !s.Status().Won || sim.StarsOf(s.Status().Score) != c.want.Stars() {
			t.Errorf("got %v and %+v, want %v", s.Goals(), s.Status(), c.want)
		}
	}
}

func TestANewcomerIsMarkedFirstAndWaitsForThePlayerToLeave(t *testing.T) {
	s := try("........ @.......")
	s.Creatures = []Creature{newCreature(Stalker, s.Player.Corner(), Warning)}
	s.hold(0, 0, 200)
	if len(s.sight().Marks) != 1 || len(s.sight().Enemies) != 0 {
		t.Fatal("it appeared on the player")
	}
	s.hold(1, 0, 40)
	if len(s.sight().Enemies) != 1 {
		t.Error("it never appeared")
	}
}

func TestAScriptSeesEveryKeyOfASoloRunInAStage(t *testing.T) {
	keysOf := func(visible any) (keys map[string]json.RawMessage) {
		must.Do(t, json.Unmarshal(must.Get(json.Marshal(visible))(t), &keys))
		return keys
	}
	stage := keysOf(Preview(1).Visible())
	for key := range keysOf(sight{}) {
		if stage[key] == nil || string(stage[key]) == "null" {
			t.Errorf("a stage has no %s", key)
		}
	}
}

func TestLittleChaseIsWonEvenByStandingStillAndFriendsOnlyBump(t *testing.T) {
	for seed := range uint64(4) {
		setup := setupAt("100")
		setup.Seed = seed
		little := must.Get(newLittle(setup))(t).(*Little)
		var cues sim.Cues
		for tick := 0; tick < 180*sim.TicksPerSecond && !little.Status().Over; tick++ {
			little.Tick(&cues)
		}
		wasBumped := slices.ContainsFunc(cues, func(cue sim.Cue) bool { return cue.Name == CueBump })
		if !little.Status().Won || !wasBumped {
			t.Errorf("seed %d: %+v, bumped %v", seed, little.Status(), wasBumped)
		}
	}
}
