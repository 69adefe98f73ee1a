package rules_test

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestSkillPaysAndNoRoutineDoes(t *testing.T) {
	player := func(name string, newPlayer func() smashtest.Player) gametest.Player {
		return gametest.Player{Name: name, Play: func(session *run.Session, _ uint64) bool {
			if err := smashtest.Play(session, newPlayer(), run.MaxTicks); err != nil {
				t.Fatal(err)
			}
			return true
		}}
	}
	idle := func() smashtest.Player { return func(*rules.State, *sim.Rand) []sim.Point { return nil } }
	gametest.Balance(
		t,
		current,
		player("Novice", smashtest.Novice),
		player("Expert", smashtest.Expert),
		player(
			"Standing still",
			idle,
		),
		player("Mashing", smashtest.Masher),
		player("Sweeping a row", smashtest.Sweeper),
	)
}

func TestEvenAPerfectPlayerRunsOutOfLives(t *testing.T) {
	for _, speed := range sim.Speed.Choices {
		for seed := range uint64(5) {
			session := gametest.Start(t, current, seed, "speed", speed)
			err := smashtest.Play(session, smashtest.Perfect(), run.MaxTicks)
			if err != nil || session.Status().Lives > 0 {
				t.Errorf("speed %s, seed %d: stopped at %+v: %v", speed, seed, session.Status(), err)
			}
		}
	}
}
