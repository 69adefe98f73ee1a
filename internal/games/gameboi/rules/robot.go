package rules

import (
	"slices"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// ability says how often a robot slips. The chances are in percent.
type ability struct {
	// slip is the chance of a wrong answer to a sum with no help. Each step of help halves it.
	slip int
	// memory is how many colours it is nearly sure of, and forgets is its chance of losing each later one.
	memory, forgets int
}

var abilities = [...]ability{
	sim.Easy:   {slip: 55, memory: 2, forgets: 45},
	sim.Medium: {slip: 25, memory: 4, forgets: 35},
	sim.Hard:   {slip: 7, memory: 5, forgets: 15},
}

// fumbleChance is that of pressing the wrong pad for a colour that is remembered.
const fumbleChance = 2

// mistakes are the amounts by which people's wrong answers are usually out. Only the first few are
// likely when the answer is small.
var mistakes = []int{-1, 1, 1, 2, -2, 10, -10}

type robot struct {
	ability
	random *sim.Rand
}

func newRobot(_ sim.Seat, strength sim.Strength, random *sim.Rand) match.Robot {
	return robot{ability: abilities[strength], random: random}
}

// Play makes one move at a time, so that each can be watched.
func (b robot) Play(round match.Round) []sim.Input {
	r := round.(*Round)
	turn := r.present()
	switch level := turn.Level.(type) {
	case *Maths:
		return []sim.Input{b.answer(level.Question(), r.players[turn.Seat].Help)}
	case *Colours:
		if level.Phase == Ready {
			return []sim.Input{Start}
		}
		return []sim.Input{b.repeat(level)}
	default:
		return []sim.Input{Throw(Sign(b.random.Below(MatchSigns)))}
	}
}

func (b robot) happens(chance int) bool { return b.random.Below(100) < chance }

func (b robot) answer(question Question, help int) sim.Input {
	if !b.happens(b.slip >> help) {
		return Answer(question.Answer)
	}
	likely := mistakes
	if question.Answer < 20 {
		likely = mistakes[:4]
	}
	return Answer(question.Answer + likely[b.random.Below(len(likely))])
}

func (b robot) repeat(level *Colours) sim.Input {
	entry := slices.Clone(level.Pattern)
	for i := range entry {
		chance := fumbleChance
		if i >= b.memory {
			chance = b.forgets
		}
		if b.happens(chance) {
			entry[i] = (entry[i] + Colour(b.random.Between(1, level.Pads-1))) % Colour(level.Pads)
		}
	}
	return Submit(entry...)
}
