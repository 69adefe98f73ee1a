package together_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	hangmanrules "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

func TestEveryGameFitsWithFourPlayersOnTheTouchScreen(t *testing.T) {
	touch := togethertest.Touch
	for _, g := range games.All {
		t.Run(g.ID(), func(t *testing.T) {
			table := togethertest.Begin(t, g, []sim.Player{touch, touch, touch, touch})
			table.Rate = 10
			table.Wait(3.2)
			inspect(table)
		})
	}
}

func TestAPartyGoesThroughEveryGameAndIsInTheCatalogue(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	table := togethertest.Open(t, games.All...)
	table.Rate = 10
	table.Tap("Together", "Add a robot", "Add a robot", "Party")
	for _, title := range []string{"2 of 5 · Spider Smash", "3 of 5 · Chase", "4 of 5 · GameBoi", "5 of 5 · Evil Hangman"} {
		table.Until("Round " + title)
	}
	table.Until("Rematch")
	// Hangman's words are the same in every language.
	for _, board := range table.State().(*hangmanrules.Round).Finished() {
		pseudo.Allow(strings.ToUpper(board.Answer), strings.ToUpper(board.Answer))
	}
}

func TestAStickThatIsHeldThroughTheBreakStillSteers(t *testing.T) {
	table := togethertest.Begin(t, chase.Game, []sim.Player{togethertest.Touch, togethertest.Touch})
	table.Rate = 10
	at := table.Find("Player 2: drag here to move").Box.Center()
	table.Until("Round 2 of 3 · Chase")
	table.Step(
		ui.Event{Kind: ui.PointerDown, Pointer: 3, At: at},
		ui.Event{Kind: ui.PointerMove, Pointer: 3, At: at.Shift(-30, 0)},
	)
	table.Wait(9)
	moves := table.Saved().Run().Moves
	if len(moves) == 0 {
		t.Fatal("nobody moved")
	}
	if last := moves[len(moves)-1].Input; last.Seat != 1 || last.A >= 0 || last.B != 0 {
		t.Errorf("the last move is %+v, want seat 2 going left", last)
	}
}
