package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/sim"
)

// roomWordPoints is the worth of a word that is right first time, when Practise is played in a room.
const roomWordPoints = 100

var (
	roomLists = &game.RoomLists{Pack: wordfile.Pack, Hash: lexicon.Hash}

	inRoom = game.Room{
		HasAnswers: true,
		Questions:  wordAsQuestion,
		Progress:   lettersFound,
		Lists:      roomLists,
	}
	practiseInRoom = game.Room{
		Points:     pointsForRightWords,
		HasAnswers: true,
		Questions:  wordsAsked,
		Progress:   wordsDone,
		Lists:      roomLists,
	}
)

func wordAsQuestion(state sim.State) []game.Question {
	status := state.Status()
	if !status.Over {
		return nil
	}
	return []game.Question{{Text: state.(*rules.State).Word(), Missed: !status.Won}}
}

func lettersFound(state sim.State) (done, of int) {
	s := state.(*rules.State)
	for _, turn := range s.Turns() {
		done += turn.Places.Count()
	}
	return done, s.Settings().Length
}

// pointsForRightWords leaves out the bonus for misses saved, which over several rounds could outweigh a word.
func pointsForRightWords(state sim.State) int {
	return roomWordPoints * state.(*practise.State).Right()
}

func wordsAsked(state sim.State) (asked []game.Question) {
	for _, question := range state.(*practise.State).Questions() {
		asked = append(asked, game.Question{Text: question.Word, Missed: !question.Right})
	}
	return asked
}

func wordsDone(state sim.State) (done, of int) {
	s := state.(*practise.State)
	return len(s.Questions()), s.Total()
}
