package snake_test

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

func TestGoldenPlay(t *testing.T) {
	var pilot snaketest.Pilot
	rules := snake.Game.Rules.Versions[0]

	long := must.Get(run.Start(rules, run.Header{Player: [16]byte{1, 2, 3}, Nonce: 1 << 63}))(t)
	pilot.ClearLevels(long, 26)
	for long.Tick() {
	}
	gametest.Golden(t, "twice-round", long)

	slow := gametest.Start(t, rules, 7, "speed", "75")
	pilot.ClearLevels(slow, 2)
	for range 200 {
		slow.Tick()
	}
	gametest.Golden(t, "unfinished-slow", slow)

	daily := must.Get(run.Start(rules, run.Header{Origin: run.Daily, ChosenSeed: 22_000}))(t)
	pilot.ClearLevels(daily, 12)
	gametest.Golden(t, "daily", daily)

	content := must.Get(snake.Game.Files.Read([]ui.File{sample("plain.txt")}))(t)
	own := must.Get(run.Start(rules, run.Header{Content: content.Data, Scripted: true}))(t)
	pilot.ClearLevels(own, 3)
	gametest.Golden(t, "own-level", own)
}
