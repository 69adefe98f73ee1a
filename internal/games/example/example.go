// Package example is a small game that uses the whole contract, and a place to start a new one. It is
// tested like the others, and left out of the registry. Rewrite this comment in a copy.
package example

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Game is what the registry would list.
var Game = &shell.Game{
	Rules: game.Rules{Versions: rules.Versions, Summary: progress},
	Info: game.Info{
		Title:   msg.New("example.title", "Higher or Lower"),
		Tagline: msg.New("example.tagline", "Call the next card"),
		Accent:  ui.Violet,
		Icon:    ui.NewSprite(ui.Fill(ui.Violet, ui.RoundRect(ui.Around(ui.Point{}, 32, 44), 6))),
		Poster:  func(c *ui.Canvas, box ui.Rect, _ ui.Time) { drawCard(c, box, "?") },
		Tips: []game.Tip{{
			Text: msg.New("example.tip",
				"Cards run from 1 to 9. A right call scores, and a wrong one costs a life."),
			Picture: func(c *ui.Canvas, box ui.Rect) { drawCard(c, box, "7") },
		}},
		Hearts: true,
	},
	Text: game.Text{Caption: progress},
	Options: game.Options{{
		Key:    rules.Lives.Key,
		Label:  msg.New("example.lives", "Lives"),
		Place:  game.OnMainScreen,
		Values: game.Numbers(1, 2, 3, 4, 5),
	}},
	Files: &game.Files{
		Flag: "example-deck",
		Help: "Play Higher or Lower with the cards in this file.",
		Noun: msg.New("example.files", "decks"),
		Read: readDeck,
	},
	Flow:    shell.Flow{Finish: finish},
	NewView: newView,
}

// callsMade is stored with saves and scores, and so is declared Storable.
var callsMade = msg.Storable(msg.New("example.progress", "Call {made}/{all}"))

func progress(state sim.State) msg.Message {
	return callsMade.With(state.(*rules.State).Called, rules.Calls)
}
