package rules_test

import (
	"fmt"
	"regexp"
	"testing"

	"pocketarcade/internal/games/gameboi/gameboitest"
)

func (g table) answer(wrongBy int) string {
	return g.do(fmt.Sprint("answer ", gameboitest.Solve(g.t, g.seen().Question)+wrongBy))
}

func TestEveryQuestionIsNewAndHasAWholeAnswerOfZeroOrMore(t *testing.T) {
	const step = `\d+ [-+*/] \d+`
	forms := map[string]*regexp.Regexp{
		"normal": regexp.MustCompile(`^` + step + `$`),
		"hard":   regexp.MustCompile(`^(\(` + step + `\) [-+*/] \d+|\d+ [-+*/] \(` + step + `\))$`),
	}
	bracket, number := regexp.MustCompile(`\(.*\)`), regexp.MustCompile(`\d+`)
	for difficulty, kinds := range map[string]int{"normal": 4, "hard": 4 * 4 * 2} {
		shapes := map[string]bool{}
		for seed := range uint64(1000) {
			g, asked := at(t, "maths", seed, "difficulty", difficulty), map[string]bool{}
			for question := g.seen().Question; question != ""; question = g.seen().Question {
				if !forms[difficulty].MatchString(question) || asked[question] {
					t.Fatalf("%s asked %q after %v", difficulty, question, asked)
				}
				if inner := bracket.FindString(question); inner != "" {
					gameboitest.Solve(t, inner)
				}
				asked[question], shapes[number.ReplaceAllString(question, "n")] = true, true
				g.answer(0)
			}
			expect(t, "questions and points", [...]int{len(asked), g.Points}, [...]int{10, 10})
		}
		expect(t, "kinds of question", len(shapes), kinds)
	}
}

func TestTheThirdWrongAnswerLosesMaths(t *testing.T) {
	for _, rightFirst := range []int{0, 4, 7} {
		g := at(t, "maths", 3)
		for range rightFirst {
			expect(t, "cues", g.answer(0), "right")
		}
		expect(t, "cues", []string{g.answer(1), g.answer(1), g.answer(1)}, []string{"wrong", "wrong", "wrong failed"})
		expect(t, "points and lives", [...]int{g.Points, g.Lives}, [...]int{rightFirst, 2})
		expect(t, "stage", g.seen().Stage, "wheel")
	}
}

func TestAWrongAnswerShowsTheRightOneAndTwoStillClearMaths(t *testing.T) {
	g := at(t, "maths", 3)
	for range 2 {
		question := g.seen().Question
		g.answer(1)
		expect(t, "correction", g.seen().Correction, fmt.Sprint(question, " = ", gameboitest.Solve(t, question)))
	}
	g.playTo("wheel")
	expect(t, "correction", g.seen().Correction, "")
	expect(t, "points and lives", [...]int{g.Points, g.Lives}, [...]int{8, 3})
}
