package rules

import (
	"fmt"
	"strconv"

	"pocketarcade/internal/sim"
)

// Question is a sum in ASCII, such as "(7 + 5) / 3", and its answer.
type Question struct {
	Text   string
	Answer int
}

// Solved returns the question with its answer.
func (q Question) Solved() string { return q.Text + " = " + strconv.Itoa(q.Answer) }

const (
	operators = "+-*/"
	// largestFactor is the end of the times tables.
	largestFactor = 12
)

// newQuestion works back from whole numbers, so no step of a question is a
// fraction or negative. Its numbers grow with the count already asked.
func newQuestion(random *sim.Rand, asked int, hard bool) Question {
	term := func() int { return random.Between(2+asked, 10+4*asked) }
	factor := func() int { return random.Between(2+asked/4, min(6+asked, largestFactor)) }
	var left, right, answer int
	operator := operators[random.Below(len(operators))]
	switch operator {
	case '+':
		left, right = term(), term()
		answer = left + right
	case '-':
		right, answer = term(), term()
		left = right + answer
	case '*':
		left, right = factor(), factor()
		answer = left * right
	default:
		right, answer = factor(), factor()
		left = right * answer
	}
	sides := [...]string{strconv.Itoa(left), strconv.Itoa(right)}
	if hard {
		side := random.Below(len(sides))
		sides[side] = bracket(random, [...]int{left, right}[side])
	}
	return Question{fmt.Sprintf("%s %c %s", sides[0], operator, sides[1]), answer}
}

// bracket returns a sum in brackets that comes to value.
func bracket(random *sim.Rand, value int) string {
	for {
		left, operator, right := 0, operators[random.Below(len(operators))], random.Between(2, largestFactor)
		switch {
		case operator == '+' && right < value:
			left = value - right
		case operator == '-':
			left = value + right
		case operator == '*' && right < value && value%right == 0 && value/right <= largestFactor:
			left = value / right
		case operator == '/' && value <= largestFactor:
			left = value * right
		default:
			continue
		}
		return fmt.Sprintf("(%d %c %d)", left, operator, right)
	}
}
