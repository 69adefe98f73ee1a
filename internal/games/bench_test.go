package games_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/front/web/wire"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// everyGoldenRun leaves out turn-based games, which have no time to compare with.
func everyGoldenRun(b *testing.B, measure func(b *testing.B, g *game.Game, file []byte)) {
	for _, g := range games.All {
		if !gametest.Start(b, g.Rules(), 0).RealTime() {
			continue
		}
		for _, path := range gametest.Must(filepath.Glob(filepath.Join(g.ID(), "testdata", "*.run")))(b) {
			b.Run(g.ID()+"/"+strings.TrimSuffix(filepath.Base(path), ".run"), func(b *testing.B) {
				measure(b, g, gametest.Must(os.ReadFile(path))(b))
			})
		}
	}
}

// BenchmarkVerify decodes and replays a file, against the time it took to play.
func BenchmarkVerify(b *testing.B) {
	everyGoldenRun(b, func(b *testing.B, _ *game.Game, file []byte) {
		ticks := 0
		for b.Loop() {
			ticks += gametest.Must(games.All.Replay(file))(b).Run().Ticks
		}
		b.ReportMetric(float64(ticks)/sim.TicksPerSecond/b.Elapsed().Seconds(), "x-real-time")
	})
}

// BenchmarkFrame plays a run round and round, building and packing a scene for
// each tick on a tall phone, against a 60 Hz frame. It is meant for wasm.
func BenchmarkFrame(b *testing.B) {
	everyGoldenRun(b, func(b *testing.B, g *game.Game, file []byte) {
		whole, viewport := gametest.Must(run.Decode(file))(b), ui.Fit(1170, 2532)
		frames := 0
		for b.Loop() {
			session := gametest.Must(g.Resume(run.Run{Header: whole.Header}))(b)
			spectator, moves := gametest.Watch(g, session), whole.Moves
			var encoder wire.Encoder
			for tick := 0; tick <= whole.Ticks; tick++ {
				for ; len(moves) > 0 && moves[0].Tick == tick; moves = moves[1:] {
					_ = session.Apply(moves[0].Input) // golden runs are legal
				}
				encoder.Encode(spectator.Frame(viewport))
				session.Tick()
				frames++
			}
		}
		b.ReportMetric(100*60*b.Elapsed().Seconds()/float64(frames), "%-of-frame")
	})
}
