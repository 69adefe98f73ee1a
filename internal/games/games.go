// Package games is the registry. A game is one folder beside this file and one
// line in it.
package games

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/snake"
)

// All lists the arcade's games.
var All = shell.Registry{
	snake.Game,
	smash.Game,
	chase.Game,
	gameboi.Game,
	hangman.Game,
}

// Playable has everything that a run can be of: the games, and their modes and matches.
var Playable = together.Playable(All)
