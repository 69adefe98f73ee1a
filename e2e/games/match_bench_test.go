//go:build linux

package games_test

import (
	"strings"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
)

// BenchmarkMatchFrames plays a round between one person and three robots, on a laptop's screen.
func BenchmarkMatchFrames(bench *testing.B) {
	for _, title := range []string{"Spider Smash", "Chase"} {
		bench.Run(title, func(bench *testing.B) {
			var sample frameSample
			for bench.Loop() {
				b := harness.OpenArcade(bench, harness.Phone{Width: 1366, Height: 768, Density: 1})
				b.Tap("Together", "Join", "Add a robot", "Add a robot", "Add a robot", title)
				time.Sleep(20 * time.Second) // By then the field is busy.
				sample = sampleFrames(b, "")
				b.Screenshot("match-" + strings.ReplaceAll(title, " ", "-"))
				b.Kill()
			}
			bench.ReportMetric(sample.Frames/sample.Seconds, "frames/s")
			bench.ReportMetric(sample.InCallbacks/sample.Frames, "ms/frame")
		})
	}
}
