package snake_test

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/sim"
)

func TestGoldenDuel(t *testing.T) {
	players := matchtest.Robots(sim.Easy, sim.Easy, sim.Medium, sim.Hard)
	players[0].Help = 2
	players[1].Help = 1
	session := matchtest.Start(t, rules.DuelVersions[0], 1, players, "rounds", "5")
	matchtest.Finish(t, session, nil)
	gametest.Golden(t, "match/every-arena", session)
}
