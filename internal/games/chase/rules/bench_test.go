package rules_test

import (
	"testing"
	"time"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/sim"
)

// liveTicks times a run from the end of its countdown to the catch.
func liveTicks(b *testing.B, seed uint64, enemies string) (took time.Duration, ticks int) {
	g := start(b, seed, "enemies", enemies)
	began := time.Now()
	chasetest.Play(g.Session, chasetest.Lap(10, 20), 60*sim.TicksPerSecond)
	return time.Since(began), g.Run().Ticks - countdown
}

// BenchmarkTick takes turns between two crowds, so that both meet the same
// load on the machine.
func BenchmarkTick(b *testing.B) {
	var nanoseconds, ticks [2]float64
	for seed := uint64(0); b.Loop(); seed++ {
		for i, enemies := range []string{"100", "1000"} {
			took, played := liveTicks(b, seed, enemies)
			nanoseconds[i] += float64(took)
			ticks[i] += float64(played)
		}
	}
	few, many := nanoseconds[0]/ticks[0], nanoseconds[1]/ticks[1]
	b.ReportMetric(few, "ns/tick-of-100")
	b.ReportMetric(many, "ns/tick-of-1000")
	b.ReportMetric(many/few, "x-growth")
}
