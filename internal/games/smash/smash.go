// Package smash is the look, the sound and the controls of Spider Smash.
package smash

import (
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Game is Spider Smash's entry in the registry.
var Game = &game.Game{
	Versions:   rules.Versions,
	Title:      "Spider Smash",
	Tagline:    "Save the midnight feast",
	Accent:     ui.Orange,
	Icon:       icon,
	Poster:     drawPoster,
	Tips:       tips,
	Music:      music,
	Opening:    game.TitleScreen,
	StartLabel: "Play Game",
	Caption:    caption,
	Summary:    summary,
	Hearts:     true,
	NewView:    newView,
}

func caption(state sim.State) string { return fmt.Sprintf("Wave %d", state.(*rules.State).Wave) }

func summary(state sim.State) string {
	s := state.(*rules.State)
	if s.Kills == 0 {
		return caption(s)
	}
	return fmt.Sprintf("%s · %d%% on target", caption(s), 100*s.Kills/(s.Kills+s.Misses))
}
