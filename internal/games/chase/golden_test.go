package chase_test

import (
	"testing"

	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestGoldenPlay(t *testing.T) {
	first := chase.Game.Rules.Versions[0]

	expert := must.Get(run.Start(first, run.Header{Player: [16]byte{4, 5, 6}, Nonce: 1 << 63}))(t)
	chasetest.Play(expert, chasetest.Expert(1), run.MaxTicks)
	gametest.Golden(t, "expert", expert)

	crowd := gametest.Start(t, first, 2, "enemies", "1000")
	chasetest.Play(crowd, chasetest.Lap(40, 100), 5*sim.TicksPerSecond)
	gametest.Golden(t, "thousand", crowd)

	dragged := gametest.Start(t, first, 3, "enemies", "20", "speed", "75")
	for _, goal := range []sim.Point{{X: 20, Y: 190}, {X: 130, Y: 171}, {X: 97, Y: 140}} {
		if err := dragged.Apply(rules.HeadFor(goal)); err != nil {
			t.Fatal(err)
		}
		chasetest.Play(dragged, chasetest.StandStill, 140)
	}
	gametest.Golden(t, "dragged-slow", dragged)
}

func TestGoldenMatch(t *testing.T) {
	players := matchtest.Robots(sim.Person, sim.Easy, sim.Medium, sim.Hard)
	players[1].Help = 1
	session := matchtest.Start(t, chase.Game.Match.Versions[0], 7, players, "rounds", "2")
	random := sim.NewRand(1)
	matchtest.Finish(t, session, chasetest.SeatedNovice(0, &random))
	gametest.Golden(t, "match/four-seats", session)
}
