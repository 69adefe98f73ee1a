package hangman_test

import (
	"os"
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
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
	if os.Getenv("ARCADE_SOAK") != "" { // Each of its many replays reads the whole shipped list.
		gametest.Conform(t, mode, "testdata/practise")
	}
}
