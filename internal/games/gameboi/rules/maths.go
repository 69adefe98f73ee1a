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
	// Given is the latest answer.
	Given int

	// planned holds the questions to come, if they were all chosen at the start.
	planned []Question
	random  sim.Rand
	hard    bool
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

// plannedMaths asks some questions in order, however many are missed.
func plannedMaths(questions []Question) *Maths {
	m := &Maths{Tally: Tally{Rounds: len(questions), Target: never, FatalMiss: never}, planned: questions}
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

// Mistakes returns each question that has been answered wrongly, once.
func (m *Maths) Mistakes() []Question {
	var mistakes []Question
	for i, scored := range m.Marks {
		if !scored && !slices.Contains(mistakes, m.Questions[i]) {
			mistakes = append(mistakes, m.Questions[i])
		}
	}
	return mistakes
}

// ask adds the next question of the plan or, without a plan, one that has not been asked before.
func (m *Maths) ask() {
	if len(m.planned) > 0 {
		m.Questions = append(m.Questions, m.planned[0])
		m.planned = m.planned[1:]
		return
	}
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
	return []string{m.answer(int(in.A))}, nil
}

// answer marks an answer, moves on to the next question, and returns the cue.
func (m *Maths) answer(given int) string {
	m.Given = given
	cue := m.mark(given == m.Question().Answer)
	if !m.Ended() {
		m.ask()
	}
	return cue
}

func (m *Maths) show(v *Visible) {
	if !m.Ended() {
		v.Question = m.Question().Text
	}
	if question, ok := m.Missed(); ok {
		v.Correction = question.Solved()
	}
}
