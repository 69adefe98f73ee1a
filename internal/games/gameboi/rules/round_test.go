package rules_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

var matchRules = rules.MatchVersions[0]

func TestNoSeatOfAMatchHasAnEdge(t *testing.T) { matchtest.CheckFair(t, matchRules, 1000) }

// child is a simulated player who knows the sums whose numbers are all up to a limit, mostly gets
// larger ones wrong, and can remember so many colours.
type child struct {
	limit, memory int
	random        sim.Rand
}

func (c *child) Play(round match.Round) []sim.Input {
	r := round.(*rules.Round)
	in := rules.Throw(rules.Sign(c.random.Below(rules.MatchSigns)))
	switch level := r.Turns[r.Index()].Level.(type) {
	case *rules.Maths:
		slip := 12
		if level.Question().Answer > c.limit {
			slip = 55
		}
		in = rules.Answer(level.Question().Answer)
		if c.random.Below(100) < slip {
			in.A++
		}
	case *rules.Colours:
		in = rules.Start
		if level.Phase != rules.Ready {
			kept := min(c.memory+c.random.Between(-1, 1), len(level.Pattern))
			in = rules.Submit(level.Pattern[:kept]...)
		}
	}
	return []sim.Input{in}
}

// shareOfFirst returns the percentage of matches that a child wins against a robot.
func shareOfFirst(t *testing.T, first child, help int, rival sim.Strength) float64 {
	players := matchtest.Robots(sim.Person, rival)
	players[0].Help = help
	return matchtest.Shares(matchtest.Count(300), func(seed uint64) []int {
		first.random = sim.NewRand(seed)
		return matchtest.Finish(t, matchtest.Start(t, matchRules, seed, players), &first)
	})[0]
}

func TestANoviceBeatsTheWeakestRobotAndLosesToTheStrongest(t *testing.T) {
	novice := child{limit: 60, memory: 4}
	easy := shareOfFirst(t, novice, 0, sim.Easy)
	medium := shareOfFirst(t, novice, 0, sim.Medium)
	hard := shareOfFirst(t, novice, 0, sim.Hard)
	t.Logf("a novice wins %.0f%%, %.0f%% and %.0f%%", easy, medium, hard)
	if easy < 75 || medium > easy || medium < hard || hard > 25 {
		t.Error("the robots are out of order")
	}
}

func TestHelpLetsAYoungChildWin(t *testing.T) {
	young := child{limit: 10, memory: 3}
	var shares []float64
	for help := range sim.MaxHelp + 1 {
		shares = append(shares, shareOfFirst(t, young, help, sim.Medium))
	}
	t.Logf("a young child wins %.0f%% against a medium robot", shares)
	if shares[0] > 20 || shares[1] < shares[0]+10 || shares[2] < max(50, shares[1]+10) {
		t.Error("help does too little")
	}
}

func TestNoTurnGivesAwayAnotherAndEqualPlayersGetTheSameOperations(t *testing.T) {
	for seed := range uint64(300) {
		players := matchtest.Robots(sim.Hard, sim.Hard, sim.Hard, sim.Hard)
		for seat := range players {
			players[seat].Help = int(seed>>seat) * int(seed) % (sim.MaxHelp + 1)
		}
		session := matchtest.Start(t, matchRules, seed, players, "rounds", "1")
		matchtest.Finish(t, session, nil)
		round, _ := matchtest.StateOf(session).Round(0)
		seen := map[[3]int]bool{}
		operators := map[[2]int]byte{}
		var patterns [][]rules.Colour
		for _, turn := range round.(*rules.Round).Turns {
			switch level := turn.Level.(type) {
			case *rules.Maths:
				for place, question := range level.Questions {
					numbers, operator := partsOf(t, question)
					kind := [2]int{place, players[turn.Seat].Help}
					if seen[numbers] || operators[kind] != 0 && operators[kind] != operator {
						t.Fatalf("seed %d: %s is given away, or unlike the others", seed, question.Text)
					}
					seen[numbers] = true
					operators[kind] = operator
				}
			case *rules.Colours:
				opening := level.Previous[:3]
				if slices.ContainsFunc(patterns, func(p []rules.Colour) bool { return slices.Equal(p, opening) }) {
					t.Fatalf("seed %d: two patterns begin %v", seed, opening)
				}
				patterns = append(patterns, opening)
			}
		}
	}
}

// partsOf returns the three numbers of a solved question from the smallest, and its operator.
func partsOf(t *testing.T, question rules.Question) (numbers [3]int, operator byte) {
	must.Get(fmt.Sscanf(question.Solved(), "%d %c %d = %d", &numbers[0], &operator, &numbers[1], &numbers[2]))(t)
	slices.Sort(numbers[:])
	return numbers, operator
}

func TestARoundScoresSumsPartsOfPatternsAndHiddenSigns(t *testing.T) {
	session := matchtest.Start(t, matchRules, 3, matchtest.Robots(sim.Person, sim.Person), "rounds", "1")
	shown := func() rules.VisibleRound { return session.State().Visible().(rules.VisibleRound) }
	play := func(seat sim.Seat, command string, args ...string) error {
		in := must.Get(session.Rules().ParseCommand(command, args))(t)
		in.Seat = seat
		return session.Apply(in)
	}
	if play(1, "answer", "1") == nil || play(0, "throw", "rock") == nil {
		t.Error("a move out of turn, or for another stage, was accepted")
	}
	for range rules.SumsPerTurn {
		must.Do(t, play(0, "answer", strconv.Itoa(gameboitest.Solve(t, shown().Question))))
	}
	for range rules.SumsPerTurn {
		must.Do(t, play(1, "answer", "0"))
	}
	if shown().Pattern != nil || play(0, "colours", "red") == nil {
		t.Error("the pattern is in play before it is started")
	}
	must.Do(t, play(0, "start"))
	must.Do(t, play(0, "colours", shown().Pattern[:4]...), play(1, "start"))
	must.Do(t, play(1, "colours", shown().Pattern...), play(0, "throw", "rock"))
	if got := shown(); !slices.Equal(got.Points, []int{15 + 8, 15}) || got.Signs != nil {
		t.Errorf("before the last sign the state is %+v", got)
	}
	must.Do(t, play(1, "throw", "paper"))
	if got := shown(); !slices.Equal(got.Points, []int{23, 16}) || !slices.Equal(got.Signs, []string{"rock", "paper"}) {
		t.Errorf("at the end the state is %+v", got)
	}
}
