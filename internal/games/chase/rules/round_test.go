package rules

import (
	"slices"
	"testing"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// staged returns a round in its second wave, with no enemy, gem or bubble, and its players at some corners.
func staged(corners ...sim.Point) *Round {
	setup := sim.Setup{Players: make([]sim.Player, len(corners)), Options: sim.Settings{{Key: "speed", Value: "100"}}}
	r := newRound(tuning{firstPaces: [Kinds]int{20, 20, 20}, waveSeconds: 1000}, setup)
	r.Countdown = 0
	r.Wave = 1
	r.Enemies = nil
	r.crowd = newCrowd(r.Arena)
	r.nextGemAt = RoundTime
	for seat, corner := range corners {
		r.Runners[seat] = Runner{Player: Player{Body: bodyAt(corner), Goal: corner}}
	}
	return r
}

func xy(x, y int) sim.Point { return sim.Point{X: x, Y: y} }

// pass plays some ticks, and returns the names of their cues.
func pass(r *Round, ticks int) (names []string) {
	var cues sim.Cues
	for range ticks {
		r.Tick(&cues)
	}
	for _, cue := range cues {
		names = append(names, cue.Name)
	}
	return names
}

func hold(t *testing.T, r *Round, seat sim.Seat, dx, dy int) {
	in := Move(dx, dy)
	in.Seat = seat
	if err := r.Apply(in, nil); err != nil {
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

func TestRoundLastsFifteenSecondsThoughNobodyMoves(t *testing.T) {
	for seats := sim.MinSeats; seats <= sim.MaxSeats; seats++ {
		setup := sim.Setup{Players: make([]sim.Player, seats), Options: sim.Settings{{Key: "speed", Value: "100"}}}
		state, _ := MatchVersions[0].New(setup)
		r := state.(*Round)
		cues := pass(r, r.Countdown+15*sim.TicksPerSecond-1)
		if r.FreeCount() != seats || !slices.Contains(cues, CuePop) || !slices.Contains(cues, CueStumble) {
			t.Errorf("%d of %d are free after %v", r.FreeCount(), seats, cues)
		}
		pass(r, 15*sim.TicksPerSecond)
		if !r.Status().Over {
			t.Errorf("%d players who stand still are never caught", seats)
		}
	}
}

func TestRoundStopsInTimeWithTheFreePlayersTied(t *testing.T) {
	r := staged(xy(10, 10), xy(100, 100))
	pass(r, 87*sim.TicksPerSecond)
	if !r.Status().Over {
		t.Error("it goes on")
	}
	expectScores(t, r, 0, 0)
}

func TestRoundBubbleTakesOneTouchAndTheLastOneFreeWins(t *testing.T) {
	r := staged(xy(10, 10), xy(140, 140))
	r.Runners[0].Bubbles = 1
	r.Runners[0].Points = RivalPoints - 1
	r.addEnemy(xy(12, 10))
	cues := pass(r, SafeTime/100)
	if !slices.Equal(cues, []string{CuePop}) {
		t.Fatalf("one touch gave %v", cues)
	}
	pass(r, 5*sim.TicksPerSecond)
	if !r.Standings()[0].Out || !r.Status().Over {
		t.Errorf("the second touch left %+v", r.Standings())
	}
	expectScores(t, r, RivalPoints-1, RivalPoints)
}

func TestRoundPlayersCaughtOnOneTickTie(t *testing.T) {
	r := staged(xy(10, 10), xy(100, 100), xy(10, 100))
	r.addEnemy(xy(22, 10))
	r.addEnemy(xy(112, 100))
	pass(r, sim.TicksPerSecond)
	expectScores(t, r, 0, 0, 2*RivalPoints)
}

func TestRoundEnemyBetweenTwoPlayersIgnoresTheirSeats(t *testing.T) {
	one := staged(xy(40, 40), xy(100, 40))
	other := staged(xy(100, 40), xy(40, 40))
	for _, r := range []*Round{one, other} {
		r.addEnemy(xy(70, 100))
		pass(r, 30)
	}
	if one.Enemies[0].At != other.Enemies[0].At || one.Enemies[0].X == 70 {
		t.Errorf("it went to %v, and with the seats swapped to %v", one.Enemies[0].At, other.Enemies[0].At)
	}
}

func TestRoundGemGoesToAllWhoReachItAndFiveEarnABubble(t *testing.T) {
	r := staged(xy(40, 40), xy(56, 40))
	r.Runners[1].Pouch = GemsPerBubble - 1
	r.Gems = []Sprite{spriteAt(xy(48, 40))}
	pass(r, 2)
	expectScores(t, r, 1, 1)
	if r.Runners[0].Bubbles != 0 || r.Runners[1].Bubbles != 1 {
		t.Errorf("they have %d and %d bubbles", r.Runners[0].Bubbles, r.Runners[1].Bubbles)
	}
}

func TestRoundGhostMovesAtOnceAndSpooksForAPoint(t *testing.T) {
	r := staged(xy(10, 10), xy(120, 10), xy(140, 140))
	r.hit(&r.Runners[0])
	hold(t, r, 0, 1, 0)
	pass(r, sim.TicksPerSecond)
	if r.Runners[0].X != 10+Reach*ghostPace/100 {
		t.Fatalf("in a second the ghost got to %d", r.Runners[0].X)
	}
	pass(r, RestTime/100-sim.TicksPerSecond)
	hold(t, r, 1, 0, 1)
	pass(r, SpookTime/100)
	if r.Runners[1].Y != 10+Reach*spookedPace/100 {
		t.Errorf("in a second the spooked player got to %d", r.Runners[1].Y)
	}
	expectScores(t, r, 1, 0, 0)
}

func TestRoundPlayerShovesAnotherAndStaysInside(t *testing.T) {
	r := staged(xy(30, 40), xy(18, 40))
	hold(t, r, 0, -1, 0)
	pass(r, 2*sim.TicksPerSecond)
	if r.Runners[1].X != 0 || r.Runners[0].X != Size {
		t.Errorf("they ended at %d and %d", r.Runners[0].X, r.Runners[1].X)
	}
}
