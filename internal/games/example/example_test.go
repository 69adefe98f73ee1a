//go:build !js

package example_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/ui"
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

func TestItsOptionItsFilesAndItsEndingWork(t *testing.T) {
	a := apptest.Open(t, example.Game)
	a.App.Platform.FramesMustNotBlock = true
	a.Tap("Higher or Lower")
	a.Edit("Lives", "0")
	bring := func(text, answer string) {
		a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{{Name: "deck.txt", Data: []byte(text)}}})
		a.Expect("Reading deck.txt…")
		servertest.Eventually(t, "it says "+answer, func() bool {
			a.Step()
			return a.Has(answer)
		})
	}
	bring("1 2 x", "deck.txt: a deck is two or more cards, each from 1 to 9")
	a.Tap("OK")
	bring("1 5\r\n9 3", "4 cards of your own")

	a.Tap("Start Game", "Higher", "Higher", "Higher")
	a.Until("The last card")
	a.Wait(2)
	a.Inspect()
	a.Expect("3", "Score 2", "Call 3/10", "Play again")
}
