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

// newQuestion makes up a question. It works back from whole numbers, so that no step towards the answer
// is a fraction or is negative. The more questions have been asked, the larger the numbers are.
func newQuestion(random *sim.Rand, asked int, hard bool) Question {
	term := func() int { return random.Between(2+asked, 10+4*asked) }
	factor := func() int { return random.Between(2+asked/4, min(6+asked, largestFactor)) }
	var left, right, answer int
	operator := randomOperator(random)
	switch operator {
	case '+':
		left = term()
		right = term()
		answer = left + right
	case '-':
		right = term()
		answer = term()
		left = right + answer
	case '*':
		left = factor()
		right = factor()
		answer = left * right
	default:
		right = factor()
		answer = factor()
		left = right * answer
	}

	leftText := strconv.Itoa(left)
	rightText := strconv.Itoa(right)
	if hard {
		// One of the two numbers becomes a sum of its own.
		if random.Below(2) == 0 {
			leftText = bracketedSum(random, left)
		} else {
			rightText = bracketedSum(random, right)
		}
	}
	return Question{Text: fmt.Sprintf("%s %c %s", leftText, operator, rightText), Answer: answer}
}

func randomOperator(random *sim.Rand) byte { return operators[random.Below(len(operators))] }

// bracketedSum returns a sum in brackets that comes to value. It tries operators and right-hand numbers
// at random until it finds a pair that works.
func bracketedSum(random *sim.Rand, value int) string {
	for {
		operator := randomOperator(random)
		right := random.Between(2, largestFactor)
		if left, ok := leftOperand(operator, right, value); ok {
			return fmt.Sprintf("(%d %c %d)", left, operator, right)
		}
	}
}

// leftOperand returns the number that makes "left operator right" come to value. ok is false if the
// sum would be trivial, would need a fraction or a negative number, or would go beyond the times tables.
func leftOperand(operator byte, right, value int) (left int, ok bool) {
	switch operator {
	case '+':
		return value - right, right < value
	case '-':
		return value + right, true
	case '*':
		left = value / right
		return left, right < value && value%right == 0 && left <= largestFactor
	default:
		return value * right, value <= largestFactor
	}
}
