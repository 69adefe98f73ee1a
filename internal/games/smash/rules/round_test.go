package rules

import (
	"slices"
	"testing"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

func begin(seed uint64, players ...sim.Player) *Round {
	setup := sim.Setup{Seed: seed, Players: players, Options: sim.Settings{{Key: "speed", Value: "100"}}}
	state, _ := MatchVersions[0].New(setup)
	return state.(*Round)
}

// staged returns a round for two that is under way, with spiders at some points.
func staged(spiders ...sim.Point) *Round {
	r := begin(1, sim.Player{}, sim.Player{})
	r.Countdown = 0
	for i, at := range spiders {
		r.Raiders = append(r.Raiders, Raider{ID: i + 1, At: sim.Point{X: at.X * Fine, Y: at.Y * Fine}})
	}
	return r
}

func xy(x, y int) sim.Point { return sim.Point{X: x, Y: y} }

func send(t *testing.T, r *Round, seat sim.Seat, in sim.Input) {
	t.Helper()
	in.Seat = seat
	if err := r.Apply(in, &sim.Cues{}); err != nil {
		t.Fatal(err)
	}
}

func expectScores(t *testing.T, r *Round, want ...int) {
	t.Helper()
	got := match.Scores(r.Standings())
	if !slices.Equal(got, want) {
		t.Errorf("the scores are %v, want %v", got, want)
	}
}

func TestRoundSeatsThatHitOneSpiderOnOneTickBothScoreInEitherOrder(t *testing.T) {
	for _, order := range [][]sim.Seat{{0, 1, 0}, {1, 0, 0}} {
		r := staged(xy(100, 100))
		for _, seat := range order {
			send(t, r, seat, Tap(xy(105, 100)))
		}
		expectScores(t, r, 1, 1)
	}
}

func TestRoundSpiderIsGoneOnTheNextTick(t *testing.T) {
	r := staged()
	r.Tick(&sim.Cues{})
	r.Raiders = r.Raiders[:1]
	at := r.Raiders[0].Center()
	send(t, r, 1, Tap(at))
	r.Tick(&sim.Cues{})
	send(t, r, 0, Tap(at))
	expectScores(t, r, 0, 1)
}

func TestRoundTapKillsOneSpiderAndSwatAllThatItCovers(t *testing.T) {
	r := staged(xy(100, 100), xy(120, 100), xy(200, 100))
	r.Raiders[1].Golden = true
	r.Smashers[1].At = xy(110*Fine, 100*Fine)
	send(t, r, 0, Tap(xy(105, 100)))
	send(t, r, 1, Swat())
	expectScores(t, r, 1, 1+GoldenPoints)
}

func TestRoundStunsOnlyTheSeatThatMashes(t *testing.T) {
	r := staged(xy(100, 100))
	for range StunMisses {
		send(t, r, 0, Tap(xy(300, 300)))
	}
	send(t, r, 0, Tap(xy(100, 100)))
	send(t, r, 1, Tap(xy(100, 100)))
	expectScores(t, r, 0, 1)
}

func TestRoundRefusesWhatNoPlayerCanDo(t *testing.T) {
	r := staged()
	for _, in := range []sim.Input{Tap(xy(-1, 0)), Tap(xy(0, RoundSide)), Move(2, 0), {Op: opSwat, A: 1}, {Op: 9}} {
		if r.Apply(in, &sim.Cues{}) == nil {
			t.Errorf("%+v was accepted", in)
		}
	}
}

func TestRoundLastsFifteenSecondsThoughNobodyDefendsTheFeast(t *testing.T) {
	for seed := range uint64(50) {
		r := begin(seed, make([]sim.Player, sim.MaxSeats)...)
		for !r.Status().Over {
			r.Tick(&sim.Cues{})
		}
		if r.Dishes() != 0 || r.clock < 15*second {
			t.Errorf("seed %d: %d dishes are left after %d seconds", seed, r.Dishes(), r.clock/second)
		}
	}
}

func TestRoundSpidersComeFromAllSidesAlikeAndStayOnTheTable(t *testing.T) {
	const rounds = 30
	quarters := make([]int, 4)
	for seed := range uint64(rounds) {
		r := begin(seed, make([]sim.Player, sim.MaxSeats)...)
		for !r.Status().Over {
			r.Tick(&sim.Cues{})
			for _, raider := range r.Raiders {
				at := raider.Center()
				if squaredDistance(at, Middle) > (RimRadius+2)*(RimRadius+2) {
					t.Fatalf("a spider is at %v", at)
				}
				quarters[at.X/Middle.X+2*(at.Y/Middle.Y)]++
			}
			r.Raiders = nil
		}
	}
	if 10*slices.Max(quarters) > 11*slices.Min(quarters) {
		t.Errorf("the quarters of the table got %v spiders", quarters)
	}
}
