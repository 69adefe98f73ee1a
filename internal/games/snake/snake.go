// Package snake is the look and the controls of Snake.
package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/ui"
)

// Game is Snake's entry in the registry.
var Game = &game.Game{
	Versions:        rules.Versions,
	Title:           "Snake",
	Tagline:         "Find the way out",
	Accent:          ui.Green,
	Icon:            icon,
	Poster:          drawPoster,
	Tips:            tips,
	Music:           music,
	Ending:          game.BackToMain,
	Caption:         caption,
	Summary:         summary,
	Hearts:          true,
	DeviceHighScore: true,
	OwnFiles:        &game.OwnFiles{Flag: "level", Noun: "levels", Several: true, Read: readLevels},
	Ghosts:          true,
	Workshop:        newEditor,
	NewView:         newView,
}
