// Package chase is the look and the controls of Chase.
package chase

import (
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Game is Chase's entry in the registry.
var Game = &game.Game{
	Versions: rules.Versions,
	Title:    "Chase",
	Tagline:  "Don't get caught",
	Accent:   ui.Blue,
	Icon:     icon,
	Poster:   drawPoster,
	Tips:     tips,
	Music:    music,
	Picker:   &game.Picker{Key: rules.Enemies.Key, Label: "Enemies", Values: []int{1, 2, 3, 5, 10, 20, 50, 100, 250, 500, 1000}},
	Verdict:  "Caught!",
	Caption:  caption,
	Summary:  summary,
	Ghosts:   true,
	NewView:  newView,
}

func caption(state sim.State) string {
	s := state.(*rules.State)
	seconds := s.Clock / rules.Second
	return fmt.Sprintf("%d:%02d · %s", seconds/60, seconds%60, ui.Count(len(s.Enemies), "enemy", "enemies"))
}

func summary(state sim.State) string {
	return caption(state) + " · " + ui.Count(state.(*rules.State).GemsTaken, "gem", "gems")
}
