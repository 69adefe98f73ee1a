// Package togethertest plays matches on the arcade's screens, with no display.
package togethertest

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/game"
	"pocketarcade/internal/match"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sim"
)

// Players for [Begin].
var (
	// Touch plays from a corner of the screen.
	Touch = sim.Player{}
	// WASD has Space for its action, and Arrows has Enter.
	WASD   = sim.Player{Holder: 1}
	Arrows = sim.Player{Holder: 2}
	// Robot is of medium strength.
	Robot = sim.Player{Robot: sim.Medium}
)

// Gamepad returns the player of the gamepad that has an index.
func Gamepad(index int) sim.Player { return sim.Player{Holder: 16 + index} }

// Table is an arcade on which a match is being played.
type Table struct {
	*apptest.Arcade
	// Round is the latest that has been shown.
	Round game.MatchPlay
}

// Open starts the arcade with some games.
func Open(t testing.TB, games ...*shell.Game) *Table {
	table := &Table{}
	var copies []*shell.Game
	for _, g := range games {
		copies = append(copies, table.watched(g))
	}
	table.Arcade = apptest.Open(t, copies...)
	return table
}

// watched returns a copy of a game that keeps Round up to date.
func (t *Table) watched(g *shell.Game) *shell.Game {
	if g.Match == nil {
		return g
	}
	copied := *g
	copied.Match = new(*g.Match)
	copied.Match.NewView = func(round game.MatchPlay) game.View {
		t.Round = round
		return g.Match.NewView(round)
	}
	return &copied
}

// Begin opens the arcade with one game, and starts a match of it. The players take the corners in
// order: bottom left, top right, bottom right, top left. options are keys and values in turn.
func Begin(t testing.TB, g *shell.Game, players []sim.Player, options ...string) *Table {
	table := Open(t, g)
	var launch shell.Launch
	for corner, player := range players {
		player.Corner = corner
		launch.Players = append(launch.Players, player)
	}
	for i := 0; i < len(options); i += 2 {
		launch.Options = append(launch.Options, sim.Setting{Key: options[i], Value: options[i+1]})
	}
	env := table.App.For(must.Get(table.App.Playable.Find(together.MatchID(g)))(t))
	together.Open(env.Arcade)
	env.Push(play.Afresh(env, launch))
	table.Wait(0.1)
	return table
}

// State returns the round that is on screen.
func (t *Table) State() match.Round { return t.Round.State().(match.Round) }
