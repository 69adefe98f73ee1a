package hangman_test

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/tooltest"
)

func TestPractiseConforms(t *testing.T) {
	const letters = "eaoirstlnudcpmhgbyfkwvzxjq"
	mode, _ := hangman.Game.Mode("practise")
	session := gametest.Start(t, mode.Rules.Versions[0], 7, "misses", "9")
	for !session.Status().Over {
		// The commonest letter that has not been guessed is played.
		i := 0
		for session.Apply(rules.Guess(letters[i])) != nil {
			i++
		}
	}
	gametest.Golden(t, "practise/finished", session)
	gametest.ReplayGolden(t, mode, "testdata/practise")
	if tooltest.Soak { // Each of its many replays reads the whole shipped list.
		gametest.Conform(t, mode, "testdata/practise")
	}
}
