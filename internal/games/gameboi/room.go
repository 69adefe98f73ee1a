package gameboi

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sim"
)

var (
	inRoom     = game.Room{Points: pointsWithoutLuck, HasAnswers: true, Questions: mathsAsked, Progress: levelsDone}
	sumsInRoom = game.Room{HasAnswers: true, Questions: sumsAsked, Progress: sumsDone}
)

// pointsWithoutLuck counts the right sums and patterns. Rock Paper Scissors and its multiplier count for nothing.
func pointsWithoutLuck(state sim.State) (points int) {
	for _, level := range state.(*rules.State).Levels {
		if level.Stage() != rules.StageDuel {
			points += level.Progress().Points()
		}
	}
	return points
}

func mathsAsked(state sim.State) (asked []game.Question) {
	for _, level := range state.(*rules.State).Levels {
		if maths, ok := level.(*rules.Maths); ok {
			for i, wasRight := range maths.Marks {
				asked = append(asked, game.Question{Text: maths.Questions[i].Solved(), Missed: !wasRight})
			}
		}
	}
	return asked
}

func levelsDone(state sim.State) (done, of int) {
	s := state.(*rules.State)
	return len(s.Stops), len(s.Levels)
}

func sumsAsked(state sim.State) (asked []game.Question) {
	for _, sum := range state.(*rules.Sums).Set {
		if sum.Tries > 0 {
			asked = append(asked, game.Question{Text: sum.Solved(), Missed: !sum.RightFirstTime()})
		}
	}
	return asked
}

func sumsDone(state sim.State) (done, of int) {
	set := state.(*rules.Sums).Set
	for _, sum := range set {
		if sum.Tries > 0 {
			done++
		}
	}
	return done, len(set)
}
