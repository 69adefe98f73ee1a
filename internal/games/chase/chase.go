// Package chase is the look and the controls of Chase.
package chase

import (
	"fmt"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Game is Chase's entry in the registry.
var Game = &shell.Game{
	Rules: game.Rules{Versions: rules.Versions, Summary: summary, Par: game.FixedPar(100, 500, 1100)},
	Info:  info,
	Text:  game.Text{Caption: caption, GameOver: caught},
	Options: game.Options{{
		Key:    rules.Enemies.Key,
		Label:  msg.New("chase.option.enemies", "Enemies"),
		Place:  game.OnMainScreen,
		Values: game.Numbers(1, 2, 3, 5, 10, 20, 50, 100, 250, 500, 1000),
	}},
	NewView: newView,
	Modes:   []*shell.Game{arenasMode, littleMode},
	Medals:  medals,
	Match: &game.Match{
		Versions: rules.MatchVersions,
		Goal:     msg.New("chase.match.goal", "Be the last one free. Five gems earn a bubble."),
		Help:     msg.New("chase.match.help", "More bubbles"),
		Controls: game.Stick,
		NewView:  newRoundView,
	},
}

var info = game.Info{
	Title:   msg.New("chase.title", "Chase"),
	Tagline: msg.New("chase.tagline", "Don't get caught"),
	Accent:  ui.Blue,
	Icon:    icon,
	Poster:  drawPoster,
	Tips:    tips,
	Music:   music,
	Ghosts:  true,

	Scenery:  drawScenery,
	Field:    fieldSize,
	Steering: msg.New("chase.keys.move", "Move"),
}

var (
	caught     = msg.New("chase.game-over", "Caught!")
	enemyCount = msg.Storable(msg.Plural("chase.enemies", "{count} enemy", "{count} enemies"))
)

func caption(state sim.State) msg.Message {
	s := state.(*rules.State)
	return msg.Join(timePlayed(s.Clock), enemyCount.With(len(s.Enemies)))
}

// timePlayed writes a time on the rules' clock in minutes and seconds.
func timePlayed(clock int) msg.Message {
	seconds := clock / rules.Second
	return msg.Verbatim(fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
}

func summary(state sim.State) msg.Message {
	return msg.Join(caption(state), msg.Gems(state.(*rules.State).GemsTaken))
}
