package rules

import (
	"fmt"
	"slices"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// fact is two whole numbers and an operator. Subtraction and division undo the sum or the product of
// the two, so that no answer is a fraction or is negative.
type fact struct {
	operator      byte
	first, second int
}

func (f fact) question() Question {
	left := f.first
	answer := f.first
	switch f.operator {
	case '+':
		answer = f.first + f.second
	case '-':
		left = f.first + f.second
	case '*':
		answer = f.first * f.second
	default:
		left = f.first * f.second
	}
	return Question{Text: fmt.Sprintf("%d %c %d", left, f.operator, f.second), Answer: answer}
}

func isTimesOrDivide(operator byte) bool { return operator == '*' || operator == '/' }

// tableFacts returns every fact of a times table, from once to twelve times.
func tableFacts(operator byte, table int) []fact {
	var facts []fact
	for times := 1; times <= largestFactor; times++ {
		facts = append(facts, fact{operator, times, table})
	}
	return facts
}

// rangeFacts returns the facts in which no number is above a limit. It leaves out those that would be
// far too easy for somebody who has chosen that limit.
func rangeFacts(operator byte, limit int) []fact {
	least := 2
	most := limit
	smallestWhole := limit/4 + 1
	switch {
	case isTimesOrDivide(operator):
		most = largestFactor
		smallestWhole = limit / 10
	case limit <= 20:
		least = 1
	}
	var facts []fact
	for first := least; first <= most; first++ {
		for second := least; second <= most; second++ {
			whole := first + second
			if isTimesOrDivide(operator) {
				whole = first * second
			}
			if whole >= smallestWhole && whole <= limit {
				facts = append(facts, fact{operator, first, second})
			}
		}
	}
	return facts
}

// deal returns some questions from the piles of facts. None comes again until all have come, and none
// comes twice running.
func deal(piles [][]fact, count int, random *sim.Rand) []Question {
	var questions []Question
	for len(questions) < count {
		batch := drawEvenly(piles, count-len(questions), random)
		if len(questions) > 0 && batch[0] == questions[len(questions)-1] {
			continue
		}
		questions = append(questions, batch...)
	}
	return questions
}

// drawEvenly takes different facts from each pile in turn, until it has enough or has taken them all.
// It returns their questions in a random order.
func drawEvenly(piles [][]fact, enough int, random *sim.Rand) []Question {
	var left [][]fact
	total := 0
	for _, pile := range piles {
		left = append(left, slices.Clone(pile))
		total += len(pile)
	}
	var drawn []fact
	for turn := random.Below(len(left)); len(drawn) < min(enough, total); turn++ {
		pile := left[turn%len(left)]
		if len(pile) == 0 {
			continue
		}
		i := random.Below(len(pile))
		drawn = append(drawn, pile[i])
		pile[i] = pile[0]
		left[turn%len(left)] = pile[1:]
	}
	var questions []Question
	for _, i := range match.Shuffled(len(drawn), random) {
		questions = append(questions, drawn[i].question())
	}
	return questions
}
