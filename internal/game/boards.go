package game

import (
	"strconv"
	"strings"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Places reports whether a run that ended so belongs on a board.
func (g *Game) Places(status sim.Status) bool { return g.Ending != WinnersOnly || status.Won }

// Split says what sets a board apart, as in "Enemies 5 · Speed 100%".
func (g *Game) Split(board run.Board) string {
	_, version, settings := board.Parts()
	if version != g.Rules().Version {
		settings = append(settings, sim.Setting{Key: "rules", Value: strconv.Itoa(version)})
	}
	return Describe(settings)
}

// Describe writes settings for a player to read.
func Describe(settings sim.Settings) string {
	parts := make([]string, len(settings))
	for i, setting := range settings {
		if parts[i] = ui.Capital(setting.Key) + " " + setting.Value; setting.Key == sim.Speed.Key {
			parts[i] += "%"
		}
	}
	return strings.Join(parts, " · ")
}
