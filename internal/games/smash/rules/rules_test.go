package rules_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var (
	current = rules.Versions[len(rules.Versions)-1]
	// onTheFood is where no spider can be.
	onTheFood = sim.Point{X: 5, Y: rules.Height - 1}
)

type play struct {
	*run.Session
	t     *testing.T
	state *rules.State
}

func start(t *testing.T, seed uint64, options ...string) play {
	session := gametest.Start(t, current, seed, options...)
	return play{session, t, session.State().(*rules.State)}
}

// enter starts a run and plays until its first spider has come.
func enter(t *testing.T, seed uint64, options ...string) play {
	p := start(t, seed, options...)
	p.wait(rules.CountTicks + 1)
	return p
}

func (p play) cues() (names []string) {
	for _, cue := range p.TakeCues() {
		names = append(names, cue.Name)
	}
	return names
}

func (p play) wait(ticks int) (cues []string) {
	for range ticks {
		p.Tick()
	}
	return p.cues()
}

func (p play) bugs() []rules.Bug { return p.state.Visible().(rules.Sight).Bugs }

func (p play) expectTap(at sim.Point, cues ...string) {
	p.t.Helper()
	if err, got := p.Apply(rules.Tap(at)), p.cues(); err != nil || !slices.Equal(got, cues) {
		p.t.Fatalf("tick %d: a tap at %v gave %q and %v, want %q", p.Run().Ticks, at, got, err, cues)
	}
}

func TestPlayStartsThreeSecondsAfterGetReadyAtAnySpeed(t *testing.T) {
	for _, speed := range sim.Speed.Choices {
		p := start(t, 1, "speed", speed)
		if got := p.wait(1); !slices.Equal(got, []string{"get-ready"}) {
			t.Errorf("it opens with %q", got)
		}
		p.wait(178)
		if !p.Status().Countdown || len(p.bugs()) > 0 || p.Apply(rules.Tap(onTheFood)) == nil {
			t.Errorf("speed %s: play began early", speed)
		}
		if got := p.wait(1); !slices.Equal(got, []string{"go"}) || p.Status() != (sim.Status{Lives: 3}) {
			t.Errorf("speed %s: after 3 s, %q and %+v", speed, got, p.Status())
		}
	}
}

func TestSpidersWanderDownFromTheTopEachAtItsOwnSpeed(t *testing.T) {
	starts, speeds, crowd := map[int]bool{}, map[int]bool{}, 0
	wentLeft, wentRight := map[int]bool{}, map[int]bool{}
	for seed := range uint64(20) {
		last := map[int]rules.Bug{}
		for p := start(t, seed); p.Tick(); {
			crowd = max(crowd, len(p.bugs()))
			for i, bug := range p.bugs() {
				before, seen := last[bug.ID]
				if bug.X < 0 || bug.X+bug.W > rules.Width || bug.Y < before.Y || bug.Y+bug.H >= rules.FoodY ||
					!seen && bug.Y > 2 {
					t.Fatalf("seed %d: %+v went to %+v", seed, before, bug)
				}
				switch key := int(seed)<<16 | bug.ID; {
				case !seen:
					starts[bug.X], speeds[p.state.Spiders[i].Step.Y] = true, true
				case bug.X < before.X:
					wentLeft[key] = true
				case bug.X > before.X && wentLeft[key]:
					wentRight[key] = true
				}
				last[bug.ID] = bug
			}
		}
	}
	if len(starts) < 80 || len(speeds) < 40 || len(wentRight) < 50 || crowd < 4 {
		t.Errorf(
			"%d places, %d speeds, %d that went both ways, %d at once",
			len(starts),
			len(speeds),
			len(wentRight),
			crowd,
		)
	}
}

func TestASeedGivesTheSameSpidersWhicheverAreKilled(t *testing.T) {
	idle, busy := enter(t, 8), enter(t, 8)
	busy.expectTap(busy.bugs()[0].Center(), "squish")
	idle.wait(150)
	busy.wait(150)
	if got, want := busy.bugs(), idle.bugs()[1:]; len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachSpiderThatReachesTheFoodCostsALifeAndADish(t *testing.T) {
	p := enter(t, 2)
	var cues []string
	for !p.Status().Over {
		before, lives := p.bugs(), p.Status().Lives
		cues = append(cues, p.wait(1)...)
		gone := slices.DeleteFunc(before, func(old rules.Bug) bool {
			return slices.ContainsFunc(p.bugs(), func(bug rules.Bug) bool { return bug.ID == old.ID })
		})
		if lives-p.Status().Lives != len(gone) || len(gone) > 0 && gone[0].Y+gone[0].H < rules.FoodY-2 {
			t.Fatalf("%+v left, and lives went from %d to %d", gone, lives, p.Status().Lives)
		}
	}
	if !slices.Equal(cues, []string{"bite", "bite", "bite", "game-over"}) ||
		slices.Contains(p.state.Eaters[:], rules.Spider{}) {
		t.Errorf("cues %q, eaters %+v", cues, p.state.Eaters)
	}
}

func TestAPressKillsExactlyWhenItIsInsideASpidersBox(t *testing.T) {
	var kills, overlaps, misses, blocked int
	for seed := range uint64(300) {
		p, random := enter(t, seed), sim.NewRand(seed)
		for ; !p.Status().Over && p.Run().Ticks < 3000; p.wait(random.Below(1 + int(seed)%50)) {
			before, score, stunned := p.bugs(), p.Status().Score, p.state.Stun > 0
			at := nearAnEdge(before, &random)
			under := slices.DeleteFunc(slices.Clone(before), func(b rules.Bug) bool {
				return at.X < b.X || at.X > b.X+b.W-1 || at.Y < b.Y || at.Y > b.Y+b.H-1
			})
			switch {
			case len(under) == 0:
				misses++
			case stunned:
				blocked++
			default:
				front := under[len(under)-1]
				before = slices.DeleteFunc(before, func(b rules.Bug) bool { return b == front })
				score, kills, overlaps = score+1, kills+1, overlaps+len(under)-1
			}
			err := p.Apply(rules.Tap(at))
			if err != nil || !slices.Equal(p.bugs(), before) || p.Status().Score != score {
				t.Fatalf(
					"seed %d: a tap at %v over %v left %v and score %d: %v",
					seed,
					at,
					under,
					p.bugs(),
					p.Status().Score,
					err,
				)
			}
		}
	}
	if min(kills, overlaps, misses, blocked) < 20 {
		t.Errorf("too few of some kind: %d kills, %d overlaps, %d misses, %d blocked", kills, overlaps, misses, blocked)
	}
}

// nearAnEdge returns a point of the arena, often just inside or outside a box.
func nearAnEdge(bugs []rules.Bug, random *sim.Rand) sim.Point {
	if len(bugs) == 0 {
		return onTheFood
	}
	along := func(from, size, limit int) int {
		return min(max(from+[]int{-1, 0, size - 1, size, random.Below(size)}[random.Below(5)], 0), limit-1)
	}
	bug := bugs[random.Below(len(bugs))]
	return sim.Point{X: along(bug.X, bug.W, rules.Width), Y: along(bug.Y, bug.H, rules.Height)}
}

func TestFiveMissesWithinASecondStunForHalfASecondAtAnySpeed(t *testing.T) {
	for _, speed := range sim.Speed.Choices {
		p := enter(t, 3, "speed", speed)
		for range 4 {
			p.expectTap(onTheFood, "miss")
		}
		p.wait(59)
		p.expectTap(onTheFood, "miss", "stun")
		for range 30 {
			p.expectTap(p.bugs()[0].Center(), "blocked")
			p.wait(1)
		}
		p.expectTap(p.bugs()[0].Center(), "squish")
		p.expectTap(onTheFood, "miss")
	}
}

func TestFourMissesASecondNeverStun(t *testing.T) {
	p := enter(t, 3)
	for range 12 {
		p.expectTap(onTheFood, "miss")
		p.wait(15)
	}
}

func TestTapsOutsideTheArenaAreRefused(t *testing.T) {
	p := enter(t, 4)
	for _, at := range []sim.Point{{X: -1}, {Y: -1}, {X: rules.Width}, {Y: rules.Height}} {
		_, err := current.ParseCommand("tap", []string{fmt.Sprint(at.X), fmt.Sprint(at.Y)})
		if err == nil || p.Apply(rules.Tap(at)) == nil {
			t.Errorf("%v was taken", at)
		}
	}
	in, err := current.ParseCommand("tap", []string{"319", "427"})
	if err != nil || in != rules.Tap(sim.Point{X: 319, Y: 427}) {
		t.Errorf("the last corner gives %v, %v", in, err)
	}
}

// traffic returns how many spiders come in each of some minutes, and their
// average step.
func traffic(t *testing.T, minutes int, speed string) (counts, steps []int) {
	p, perfect := enter(t, 5, "speed", speed), smashtest.Perfect()
	for minute := range minutes {
		count, sum := 0, 0
		counting := func(s *rules.State, random *sim.Rand) []sim.Point {
			for _, spider := range s.Spiders {
				count, sum = count+1, sum+spider.Step.Y
			}
			return perfect(s, random)
		}
		if err := smashtest.Play(p.Session, counting, (minute+1)*60*sim.TicksPerSecond); err != nil {
			t.Fatal(err)
		}
		counts, steps = append(counts, count), append(steps, sum/count)
	}
	return counts, steps
}

func TestSpidersGetFasterAndMoreFrequent(t *testing.T) {
	counts, steps := traffic(t, 6, "100")
	for i := 1; i < len(counts); i++ {
		if counts[i] <= counts[i-1] || steps[i] <= steps[i-1] {
			t.Fatalf("by the minute, %v came with steps of %v", counts, steps)
		}
	}
}

func TestHalfSpeedHalvesWalkingAndArrivals(t *testing.T) {
	fullCounts, _ := traffic(t, 1, "100")
	halfCounts, _ := traffic(t, 2, "50")
	if got, want := halfCounts[0]+halfCounts[1], fullCounts[0]; got < want*85/100 || got > want*115/100 {
		t.Errorf("%d came in two slow minutes, and %d in one fast", got, want)
	}
	if full, half := enter(t, 6).state.Spiders[0], enter(t, 6, "speed", "50").state.Spiders[0]; half.Step.Y != full.Step.Y/2 {
		t.Errorf("steps of %v and %v", full.Step, half.Step)
	}
}

func TestWhatAScriptSees(t *testing.T) {
	p := start(t, 7)
	expect := func(phase, bugs string) {
		want := `{"phase":"` + phase + `","wave":1,"stunned":false,"bugs":[` + bugs + `],"food_y":372,"arena":{"w":320,"h":428}}`
		if got := string(must.Get(json.Marshal(p.state.Visible()))(t)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	expect("countdown", "")
	p.wait(rules.CountTicks + 1)
	box := p.state.Spiders[0].Box()
	expect("play", fmt.Sprintf(`{"id":1,"x":%d,"y":%d,"w":54,"h":50}`, box.X, box.Y))
}
