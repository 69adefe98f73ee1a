package rules_test

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

const countdown = 3 * rules.BeatTicks

var (
	speeds = sim.Speed.Choices
	crowds = []string{"1", "5", "40", "300", "1000"}
)

type chase struct {
	*run.Session
	t testing.TB
	s *rules.State
}

func counting(t testing.TB, seed uint64, options ...string) chase {
	session := gametest.Start(t, rules.Versions[0], seed, options...)
	return chase{session, t, session.State().(*rules.State)}
}

// start returns a run whose countdown has just ended.
func start(t testing.TB, seed uint64, options ...string) chase {
	g := counting(t, seed, options...)
	g.wait(countdown)
	return g
}

func (g chase) wait(ticks int) {
	for range ticks {
		g.Tick()
	}
}

func (g chase) command(line string) error {
	words := strings.Fields(line)
	in, err := g.Rules().ParseCommand(words[0], words[1:])
	if err != nil {
		return err
	}
	return g.Apply(in)
}

// travel gives commands, waits, and returns how far the player went.
func (g chase) travel(ticks int, lines ...string) sim.Point {
	g.t.Helper()
	from := g.s.Player.Corner()
	for _, line := range lines {
		if err := g.command(line); err != nil {
			g.t.Fatal(err)
		}
	}
	g.wait(ticks)
	return g.s.Player.Corner().Sub(from)
}

// watch calls check after each tick of a player's run, with that tick's cues.
func (g chase) watch(player chasetest.Player, ticks int, check func(cues []sim.Cue)) {
	g.TakeCues()
	for ; ticks > 0 && !g.Status().Over; ticks-- {
		chasetest.Play(g.Session, player, 1)
		check(g.TakeCues())
	}
}

type box struct{ X, Y, W, H int }

// report is the state as a script reads it.
type report struct {
	Phase                string
	Arena, Player        box
	Enemies, Marks, Gems []box
}

func (g chase) report() (r report) {
	if err := json.Unmarshal(must.Get(json.Marshal(g.s.Visible()))(g.t), &r); err != nil {
		g.t.Fatal(err)
	}
	return r
}

// gaps are below 0 on both axes if two boxes overlap.
func (a box) gaps(b box) (x, y int) {
	return max(a.X, b.X) - min(a.X+a.W, b.X+b.W), max(a.Y, b.Y) - min(a.Y+a.H, b.Y+b.H)
}

func (a box) overlaps(b box) bool {
	x, y := a.gaps(b)
	return x < 0 && y < 0
}

// withinASecond goes by the player's top speed, which no enemy exceeds.
func withinASecond(a, b rules.Sprite) bool {
	x, y := box(a).gaps(box(b))
	return math.Hypot(float64(max(x, 0)), float64(max(y, 0))) < sim.TicksPerSecond
}

func length(p sim.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

func TestEveryCountStartsOutOfReachOnLittleOfTheArena(t *testing.T) {
	var last rules.Sprite
	for n := 1; n <= 1000; n++ {
		s := counting(t, uint64(n), "enemies", strconv.Itoa(n)).s
		if len(s.Enemies) != n || 100*n*rules.Size*rules.Size > 15*s.Arena.W*s.Arena.H || s.Arena.W < last.W {
			t.Fatalf("asked for %d, and got %d on %v", n, len(s.Enemies), s.Arena)
		}
		for _, e := range s.Enemies {
			if withinASecond(e.Sprite, s.Player.Sprite) || s.Arena.Confine(e.Corner()) != e.Corner() {
				t.Fatalf("of %d, one starts at %v", n, e.Sprite)
			}
		}
		last = s.Arena
	}
}

func TestABadCountIsRefusedWithTheRange(t *testing.T) {
	for _, count := range []string{"0", "-3", "1001", "ten"} {
		_, err := rules.Versions[0].Resolve(sim.Settings{{Key: "enemies", Value: count}})
		if err == nil || !strings.Contains(err.Error(), "1 to 1000") {
			t.Errorf("%s gives %v", count, err)
		}
	}
}

func TestBadCommandsAreRefused(t *testing.T) {
	g := start(t, 1)
	for _, line := range []string{"move 2 0", "move 0 -2", "move left 0", "move 1", "goto -1 5", "goto 5 179", "goto 128 5"} {
		if g.command(line) == nil {
			t.Errorf("%q was taken", line)
		}
	}
	if moved := g.travel(30); moved != (sim.Point{}) {
		t.Errorf("with no input the player went %v", moved)
	}
}

func TestTheBriefestPressIsWorthOneUnitAtEverySpeed(t *testing.T) {
	for _, speed := range speeds {
		g := start(t, 1, "speed", speed)
		for line, want := range map[string]sim.Point{
			"move 1 0": {X: 1}, "move -1 0": {X: -1}, "move 0 1": {Y: 1}, "move 0 -1": {Y: -1}, "move -1 1": {X: -1, Y: 1},
		} {
			if moved := g.travel(5, line, "move 0 0"); moved != want {
				t.Errorf("at %s%%, %q went %v", speed, line, moved)
			}
		}
	}
}

func TestMashingLosesNoPressAndIsNoFasterThanHolding(t *testing.T) {
	g := start(t, 1, "speed", "50")
	early := g.travel(20, slices.Repeat([]string{"move 1 0", "move 0 0"}, 30)...)
	if late := g.travel(60); early.X != 10 || late.X != 20 {
		t.Errorf("30 presses went %v and then %v", early, late)
	}
}

func TestEveryDirectionAndADragHaveOneTopSpeed(t *testing.T) {
	for _, speed := range speeds {
		want := 0.4 * float64(must.Get(strconv.Atoi(speed))(t))
		for _, line := range []string{"move 1 0", "move 0 1", "move 1 1", "move -1 1", "goto 0 178", "goto 127 150"} {
			g := start(t, 1, "speed", speed)
			from := g.s.Player.At
			g.travel(40, line)
			if got := length(g.s.Player.At.Sub(from)) / rules.Fine; got > want || got < 0.99*want {
				t.Errorf("at %s%%, %q went %.2f units, want %.0f", speed, line, got, want)
			}
		}
	}
}

func TestADragEndsAtItsGoalOrWhenLetGo(t *testing.T) {
	g := start(t, 1)
	if g.travel(40, "goto 80 140"); g.s.Player.Corner() != (sim.Point{X: 80, Y: 140}) {
		t.Errorf("it ended at %v", g.s.Player.Sprite)
	}
	g.travel(7, "goto 0 170")
	if moved := g.travel(10, "move 0 0"); moved != (sim.Point{}) {
		t.Errorf("it went on for %v", moved)
	}
}

func TestAMoveDuringTheCountdownIsHeld(t *testing.T) {
	for _, speed := range speeds {
		g := counting(t, 1, "speed", speed)
		enemies := slices.Clone(g.s.Enemies)
		if moved := g.travel(countdown-1, "move 1 0"); moved.X != 0 || g.report().Phase != "countdown" {
			t.Errorf("it went %v early", moved)
		}
		if g.Tick(); g.report().Phase != "play" || !slices.Equal(enemies, g.s.Enemies) {
			t.Error("the countdown did not end on time with everything still")
		}
		if moved := g.travel(20); strconv.Itoa(5*moved.X) != speed {
			t.Errorf("at %s%% it went %v", speed, moved)
		}
	}
}

func TestThePlayerCannotLeaveTheArena(t *testing.T) {
	for line, want := range map[string]sim.Point{"move -1 1": {Y: 178}, "move 1 1": {X: 127, Y: 178}, "move -1 -1": {}, "move 1 -1": {X: 127}} {
		g := start(t, 1)
		g.s.Enemies = nil
		if g.travel(300, line); g.s.Player.Corner() != want {
			t.Errorf("%q ended at %v", line, g.s.Player.Sprite)
		}
	}
}

func TestALoneEnemyHeadsForWhereThePlayerIsNow(t *testing.T) {
	g := start(t, 2, "enemies", "1")
	g.watch(chasetest.Lap(10, 20), 300, func([]sim.Cue) {
		e := g.s.Enemies[0]
		step, bearing := e.At.Sub(e.Was), g.s.Player.At.Sub(e.Was)
		if cos := float64(step.X*bearing.X+step.Y*bearing.Y) / length(step) / length(bearing); !(cos > 0.999) {
			t.Fatalf("it stepped %v with the player at %v", step, bearing)
		}
	})
}

func TestACrowdClosesInAndStaysApart(t *testing.T) {
	for _, count := range crowds {
		g := start(t, 3, "enemies", count)
		g.watch(chasetest.Lap(10, 20), 1500, func([]sim.Cue) {
			for i, e := range g.s.Enemies {
				if length(g.s.Player.At.Sub(e.At)) > length(g.s.Player.At.Sub(e.Was)) {
					t.Fatalf("one of %s backed away", count)
				}
				if g.Run().Ticks%50 == 0 &&
					slices.ContainsFunc(
						g.s.Enemies[:i],
						func(o rules.Enemy) bool { return box(o.Sprite).overlaps(box(e.Sprite)) },
					) {
					t.Fatalf("two of %s overlap at %v", count, e.Sprite)
				}
			}
		})
	}
}

func TestTheGameIsOverExactlyWhenTwoReportedBoxesOverlap(t *testing.T) {
	for seed := range uint64(60) {
		g := start(t, seed, "enemies", crowds[seed/3%3], "speed", speeds[seed%3])
		g.watch(chasetest.Wander(seed), run.MaxTicks, func([]sim.Cue) {
			if r := g.report(); slices.ContainsFunc(r.Enemies, r.Player.overlaps) != g.Status().Over {
				t.Fatalf("seed %d: over is %v with %+v", seed, g.Status().Over, r)
			}
		})
		if !g.s.Caught || g.Status().Lives != 0 {
			t.Errorf("seed %d ended as %+v", seed, g.Status())
		}
	}
}

func TestNewcomersAreMarkedFirstAndAppearOutOfReach(t *testing.T) {
	g := start(t, 4)
	marked, count := map[sim.Point]int{}, len(g.s.Enemies)
	g.watch(chasetest.Expert(4), 90*sim.TicksPerSecond, func([]sim.Cue) {
		now := g.Run().Ticks
		for _, e := range g.s.Enemies[count:] {
			if marked[e.Corner()] < sim.TicksPerSecond || withinASecond(e.Sprite, g.s.Player.Sprite) {
				t.Errorf("tick %d: one appeared at %v, marked for %d ticks", now, e.Sprite, marked[e.Corner()])
			}
		}
		for _, mark := range g.report().Marks {
			marked[sim.Point{X: mark.X, Y: mark.Y}]++
		}
		count = len(g.s.Enemies)
	})
	if count < 10 {
		t.Errorf("there were only ever %d", count)
	}
}

func TestTheScoreIsTheSecondsAndTheChainedGems(t *testing.T) {
	g := start(t, 5)
	gems, chain, longest, lastGem := 0, 0, 0, 0
	g.watch(chasetest.Expert(5), 60*sim.TicksPerSecond, func(cues []sim.Cue) {
		now := g.Run().Ticks - countdown
		for _, cue := range cues {
			if cue.Name == rules.CueGem {
				if now-lastGem > 3*sim.TicksPerSecond {
					chain = 0
				}
				chain, lastGem = chain+1, now
				gems, longest = gems+(5+2*(now/(20*sim.TicksPerSecond)))*min(chain, 5), max(longest, chain)
			}
		}
		if want := now/sim.TicksPerSecond + gems; g.Status().Score != want {
			t.Fatalf("the score is %d, want %d", g.Status().Score, want)
		}
	})
	if longest <= 5 {
		t.Errorf("the longest chain was %d", longest)
	}
}

// untouchable gives the player a box that nothing can overlap.
func untouchable(s *rules.State) *rules.State {
	s.Player.W = -s.Arena.W
	return s
}

func TestEnemiesGrowInNumberAndPaceUpToALimit(t *testing.T) {
	s := untouchable(start(t, 6).s)
	first := s.EnemyStride(rules.Sprinter)
	for range 15 * 60 * sim.TicksPerSecond {
		s.Tick(new(sim.Cues))
	}
	if count := len(s.Enemies) + len(s.Marks); count != 45 {
		t.Errorf("there are %d", count)
	}
	if slowest := s.EnemyStride(rules.Plodder); first > rules.Fine/2 || slowest != rules.Fine {
		t.Errorf("the fastest began at %d, and the slowest ended at %d", first, slowest)
	}
}

func TestHalfSpeedTakesTwiceAsLong(t *testing.T) {
	lasts := func(speed string) int {
		g := start(t, 7, "speed", speed)
		g.wait(run.MaxTicks)
		return g.Run().Ticks - countdown
	}
	if full, half := lasts("100"), lasts("50"); math.Abs(float64(half)/float64(full)-2) > 0.05 {
		t.Errorf("standing still lasts %d ticks, and %d at half speed", full, half)
	}
}

func TestPlayerEnemyAndBackdropAreAllSprites(t *testing.T) {
	s := start(t, 1).s
	for _, sprite := range []rules.Sprite{s.Player.Sprite, s.Enemies[0].Sprite, s.Gems[0]} {
		beside := sprite
		beside.X += sprite.W
		if !s.Arena.Overlaps(sprite) || sprite.Overlaps(beside) {
			t.Errorf("%v is off the backdrop, or overlaps what it only touches", sprite)
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	s, cues := untouchable(start(t, 1, "enemies", "1000").s), make(sim.Cues, 0, 100)
	// One measurement, long enough for a newcomer, since averages round down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 7 * sim.TicksPerSecond {
			s.Tick(&cues)
		}
	})
	if allocations > 0 || len(s.Enemies)+len(s.Marks) == 1000 {
		t.Errorf("%v allocations, with %d enemies", allocations, len(s.Enemies))
	}
}
