package game

import (
	"fmt"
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
	var parts []string
	for _, setting := range settings {
		if setting.Key == sim.Speed.Key {
			setting.Value += "%"
		}
		parts = append(parts, ui.Capital(setting.Key)+" "+setting.Value)
	}
	if version != g.Rules().Version {
		parts = append(parts, fmt.Sprintf("Rules %d", version))
	}
	return strings.Join(parts, " · ")
}
