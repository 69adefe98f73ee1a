package games_test

import (
	"path/filepath"
	"slices"
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/gametest"
)

func everyGame(t *testing.T, test func(*testing.T, *shell.Game, string)) {
	for _, g := range append(slices.Clone(games.All), example.Game) {
		t.Run(g.ID(), func(t *testing.T) { test(t, g, filepath.Join(g.ID(), "testdata")) })
	}
}

func TestConformance(t *testing.T) { everyGame(t, gametest.Conform) }

// The end-to-end tests run this on other processors too.
func TestGoldenRuns(t *testing.T) {
	everyGame(t, gametest.ReplayGolden)
	for _, g := range games.Playable[len(games.All):] {
		t.Run(g.ID(), func(t *testing.T) {
			gameID, mode := game.SplitID(g.ID())
			folder := filepath.Join(gameID, "testdata", mode)
			if mode == "" {
				folder = filepath.Join("testdata", gameID)
			}
			gametest.ReplayGolden(t, g, folder)
		})
	}
}

func TestOneGameHoldsTheDeviceHighScore(t *testing.T) {
	holders := slices.DeleteFunc(slices.Clone(games.All), func(g *shell.Game) bool { return !g.Rules.DeviceHighScore })
	if len(holders) != 1 || holders[0].ID() != "snake" {
		t.Errorf("%d games hold it, want Snake alone", len(holders))
	}
}
