package rules_test

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestSkillPaysAndNoRoutineDoes(t *testing.T) {
	person := func(name string, p snaketest.Person) gametest.Player {
		return gametest.Player{Name: name, Play: func(session *run.Session, seed uint64) bool {
			p.Play(session, seed)
			return true
		}}
	}
	// routine presses every so many ticks.
	routine := func(name string, ticks int, press func(*sim.Rand) sim.Input) gametest.Player {
		return gametest.Player{Name: name, Play: func(session *run.Session, seed uint64) bool {
			for random := sim.NewRand(seed); session.Tick(); {
				if session.Run().Ticks%ticks == 0 {
					_ = session.Apply(press(&random)) // refused during a countdown
				}
			}
			return true
		}}
	}
	hugger := snaketest.Novice
	hugger.Plan = snaketest.Hug
	gametest.Balance(
		t,
		rules.Versions[len(rules.Versions)-1],
		person("Novice", snaketest.Novice),
		person("Expert", snaketest.Expert),
		routine("Going straight on", 1, func(*sim.Rand) sim.Input { return rules.Steer(sim.Right) }),
		routine("Circling", 50, func(*sim.Rand) sim.Input { return rules.TurnLeft() }),
		routine("Mashing", 5, func(random *sim.Rand) sim.Input { return rules.Steer(sim.Direction(random.Below(4))) }),
		person("Hugging the wall", hugger),
	)
}
