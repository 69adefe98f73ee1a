// Package snake is the look and the controls of Snake.
package snake

import (
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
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

func caption(state sim.State) string { return fmt.Sprintf("Level %d", state.(*rules.State).Number) }

func summary(state sim.State) string {
	return caption(state) + " · " + ui.Count(state.(*rules.State).BankedGems, "gem", "gems")
}
