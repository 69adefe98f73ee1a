package games_test

import (
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	gameboirules "pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/tooltest"
)

// firstDay is 1 January 2030.
const firstDay = 21915

func startDaily(t *testing.T, g *shell.Game, day int) *run.Session {
	return must.Get(run.Start(g.Rules.Current(), run.Header{Origin: run.Daily, ChosenSeed: uint64(day)}))(t)
}

func gradeOf(g *shell.Game, session *run.Session) game.Grade {
	return g.Rules.ParOf(session.Run().Board(g.Rules.Current())).GradeOf(session.Status().Score)
}

func TestEveryGamesParRisesFromBronzeToGold(t *testing.T) {
	for _, g := range games.All {
		for day := range 5 {
			par := g.Rules.ParOf(startDaily(t, g, firstDay+day).Run().Board(g.Rules.Current()))
			if par[0] <= 0 || par[1] <= par[0] || par[2] <= par[1] {
				t.Errorf("%s has a par of %v", g.ID(), par)
			}
		}
	}
}

func TestAFaultlessGameBoiEarnsGoldWhateverTheWheelDoes(t *testing.T) {
	for day := range 30 {
		session := startDaily(t, gameboi.Game, firstDay+day)
		must.Do(t, gameboitest.PlayTo(session, gameboirules.StageDone, false))
		state := gameboitest.State(session)
		luck := state.Stops[0].Prize() * state.Stops[1].Prize() * state.Stops[2].Prize()
		if luck != gameboirules.WheelLuck(session.Run().Seed()) || gradeOf(gameboi.Game, session) != game.Gold {
			t.Errorf("on day %d, %d points and a wheel of %d earn no gold", day, state.Points, luck)
		}
	}
}

// simulated plays a real-time game's run to its end, as the novice or as the expert.
var simulated = map[*shell.Game]func(t *testing.T, session *run.Session, seed uint64, isExpert bool){
	snake.Game: func(_ *testing.T, session *run.Session, seed uint64, isExpert bool) {
		either(isExpert, snaketest.Expert, snaketest.Novice).Play(session, seed)
	},
	smash.Game: func(t *testing.T, session *run.Session, _ uint64, isExpert bool) {
		must.Do(t, smashtest.Play(session, either(isExpert, smashtest.Expert, smashtest.Novice)(), run.MaxTicks))
	},
	chase.Game: func(_ *testing.T, session *run.Session, seed uint64, isExpert bool) {
		chasetest.Play(session, either(isExpert, chasetest.Expert, chasetest.Novice)(seed), run.MaxTicks)
	},
}

func either[T any](isFirst bool, first, second T) T {
	if isFirst {
		return first
	}
	return second
}

// countGrades has a simulated player make the attempts of some days.
func countGrades(t *testing.T, g *shell.Game, days int, isExpert bool) (grades [game.Gold + 1]int) {
	for day := range days {
		session := startDaily(t, g, firstDay+day)
		simulated[g](t, session, uint64(day), isExpert)
		grades[gradeOf(g, session)]++
	}
	return grades
}

// Under make soak, this logs the figures of docs/contributing/difficulty.md.
func TestANoviceEarnsAMedalAndOnlyAnExpertGold(t *testing.T) {
	days := tooltest.Rounds(1, 31)
	for g := range simulated {
		t.Run(g.ID(), func(t *testing.T) {
			novice, expert := countGrades(t, g, days, false), countGrades(t, g, days, true)
			t.Logf("from no medal to gold: novice %v, expert %v", novice, expert)
			if 2*novice[game.NoMedal] > days || 10*novice[game.Gold] > days || 2*expert[game.Gold] < days {
				t.Error("a novice should mostly earn a medal but not gold, and an expert mostly gold")
			}
		})
	}
}
