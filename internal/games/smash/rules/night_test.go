package rules

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/sim"
)

// trial is a night of a test's own design, past its countdown.
type trial struct {
	*Night
	t    *testing.T
	cues sim.Cues
}

func newTrial(t *testing.T, leaves []Leaf, waves ...string) *trial {
	plan := &Plan{Pace: 80, Par: 6, Leaves: leaves, Waves: waves}
	night := &Night{Defence: Defence{speed: 100, lives: Lives}, Wave: 1, Plan: plan, rows: plan.rows(1)}
	tr := &trial{Night: night, t: t}
	tr.wait(1)
	return tr
}

func (tr *trial) wait(ticks int) {
	for ; ticks > 0 && !tr.Status().Over; ticks-- {
		tr.Tick(&tr.cues)
	}
}

func (tr *trial) finish() { tr.wait(60 * sim.TicksPerSecond) }

func (tr *trial) first(kind Kind) Creature {
	tr.t.Helper()
	i := slices.IndexFunc(tr.Creatures, func(c Creature) bool { return c.Kind == kind })
	if i < 0 {
		tr.t.Fatalf("there is no %v", kind)
	}
	return tr.Creatures[i]
}

func (tr *trial) tap(kind Kind) {
	tr.t.Helper()
	if err := tr.Apply(Tap(tr.first(kind).Box().Center()), &tr.cues); err != nil {
		tr.t.Fatal(err)
	}
}

func (tr *trial) expect(kinds ...Kind) {
	tr.t.Helper()
	var got []Kind
	for _, creature := range tr.Creatures {
		got = append(got, creature.Kind)
	}
	if !slices.Equal(got, kinds) {
		tr.t.Errorf("the wall has %v, want %v", got, kinds)
	}
}

func TestEveryRowOfEveryPlanIsWellFormed(t *testing.T) {
	for i, plan := range Plans {
		for row := range strings.FieldsSeq(strings.Join(plan.Waves, " ")) {
			places := len(creaturesOf(row)) + strings.Count(row, ".")
			if row != "-" && (len(row) != Lanes || places != Lanes) {
				t.Errorf("night %d has the row %q", i+1, row)
			}
		}
	}
}

func TestANewKindIsBroughtInByItself(t *testing.T) {
	for _, kind := range []Kind{Runner, Ladybird, Helmet, Dropper, Snowflake, Mother, Pepper, Ghost, Queen} {
		i := slices.IndexFunc(Plans[:], func(p Plan) bool { return p.Cast[0] == kind })
		opening := creaturesOf(Plans[i].rows(1)[0])
		if !Introduces(i+1, kind) || len(opening) != 1 || opening[0].Kind != kind {
			t.Errorf("night %d does not open with the first %v, alone", i+1, kind)
		}
	}
}

func TestASpiderScoresMoreTheHigherItIs(t *testing.T) {
	for ticks, want := range map[int]int{0: 3, 100: 2, 220: 1} {
		tr := newTrial(t, nil, "..s..")
		tr.wait(ticks)
		tr.tap(Walker)
		if tr.Points != want {
			t.Errorf("after %d ticks it scored %d, want %d", ticks, tr.Points, want)
		}
	}
}

func TestAWaveWaitsForTheSpidersOfTheLastOne(t *testing.T) {
	tr := newTrial(t, nil, "..s..", "..H..")
	tr.wait(150)
	tr.expect(Walker)
	tr.tap(Walker)
	tr.wait(sim.TicksPerSecond + 1)
	tr.expect(Helmet)
}

func TestTheStarsAreForSurvivingForTheDishesAndForThePar(t *testing.T) {
	for _, c := range []struct {
		row           string
		delay, kills  int
		stars, points int
	}{
		{row: "s...s", kills: 2, stars: 3, points: 6},
		{row: "s...s", delay: 100, kills: 2, stars: 2, points: 4},
		{row: "s.s.s", kills: 2, stars: 2, points: 6},
		{row: "s...s", kills: 0, stars: 1},
		{row: "sssss", kills: 2, stars: 0, points: 6},
	} {
		tr := newTrial(t, nil, c.row)
		tr.wait(c.delay)
		for range c.kills {
			tr.tap(Walker)
		}
		tr.finish()
		status := tr.Status()
		if !status.Over || status.Won != (c.stars > 0) || status.Score != sim.StageScore(c.stars, c.points) {
			t.Errorf("%+v ended with %+v", c, status)
		}
	}
}

func TestALadybirdIsHarmlessUnlessItIsPressed(t *testing.T) {
	tr := newTrial(t, nil, "sos.s")
	tr.tap(Walker)
	tr.tap(Walker)
	tr.tap(Ladybird)
	if tr.Stun != StunTicks || tr.Points != 6-LadybirdPenalty {
		t.Errorf("the stun is %d, with %d points", tr.Stun, tr.Points)
	}

	tr = newTrial(t, nil, "ooooo - - - - - - - ..o..")
	tr.finish()
	if tr.Status().Lives != Lives {
		t.Error("a ladybird ate a dish")
	}
}

func TestAPressOnBothASpiderAndALadybirdHitsTheSpider(t *testing.T) {
	tr := newTrial(t, nil, "..s..")
	tr.add(NewCreature(Ladybird, Width/2))
	tr.tap(Ladybird)
	tr.expect(Ladybird)
}

func TestAHelmetTakesTwoPresses(t *testing.T) {
	tr := newTrial(t, nil, "..H..")
	tr.tap(Helmet)
	tr.expect(Helmet)
	tr.tap(Helmet)
	tr.expect()
}

func TestADropperHangsAndThenOutrunsAWalker(t *testing.T) {
	tr := newTrial(t, nil, ".D.s.")
	tr.wait(140)
	if tr.first(Dropper).Box().Y > 50 {
		t.Error("it did not wait at the top")
	}
	tr.wait(75)
	tr.expect(Walker)
	if tr.Status().Lives != Lives-1 {
		t.Error("it did not reach the food")
	}
}

func TestAMotherSplitsAndHerYoungStartClearOfTheTable(t *testing.T) {
	tr := newTrial(t, nil, "M....")
	tr.wait(310)
	tr.tap(Mother)
	tr.wait(sim.TicksPerSecond)
	tr.expect(Hatchling, Hatchling)
}

func TestAPressGoesThroughAFadedGhost(t *testing.T) {
	tr := newTrial(t, nil, "..G..")
	tr.tap(Ghost)
	tr.expect(Ghost)
	tr.wait(sim.TicksPerSecond)
	tr.tap(Ghost)
	tr.expect()
}

func TestTheQueenCallsHatchlingsOrEatsEverything(t *testing.T) {
	tr := newTrial(t, nil, "..Q..")
	for range QueenHits {
		tr.tap(Queen)
	}
	tr.expect(Hatchling, Hatchling, Hatchling)

	tr = newTrial(t, nil, "..Q..")
	tr.finish()
	if tr.Status().Lives != 0 {
		t.Errorf("she left %d dishes", tr.Status().Lives)
	}
}

func TestLeavesStopPressesAndHideSpidersFromScripts(t *testing.T) {
	tr := newTrial(t, []Leaf{{X: 104, Y: 70}}, "..s..")
	tr.wait(60)
	tr.tap(Walker)
	if tr.Misses != 1 || len(tr.Visible().(NightSight).Bugs) != 0 {
		t.Errorf("there are %d misses, and a script sees %+v", tr.Misses, tr.Visible())
	}
	tr.wait(40)
	tr.tap(Walker)
	tr.expect()
}

func TestDriftingLeavesTurnBackAtTheWalls(t *testing.T) {
	plan := Plan{Leaves: []Leaf{{X: 8, Drift: 50}}}
	for seconds, want := range map[int]int{0: 8, 4: Width - LeafWidth, 5: 158, 9: 42} {
		got := plan.LeavesAt(seconds * second)[0].X
		if got != want {
			t.Errorf("after %d s it is at %d, want %d", seconds, got, want)
		}
	}
}

func TestASnowflakeHalvesTheSpeedForAWhile(t *testing.T) {
	tr := newTrial(t, nil, "*.s..")
	usual := tr.first(Walker).Step.Y
	tr.tap(Snowflake)
	tr.wait(ChillTicks)
	chilled := tr.first(Walker).Step.Y
	tr.wait(1)
	if chilled != usual/2 || tr.first(Walker).Step.Y != usual {
		t.Errorf("its step went from %d to %d to %d", usual, chilled, tr.first(Walker).Step.Y)
	}
}

func TestPepperStrikesEverySpiderOnceAndNoLadybird(t *testing.T) {
	tr := newTrial(t, nil, "!oHGM")
	tr.tap(Pepper)
	tr.expect(Ladybird, Helmet, Hatchling, Hatchling)
}
