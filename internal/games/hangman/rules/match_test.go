//go:build !lean

package rules_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var (
	matchRules = rules.MatchVersions[0]
	ways       = []string{rules.WordDevil, rules.WordSecret}
)

func roundOf(session *run.Session) *rules.Round {
	round, _ := matchtest.StateOf(session).Round(0)
	return round.(*rules.Round)
}

func TestNoSeatOfAMatchHasAnEdge(t *testing.T) {
	for _, way := range ways {
		t.Run(way, func(t *testing.T) { matchtest.CheckFair(t, matchRules, matchtest.Count(25), "word", way) })
	}
}

// novice tries the vowels and then the common letters, often skips one, and sets everyday words.
type novice struct{ random sim.Rand }

func (n *novice) Play(state match.Round) []sim.Input {
	round := state.(*rules.Round)
	if round.IsSetting() {
		words := strings.Fields("banana school monkey pizza dragon sister football rainbow")
		return rules.SecretInputs(0, words[n.random.Below(len(words))])
	}
	open := slices.DeleteFunc([]rune("aeioustrnlmpdcbghfywkvzxjq"), func(letter rune) bool {
		return strings.ContainsRune(round.Board().Guessed, letter)
	})
	return []sim.Input{puzzle.Guess(open[n.random.Below(min(5, len(open)))])}
}

func TestStrengthAndHelpDecideWhoBeatsANovice(t *testing.T) {
	for _, way := range ways {
		noviceWins := func(rival sim.Strength, help int) float64 {
			players := matchtest.Robots(sim.Person, rival)
			players[0].Help = help
			return matchtest.Shares(matchtest.Count(30), func(seed uint64) []int {
				session := matchtest.Start(t, matchRules, seed, players, "word", way, "rounds", "1")
				return matchtest.Finish(t, session, &novice{random: sim.NewRand(seed)})
			})[0]
		}
		easy := noviceWins(sim.Easy, 0)
		hard := []float64{noviceWins(sim.Hard, 0), noviceWins(sim.Hard, 1), noviceWins(sim.Hard, 2)}
		t.Logf("%s: the novice wins %.0f%% against easy, and %.0f%% against hard with help 0, 1 and 2", way, easy, hard)
		if easy <= 50 || hard[0] >= 50 || hard[1] <= hard[0] || hard[2] <= hard[1] {
			t.Error("that is out of order")
		}
	}
}

func TestTheDevilOfAMatchNeverLiesAndEverySeatOpensAWord(t *testing.T) {
	for seed := range uint64(8) {
		session := matchtest.Start(t, matchRules, seed, matchtest.Robots(sim.Easy, sim.Medium, sim.Hard), "rounds", "1")
		round := roundOf(session)
		var robots match.Robots
		var openers []sim.Seat
		var boards [3][]puzzle.Board
		for !session.Status().Over {
			if round.Board().Guessed == "" {
				openers = append(openers, round.Turn())
			}
			number := len(round.Finished())
			boards[number] = append(boards[number], round.Board())
			must.Do(t, session.Apply(robots.Play(matchtest.StateOf(session))[0]))
		}
		for number, last := range round.Finished() {
			for _, board := range boards[number] {
				_, fits := families([]string{last.Answer}, board.Guessed)[board.Pattern()]
				if !fits || !slices.Contains(shippedWords(t, len(last.Answer)), last.Answer) {
					t.Fatalf("%q after %q does not fit %q", board.Pattern(), board.Guessed, last.Answer)
				}
			}
		}
		if !slices.Equal(openers, []sim.Seat{0, 1, 2}) {
			t.Errorf("the words were opened by %v", openers)
		}
	}
}

func TestASecretWordIsHiddenAndScoresForItsSetter(t *testing.T) {
	people := matchtest.Robots(sim.Person, sim.Person, sim.Person)
	session := matchtest.Start(t, matchRules, 1, people, "word", "secret", "misses", "2")
	play := func(seat sim.Seat, line, want string) {
		t.Helper()
		words := strings.Fields(line)
		in := must.Get(matchRules.ParseCommand(words[0], words[1:]))(t)
		in.Seat = seat
		err := session.Apply(in)
		got := string(must.Get(json.Marshal(session.State().Visible()))(t))
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %s, without %s", line, got, want)
		}
	}
	play(0, "guess e", "set a word first")
	play(0, "hide", "type a word first")
	play(0, "spell ж", "'ж' is not a letter from A to Z")
	play(0, "spell x", `"pattern":""`)
	play(0, "clear", `"phase":"spell","setter":1`)
	for _, letter := range "ÉtE" {
		play(0, "spell "+string(letter), `"pattern":""`)
	}
	play(0, "hide", `"pattern":"---"`)
	play(0, "guess e", "it is not your turn")
	play(1, "hide", "it is time to guess")
	play(1, "guess e", `"pattern":"é-e"`)
	play(2, "guess x", `"scores":[10,20,0]`)
	play(1, "guess y", `"phase":"spell","setter":2,"words":["éte"],"scores":[20,20,0]`)
}

func TestRobotsPlayAnOwnListOfPhrasesInAnotherAlphabet(t *testing.T) {
	entries := []string{"iyi günler", "ışık", "çığ=snow", "kır"}
	for _, way := range ways {
		for seed := range uint64(20) {
			h := listHeader(t, seed, evil(1, 1), entries...)
			h.Options = sim.Settings{{Key: "word", Value: way}}
			h.Players = matchtest.Robots(sim.Easy, sim.Medium, sim.Hard, sim.Hard)
			session := must.Get(run.Start(match.Of("hangman-match", matchRules), h))(t)
			matchtest.Finish(t, session, nil)
			for _, board := range roundOf(session).Finished() {
				if !strings.Contains(strings.Join(entries, ","), board.Answer) {
					t.Fatalf("%q is not on the list", board.Answer)
				}
			}
		}
	}
}

func BenchmarkMatchGuess(b *testing.B) {
	var choices, answers timings
	for seed := uint64(0); b.Loop(); seed++ {
		session := matchtest.Start(b, matchRules, seed, matchtest.Robots(sim.Easy, sim.Hard))
		var robots match.Robots
		for !session.Status().Over {
			var inputs []sim.Input
			choices.add(func() { inputs = robots.Play(matchtest.StateOf(session)) })
			answers.add(func() { must.Do(b, session.Apply(inputs[0])) })
		}
	}
	choices.report(b, "robot")
	answers.report(b, "answer")
}
