package rules_test

import (
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestSkillPaysAndNoRoutineDoes(t *testing.T) {
	player := func(name string, leastSeconds int, newPlayer func(seed uint64) chasetest.Player) gametest.Player {
		return gametest.Player{Name: name, Play: func(session *run.Session, seed uint64) bool {
			chasetest.Play(session, newPlayer(seed), run.MaxTicks)
			return session.Run().Ticks >= leastSeconds*sim.TicksPerSecond
		}}
	}
	// A blind lap mostly runs into the first crowd, which would flatter the rules.
	lap := func(name string, inset, cut int) gametest.Player {
		return player(name, 12, func(uint64) chasetest.Player { return chasetest.Lap(inset, cut) })
	}
	gametest.Balance(
		t,
		rules.Versions[len(rules.Versions)-1],
		player("Novice", 0, chasetest.Novice),
		player("Expert", 0, chasetest.Expert),
		player(
			"Standing still",
			0,
			func(uint64) chasetest.Player { return chasetest.StandStill },
		),
		player("Mashing", 0, chasetest.Wander),
		lap("Hugging the walls", 0, 0),
		lap("Wide circles", 0, 30),
		lap("Tighter circles", 12, 24),
	)
}
