package rules_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

func sumsOf(session *run.Session) *rules.Sums { return session.State().(*rules.Sums) }

// askAll plays a run of Sums to its end, and returns every question asked. misses says which to get wrong.
func askAll(t *testing.T, session *run.Session, misses func(place int) bool) (asked []string) {
	for !session.Status().Over {
		question := session.State().Visible().(rules.VisibleSums).Question
		answer := gameboitest.Solve(t, question)
		if misses(len(asked)) {
			answer++
		}
		asked = append(asked, question)
		must.Do(t, session.Apply(rules.Answer(answer)))
	}
	return asked
}

func missNone(int) bool { return false }

func TestATimesTableAsksEveryFactOnceBeforeAnyComesAgain(t *testing.T) {
	var table []string
	for times := 1; times <= 12; times++ {
		table = append(table, fmt.Sprintf("%d * 7", times))
	}
	slices.Sort(table)
	for seed := range uint64(40) {
		session := gametest.Start(t, rules.SumsVersions[0], seed, "tables", "7", "count", "36")
		asked := askAll(t, session, missNone)
		for pass := range slices.Chunk(asked, 12) {
			if !slices.Equal(slices.Sorted(slices.Values(pass)), table) {
				t.Fatalf("seed %d asked %q", seed, pass)
			}
		}
		if len(slices.Compact(asked)) != 36 || session.Status().Score != 36 {
			t.Fatalf("seed %d asked a sum twice running, or scored %d", seed, session.Status().Score)
		}
	}
}

func TestSumsKeepToTheirRangeAndMixTheOperationsEvenly(t *testing.T) {
	numbers := regexp.MustCompile(`\d+`)
	for _, limit := range rules.Ranges {
		for seed := range uint64(20) {
			session := gametest.Start(t, rules.SumsVersions[0], seed,
				"range", limit, "operations", "divide,add,multiply,subtract", "count", "24")
			asked := askAll(t, session, missNone)
			all := numbers.FindAllString(strings.Join(asked, " "), -1)
			for _, sum := range sumsOf(session).Set {
				all = append(all, strconv.Itoa(sum.Answer))
			}
			for _, digits := range all {
				if n := must.Get(strconv.Atoi(digits))(t); n < 1 || n > must.Get(strconv.Atoi(limit))(t) {
					t.Fatalf("up to %s has %d: %q", limit, n, asked)
				}
			}
			for _, operator := range "+-*/" {
				if strings.Count(strings.Join(asked, " "), string(operator)) != 6 {
					t.Fatalf("%c is not a quarter of %q", operator, asked)
				}
			}
			slices.Sort(asked)
			if len(slices.Compact(asked)) != 24 {
				t.Fatalf("seed %d repeats a sum up to %s", seed, limit)
			}
		}
	}
}

func TestAMissedSumIsCorrectedAndComesBackButScoresNothing(t *testing.T) {
	session := gametest.Start(t, rules.SumsVersions[0], 1, "count", "6")
	first := sumsOf(session).Set[0]
	must.Do(t, session.Apply(rules.Answer(999)))
	shown := session.State().Visible().(rules.VisibleSums)
	if shown.Correction != first.Solved() || shown.Left != 6 || shown.Sums[0].RightFirstTime {
		t.Errorf("after a miss the state is %+v", shown)
	}
	asked := askAll(t, session, missNone)
	if len(asked) != 6 || asked[3] != first.Text || session.Status().Score != 5 {
		t.Errorf("%s was missed; then came %q, for a score of %d", first.Text, asked, session.Status().Score)
	}
	if mistakes := sumsOf(session).Maths.Mistakes(); !slices.Equal(mistakes, []rules.Question{first.Question}) {
		t.Errorf("the mistakes are %v", mistakes)
	}
}

func TestSumsEndForAPlayerWhoIsAlwaysWrongAndAreTheSameForAll(t *testing.T) {
	wrong := gametest.Start(t, rules.SumsVersions[0], 2)
	right := askAll(t, gametest.Start(t, rules.SumsVersions[0], 2), missNone)
	var firsts []string
	asked := askAll(t, wrong, func(int) bool { return true })
	for _, question := range asked {
		if !slices.Contains(firsts, question) {
			firsts = append(firsts, question)
		}
	}
	if len(asked) != 3*len(right) || !slices.Equal(firsts, right) || wrong.Status().Score != 0 {
		t.Errorf("one player was asked %q, and the other %q", right, asked)
	}
}
