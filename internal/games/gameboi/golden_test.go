package gameboi_test

import (
	"testing"

	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestGoldenPlay(t *testing.T) {
	playTo := func(session *run.Session, stage string, slip bool, then ...sim.Input) {
		must.Do(t, gameboitest.PlayTo(session, stage, slip))
		for _, in := range then {
			must.Do(t, session.Apply(in))
		}
	}
	first := gameboi.Game.Rules.Versions[0]

	secrets := gametest.Start(t, first, 5)
	playTo(
		secrets,
		rules.StageColours,
		false,
		rules.Start,
		rules.Submit(rules.Blue, rules.Red, rules.Green, rules.Yellow),
	)
	for playTo(secrets, rules.StageDuel, false); gameboitest.State(secrets).Stage() == rules.StageDuel; {
		must.Do(t, secrets.Apply(rules.Throw(rules.Scissors)))
	}
	playTo(secrets, rules.StageDone, false)
	gametest.Golden(t, "secrets", secrets)

	hard := gametest.Start(t, first, 1<<63, "difficulty", "hard", "lives", "5")
	playTo(hard, rules.StageColours, false, rules.Start, rules.Restart)
	playTo(hard, rules.StageDuel, false, rules.Throw(rules.Spock))
	playTo(hard, rules.StageDone, false)
	gametest.Golden(t, "hard", hard)

	unfinished := gametest.Start(t, first, 7, "lives", "2")
	playTo(unfinished, rules.StageColours, true, rules.Start)
	gametest.Golden(t, "unfinished", unfinished)
}

func TestGoldenSums(t *testing.T) {
	for name, options := range map[string][]string{
		"sums/tables": {"tables", "7,8", "operations", "multiply,divide", "count", "50"},
		"sums/range":  {"range", "100", "operations", "add,subtract,multiply,divide", "count", "20"},
	} {
		session := gametest.Start(t, rules.SumsVersions[0], 11, options...)
		for asked := 0; !session.Status().Over; asked++ {
			answer := session.State().(*rules.Sums).Maths.Question().Answer
			if asked%4 == 1 {
				answer++
			}
			must.Do(t, session.Apply(rules.Answer(answer)))
		}
		gametest.Golden(t, name, session)
	}
}

func TestSumsConforms(t *testing.T) { gametest.Conform(t, gameboi.Sums, "testdata/sums") }

func TestGoldenMatch(t *testing.T) {
	players := matchtest.Robots(sim.Easy, sim.Medium, sim.Hard, sim.Medium)
	players[0].Help = 2
	players[1].Help = 1
	session := matchtest.Start(t, rules.MatchVersions[0], 16, players)
	matchtest.Finish(t, session, nil)
	gametest.Golden(t, "match/four", session)
}
