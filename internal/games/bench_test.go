package games_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/front/web/wire"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// everyGoldenRun leaves out turn-based games, which have no time to compare with.
func everyGoldenRun(b *testing.B, measure func(b *testing.B, g *shell.Game, file []byte)) {
	for _, g := range games.All {
		if !gametest.Start(b, g.Rules.Current(), 0).RealTime() {
			continue
		}
		for _, path := range must.Get(filepath.Glob(filepath.Join(g.ID(), "testdata", "*.run")))(b) {
			b.Run(g.ID()+"/"+strings.TrimSuffix(filepath.Base(path), ".run"), func(b *testing.B) {
				measure(b, g, must.Get(os.ReadFile(path))(b))
			})
		}
	}
}

// BenchmarkVerify decodes and replays a file, against the time it took to play.
func BenchmarkVerify(b *testing.B) {
	everyGoldenRun(b, func(b *testing.B, _ *shell.Game, file []byte) {
		ticks := 0
		for b.Loop() {
			ticks += must.Get(games.All.Rulebook().Replay(file))(b).Run().Ticks
		}
		b.ReportMetric(float64(ticks)/sim.TicksPerSecond/b.Elapsed().Seconds(), "x-real-time")
	})
}

// BenchmarkFrame plays a run round and round, building and packing a scene for
// each tick on a tall phone, against a 60 Hz frame. It is meant for wasm.
func BenchmarkFrame(b *testing.B) {
	everyGoldenRun(b, func(b *testing.B, g *shell.Game, file []byte) {
		whole, viewport := must.Get(run.Decode(file))(b), ui.Fit(1170, 2532)
		frames := 0
		for b.Loop() {
			session := must.Get(g.Rules.Resume(run.Run{Header: whole.Header}))(b)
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

// BenchmarkSeek goes to random moments of a ten-minute run, against a 60 Hz frame.
func BenchmarkSeek(b *testing.B) {
	const length = 10 * 60 * sim.TicksPerSecond
	for _, g := range []struct {
		game *shell.Game
		play func(*run.Session)
	}{
		{snake.Game, func(s *run.Session) { new(snaketest.Pilot).ClearLevels(s, 45) }},
		{smash.Game, func(s *run.Session) { _ = smashtest.Play(s, smashtest.Perfect(), length) }},
		{chase.Game, func(s *run.Session) { chasetest.Play(s, chasetest.Expert(s.Run().Seed()), length) }},
	} {
		b.Run(g.game.ID(), func(b *testing.B) {
			var longest run.Run
			for seed := uint64(0); longest.Ticks < length && seed < 40; seed++ {
				session := gametest.Start(b, g.game.Rules.Current(), seed, "speed", "50")
				if g.play(session); session.Run().Ticks > longest.Ticks {
					longest = session.Run()
				}
			}
			tape, random := must.Get(run.NewTape(g.game.Rules.Current(), longest))(b), sim.NewRand(1)
			for b.Loop() {
				tape.At(random.Below(longest.Ticks))
			}
			b.ReportMetric(float64(longest.Ticks)/sim.TicksPerSecond/60, "minutes")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)*sim.TicksPerSecond, "frames/seek")
		})
	}
}
