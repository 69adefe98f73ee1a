// Package gameboi is the look and the controls of GameBoi.
package gameboi

import (
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Game is GameBoi's entry in the registry.
var Game = &game.Game{
	Versions: rules.Versions,
	Title:    "GameBoi",
	Tagline:  "Three games, one wheel",
	Accent:   ui.Yellow,
	Icon:     icon,
	Poster:   drawPoster,
	Tips:     tips,
	Opening:  game.SignIn,
	Ending:   game.Standings,
	Measures: []game.Measure{
		{Name: "Current score", Of: func(s sim.State) int { return s.Status().Score }},
		{Name: "Multiplier", Prefix: "×", Of: func(s sim.State) int { return s.(*rules.State).Multiplier }},
		{Name: "Lives", Of: func(s sim.State) int { return s.Status().Lives }},
	},
	Caption:   caption,
	Summary:   summary,
	ScoreLine: scoreLine,
	Hearts:    true,
	NewView:   newView,
}

// level is how one level of the rules is shown.
type level struct {
	title string
	// caption is short enough for the top bar.
	caption string
	open    func(*show) screen
}

// levels is keyed by [rules.Level.Stage].
var levels = map[string]level{
	rules.StageMaths:   {"Maths", "Maths", openMaths},
	rules.StageColours: {"Colours", "Colours", openColours},
	rules.StageDuel:    {"Rock Paper Scissors", "Duel", openDuel},
}

func caption(state sim.State) string {
	if level, playing := levels[state.(*rules.State).Stage()]; playing {
		return level.caption
	}
	return "Bonus"
}

func summary(state sim.State) string {
	s := state.(*rules.State)
	return fmt.Sprintf("%s × %d", points(s.Points), s.Multiplier)
}

func scoreLine(state sim.State) string {
	s := state.(*rules.State)
	return fmt.Sprintf("%d ×%d", s.Points, s.Multiplier)
}

func points(n int) string { return ui.Count(n, "point", "points") }
