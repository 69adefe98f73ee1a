package smash

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/run"
)

func TestGoldenPlay(t *testing.T) {
	for name, c := range map[string]struct {
		player smashtest.Player
		speed  string
		ticks  int
	}{
		"expert":          {smashtest.Expert(), "100", run.MaxTicks},
		"masher":          {smashtest.Masher(), "50", run.MaxTicks},
		"unfinished-slow": {smashtest.Novice(), "75", 2500},
	} {
		session := gametest.Start(t, Game.Rules.Versions[0], 7, "speed", c.speed)
		if err := smashtest.Play(session, c.player, c.ticks); err != nil {
			t.Fatal(err)
		}
		gametest.Golden(t, name, session)
	}
}
