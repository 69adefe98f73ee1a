package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

const mathsQuestions = 10

// Maths asks up to ten questions. The third wrong answer loses it.
type Maths struct {
	Tally
	// Questions holds the questions answered so far, and then the one being asked.
	Questions []Question

	random sim.Rand
	hard   bool
}

func newMaths(random sim.Rand, hard bool) Level {
	m := &Maths{
		Tally:  Tally{Rounds: mathsQuestions, Target: mathsQuestions, FatalMiss: 3},
		random: random,
		hard:   hard,
	}
	m.ask()
	return m
}

// Stage implements [Level].
func (*Maths) Stage() string { return StageMaths }

// Question returns the latest question asked.
func (m *Maths) Question() Question { return m.Questions[len(m.Questions)-1] }

// Missed returns the question last answered, if the answer was wrong.
func (m *Maths) Missed() (question Question, missed bool) {
	last := len(m.Marks) - 1
	if last < 0 || m.Marks[last] {
		return Question{}, false
	}
	return m.Questions[last], true
}

// ask adds a question that has not been asked before.
func (m *Maths) ask() {
	for {
		question := newQuestion(&m.random, len(m.Questions), m.hard)
		if !slices.Contains(m.Questions, question) {
			m.Questions = append(m.Questions, question)
			return
		}
	}
}

func (m *Maths) play(in sim.Input) ([]string, error) {
	if in.Op != opAnswer {
		return nil, errOtherStage
	}
	cue := m.mark(int(in.A) == m.Question().Answer)
	if !m.Ended() {
		m.ask()
	}
	return []string{cue}, nil
}

func (m *Maths) show(v *Visible) {
	if !m.Ended() {
		v.Question = m.Question().Text
	}
	if question, ok := m.Missed(); ok {
		v.Correction = question.Solved()
	}
}
