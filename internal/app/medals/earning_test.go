package medals_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/medals"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/chase/chasetest"
	chaserules "pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	gameboirules "pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/gametest"
	hangmanrules "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

func find(t *testing.T, id string) *shell.Game { return must.Get(games.Playable.Find(id))(t) }

// resultOf returns the result that a session would have as a ranked run, in a game that ranks any.
func resultOf(t *testing.T, session *run.Session) store.Result {
	played, status := session.Run(), session.Status()
	rules := find(t, played.Game).Rules
	result := store.Result{
		ID: store.ResultID(played.Encode()), RunID: played.ID(), Profile: played.Player, File: played.Encode(),
		Game: played.Game, Options: played.Options.String(), Course: played.Course(),
		Score: status.Score, Won: status.Won, Summary: rules.Summary(session.State()).Encode(),
	}
	if !played.IsMatch() && rules.IsRanked(sim.Status{Won: true, Score: sim.StageScore(1, 0)}) {
		result.Board = played.Board(session.Rules())
	}
	return result
}

func featOf(t *testing.T, session *run.Session) shell.Feat {
	return shell.Feat{Result: resultOf(t, session), Header: func() run.Header { return session.Run().Header }}
}

func golden(t *testing.T, folder, name string) shell.Feat {
	file := must.Get(os.ReadFile(filepath.Join("../../games", folder, "testdata", name+".run")))(t)
	return featOf(t, must.Get(games.Playable.Rulebook().Replay(file))(t))
}

// longSnake returns the best of some runs of Classic that head straight for each apple.
func longSnake(t *testing.T) (best shell.Feat) {
	for seed := range uint64(12) {
		session := gametest.Start(t, find(t, "snake-classic").Rules.Current(), seed)
		snaketest.Graze(session, snaketest.TowardsApple)
		if session.Status().Score > best.Score {
			best = featOf(t, session)
		}
	}
	return best
}

func inACrowd(t *testing.T) shell.Feat {
	for seed := uint64(0); ; seed++ {
		session := gametest.Start(t, chase.Game.Rules.Current(), seed, "enemies", "20")
		state, player := session.State().(*chaserules.State), chasetest.Expert(seed)
		for !session.Status().Over && state.GemsTaken < 5 {
			chasetest.Play(session, player, 10)
		}
		if state.GemsTaken >= 5 || seed == 5 {
			return featOf(t, session)
		}
	}
}

// perfectShow tries seeds until always throwing Rock wins the duel.
func perfectShow(t *testing.T) shell.Feat {
	for seed := uint64(0); ; seed++ {
		session := gametest.Start(t, gameboi.Game.Rules.Current(), seed, "lives", "1", "difficulty", "hard")
		must.Do(t, gameboitest.PlayTo(session, gameboirules.StageDone, false))
		if session.Status().Won {
			return featOf(t, session)
		}
	}
}

func answerSums(t *testing.T, session *run.Session) *run.Session {
	for !session.Status().Over {
		question := session.State().(*gameboirules.Sums).Maths.Question()
		must.Do(t, session.Apply(gameboirules.Answer(question.Answer)))
	}
	return session
}

// perfectPractice learns the words from one run, by guessing every letter, and spells them in a second.
func perfectPractice(t *testing.T) shell.Feat {
	rules := find(t, practise.ID).Rules.Current()
	spell := func(session *run.Session, letters string) {
		state := session.State().(*practise.State)
		number := state.Number()
		for _, letter := range letters {
			if state.Number() == number && !session.Status().Over {
				_ = session.Apply(must.Get(puzzle.ParseGuess(string(letter)))(t)) // A repeated letter is refused.
			}
		}
	}
	learning := gametest.Start(t, rules, 1, "misses", "26")
	for !learning.Status().Over {
		spell(learning, "abcdefghijklmnopqrstuvwxyz")
	}
	session := gametest.Start(t, rules, 1)
	for _, question := range learning.State().(*practise.State).Questions() {
		spell(session, question.Word)
	}
	return featOf(t, session)
}

// winnableHangman returns a win on settings which the solver has proved can be won.
func winnableHangman(t *testing.T, length, misses int) shell.Feat {
	settings := hangmanrules.Settings{Length: length, Misses: misses, Evil: true}
	rules := find(t, "hangman").Rules.Current()
	session := gametest.Start(t, rules, 1, "length", strconv.Itoa(length), "misses", strconv.Itoa(misses))
	if session.State().(*hangmanrules.State).List().Odds(length).Verdict(settings) != hangmanrules.Winnable {
		t.Errorf("%+v cannot be won", settings)
	}
	feat := featOf(t, session)
	feat.Won = true
	return feat
}

// wonParty gives the seats of a match to other players, which changes nothing in how it goes.
func wonParty(t *testing.T) shell.Feat {
	feat := golden(t, "gameboi", "match/four")
	feat.Game = together.PartyID
	feat.Header = func() run.Header { return run.Header{Players: []sim.Player{{Robot: sim.Hard}, {}, {}, {}}} }
	return feat
}

func TestEveryMedalForOneRunIsEarnedBySomeAndNotByIdling(t *testing.T) {
	feats := []shell.Feat{
		golden(t, "snake", "twice-round"), longSnake(t),
		golden(t, "smash", "expert"), golden(t, "chase", "expert"), inACrowd(t), perfectShow(t),
		featOf(t, answerSums(t, gametest.Start(t, gameboi.Sums.Rules.Current(), 1, "tables", "7"))),
		winnableHangman(t, 5, 18), winnableHangman(t, 14, 6), perfectPractice(t), wonParty(t),
	}
	var idle []shell.Feat
	for _, g := range games.All.WithModes() {
		idle = append(idle, featOf(t, gametest.Start(t, g.Rules.Current(), 1)))
	}
	for _, medal := range medals.All(apptest.Open(t, games.All...).App.Arcade) {
		if medal.ByRun != nil && !slices.ContainsFunc(feats, medal.IsEarnedBy) {
			t.Errorf("nothing earns %s", medal.Key)
		}
		if slices.ContainsFunc(idle, medal.IsEarnedBy) {
			t.Errorf("doing nothing earns %s", medal.Key)
		}
		for _, feat := range feats {
			header := feat.Header()
			header.Scripted = true
			feat.Board = ""
			feat.Header = func() run.Header { return header }
			if medal.IsEarnedBy(feat) {
				t.Errorf("a script earns %s", medal.Key)
			}
		}
	}
}

// keepScore stores a run with a score that it did not earn. Each mode's own tests show which can be earned.
func keepScore(t *testing.T, a *apptest.Arcade, g *shell.Game, header run.Header, score int) {
	result := resultOf(t, must.Get(run.Start(g.Rules.Current(), header))(t))
	result.Score = score
	result.Won = true
	must.Do(t, a.Disk.Finish(result))
}

func TestEveryMedalForBestsIsEarnedByThem(t *testing.T) {
	a := apptest.Open(t, games.All...)
	for _, g := range games.All {
		today := run.Header{Player: a.App.Me(), Origin: run.Daily, ChosenSeed: uint64(a.Data.Today())}
		keepScore(t, a, g, today, 100_000)
	}
	for _, mode := range games.Playable {
		for stage := 1; mode.Stages != nil && stage <= mode.Stages.Count(); stage++ {
			header := a.Data.FreshHeader()
			header.Options = sim.Settings{{Key: sim.StageKey, Value: strconv.Itoa(stage)}}
			keepScore(t, a, mode, header, sim.StageScore(sim.MostStars, 0))
		}
	}
	a = a.Relaunch()
	a.Tap("Medals")
	keys := map[string]bool{}
	for _, medal := range medals.All(a.App.Arcade) {
		if medal.ByBests != nil && standing(a, medal.Name.English()) != "Earned" {
			t.Errorf("%s is not earned", medal.Key)
		}
		keys[medal.Key] = true
	}
	if len(keys) != len(medals.All(a.App.Arcade)) {
		t.Error("two medals have one key")
	}
}
