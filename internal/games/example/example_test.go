package example_test

import (
	"testing"

	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/games/gametest"
)

func TestPlayingTheOddsCanWin(t *testing.T) {
	session := gametest.Start(t, example.Game.Rules.Current(), 1, "lives", "5")
	for !session.Status().Over {
		if err := session.Apply(rules.Call(session.State().(*rules.State).Card < 5)); err != nil {
			t.Fatal(err)
		}
	}
	if status := session.Status(); !status.Won || status.Score+5-status.Lives != rules.Calls {
		t.Errorf("ended with %+v", status)
	}
	gametest.Golden(t, "odds", session)
}
