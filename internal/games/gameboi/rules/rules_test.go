package rules_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/run"
)

var difficulties = []string{"normal", "hard"}

// table plays a run by the commands of the script protocol.
type table struct {
	*rules.State
	t       *testing.T
	session *run.Session
}

// at plays a run without a slip as far as a stage.
func at(t *testing.T, stage string, seed uint64, options ...string) table {
	session := gametest.Start(t, rules.Versions[0], seed, options...)
	g := table{gameboitest.State(session), t, session}
	g.playTo(stage)
	return g
}

func (g table) playTo(stage string) {
	g.t.Helper()
	if err := gameboitest.PlayTo(g.session, stage, false); err != nil {
		g.t.Fatal(err)
	}
	g.session.TakeCues()
}

func (g table) try(line string) error {
	words := strings.Fields(line)
	in, err := g.session.Rules().ParseCommand(words[0], words[1:])
	if err != nil {
		return err
	}
	return g.session.Apply(in)
}

// do returns the cues of some commands, joined by spaces.
func (g table) do(lines ...string) string {
	g.t.Helper()
	for _, line := range lines {
		if err := g.try(line); err != nil {
			g.t.Fatalf("%s: %v", line, err)
		}
	}
	var names []string
	for _, cue := range g.session.TakeCues() {
		names = append(names, cue.Name)
	}
	return strings.Join(names, " ")
}

func (g table) seen() rules.Visible { return g.Visible().(rules.Visible) }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// expectShare allows four standard deviations.
func expectShare(t *testing.T, what any, count, total int, share float64) {
	t.Helper()
	mean := float64(total) * share
	if off := float64(count) - mean; off*off > 16*mean*(1-share) {
		t.Errorf("%v came %d times in %d, want about %.0f", what, count, total, mean)
	}
}

func (g table) stagesToTheEnd(slip bool) []string {
	var stages []string
	for !g.Status().Over {
		stages = append(stages, g.seen().Stage)
		expect(g.t, "refusal", g.session.Apply(gameboitest.Next(g.State, slip).Input), nil)
		expect(g.t, "score", g.Status().Score, g.seen().Points*g.seen().Multiplier)
	}
	return append(slices.Compact(stages), g.seen().Stage)
}

func TestARunStartsAtMathsWithNoPointsAndShowsNothingElse(t *testing.T) {
	g := at(t, "maths", 1)
	expect(t, "state", g.seen(), rules.Visible{Stage: "maths", Multiplier: 1, Question: g.seen().Question})
	expect(t, "lives", g.Status().Lives, 3)
}

func TestEachLevelIsFollowedByAWheelWhetherWonOrLost(t *testing.T) {
	for _, slip := range []bool{false, true} {
		g := at(t, "maths", 1, "lives", "5")
		expect(t, "stages", g.stagesToTheEnd(slip), strings.Fields("maths wheel colours wheel rps wheel done"))
		lost := slices.DeleteFunc(slices.Clone(g.Levels), func(l rules.Level) bool { return !l.Progress().Lost() })
		expect(t, "lives", g.Lives, 5-len(lost))
		expect(t, "maths and colours lost", len(lost) >= 2, slip)
		expect(t, "won", g.Status().Won, true)
	}
}

func TestTheLastLifeEndsTheRunAfterThatLevelsWheel(t *testing.T) {
	for lives, stages := range map[string]string{"1": "maths wheel done", "2": "maths wheel colours wheel done"} {
		g := at(t, "maths", 1, "lives", lives)
		expect(t, "stages", g.stagesToTheEnd(true), strings.Fields(stages))
		expect(t, "won", g.Status().Won, false)
		expect(t, "a further spin", g.try("spin"), run.ErrOver)
	}
}

func TestOnlyTheDifficultySplitsTheBoards(t *testing.T) {
	board := func(options ...string) run.Board {
		return run.BoardOf(rules.Versions[0], at(t, "maths", 1, options...).session.Run().Options)
	}
	expect(t, "with five lives", board("lives", "5"), board())
	expect(t, "Hard shares it", board("difficulty", "hard") == board(), false)
}

func TestARefusalNamesTheProblemAndCostsNothing(t *testing.T) {
	for _, c := range []struct{ stage, before, command, problem string }{
		{"maths", "", "answer", "usage: answer N"},
		{"maths", "", "answer seven", "whole number"},
		{"maths", "", "answer -1", "whole number"},
		{"maths", "", "answer 1.5", "whole number"},
		{"maths", "", "spin", "another stage: this one is maths"},
		{"wheel", "", "answer 1", "another stage: this one is wheel"},
		{"colours", "", "throw rock", "another stage: this one is colours"},
		{"colours", "", "colours red", "start the round first"},
		{"colours", "start", "start", "already been started"},
		{"colours", "start", "colours", "usage: colours"},
		{"colours", "start", "colours red white", "no white on Normal"},
		{"colours", "start", "colours mauve", `not "mauve"`},
		{"colours", "start", "colours" + strings.Repeat(" red", 9), "1 to 8 colours"},
		{"rps", "", "throw lizard", "no lizard on Normal"},
		{"rps", "", "throw Spock", "no spock on Normal"},
		{"rps", "", "start", "another stage: this one is rps"},
	} {
		g, twin := at(t, c.stage, 1), at(t, c.stage, 1)
		if c.before != "" {
			expect(t, "cues", g.do(c.before), twin.do(c.before))
		}
		if err := g.try(c.command); err == nil || !strings.Contains(err.Error(), c.problem) {
			t.Errorf("%q in %s: got %v, want %q", c.command, c.stage, err, c.problem)
		}
		expect(t, "state after "+c.command, g.State, twin.State)
		expect(t, "cues after "+c.command, g.do(), "")
	}
}

func TestTheWheelPaysOneHalfTheTimeAndTwoOrThreeAQuarterEach(t *testing.T) {
	const runs = 4000
	var paid [4]int
	for seed := range uint64(runs) {
		g := at(t, "maths", seed)
		for range g.Levels {
			g.playTo("wheel")
			before := g.Multiplier
			expect(t, "cues", g.do("spin"), "spin")
			expect(t, "multiplier", g.Multiplier, before*g.seen().Wheel)
			paid[g.seen().Wheel]++
		}
	}
	for prize, share := range []float64{0, 0.5, 0.25, 0.25} {
		expectShare(t, prize, paid[prize], 3*runs, share)
	}
}
