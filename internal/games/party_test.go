package games_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pocketarcade/internal/app/together"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestAPartyIsARoundOfEachGameWithAPointForEachRivalBeaten(t *testing.T) {
	party := must.Get(games.Playable.Find(together.PartyID))(t)
	header := run.Header{Origin: run.Chosen, ChosenSeed: 1, Players: matchtest.Robots(sim.Easy, sim.Medium, sim.Hard)}
	session := must.Get(run.Start(party.Rules.Current(), header))(t)
	scores := matchtest.Finish(t, session, nil)

	state := matchtest.StateOf(session)
	want := make([]int, len(scores))
	for number, g := range games.All {
		round, rules := state.Round(number)
		if rules.Game != g.ID() || !round.Status().Over {
			t.Errorf("round %d is of %s", number+1, rules.Game)
		}
		inRound := match.Scores(round.Standings())
		for seat, score := range inRound {
			want[seat] += len(slices.DeleteFunc(slices.Clone(inRound), func(rival int) bool { return rival >= score }))
		}
	}
	if !slices.Equal(scores, want) {
		t.Errorf("the scores are %v, want %v", scores, want)
	}
	gametest.Golden(t, "party/three-robots", session)
}

func TestAMatchTakesAnyInputsAndResumesAsItWas(t *testing.T) {
	for _, g := range games.Playable {
		if !g.Rules.Current().Seated {
			continue
		}
		t.Run(g.ID(), func(t *testing.T) {
			for seed := range uint64(3) {
				players := matchtest.Robots(0, 0, 0, 0)[:2+seed]
				players[0].Help = int(seed)
				header := run.Header{Origin: run.Chosen, ChosenSeed: seed, Players: players}
				session := must.Get(run.Start(g.Rules.Current(), header))(t)
				pressAtRandom(session, sim.NewRand(seed))
				resumed := must.Get(games.Playable.Rulebook().Replay(session.Run().Encode()))(t)
				got, want := matchtest.StateOf(resumed), matchtest.StateOf(session)
				if !reflect.DeepEqual(got.Visible(), want.Visible()) ||
					!slices.Equal(got.Standings(), want.Standings()) {
					t.Errorf("seed %d resumes as %+v, want %+v", seed, got.Visible(), want.Visible())
				}
				if len(session.Run().Moves) == 0 {
					t.Errorf("seed %d accepted no input", seed)
				}
			}
		})
	}
}

// pressAtRandom plays up to 90 seconds. Most of its inputs are refused, which must change nothing.
func pressAtRandom(session *run.Session, random sim.Rand) {
	argument := func() int32 {
		choices := []int{
			0,
			0,
			random.Between(-1, 1),
			random.Below(130),
			random.Below(6000),
			math.MinInt32,
			math.MaxInt32,
		}
		return int32(choices[random.Below(len(choices))])
	}
	for range 90 * sim.TicksPerSecond {
		seat := sim.Seat(random.Below(sim.MaxSeats + 1))
		_ = session.Apply(sim.Input{Seat: seat, Op: uint8(random.Below(6)), A: argument(), B: argument()})
		session.Tick()
	}
}
