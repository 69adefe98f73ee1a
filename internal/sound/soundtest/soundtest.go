// Package soundtest measures sounds.
package soundtest

import (
	"math"
	"testing"

	"pocketarcade/internal/sound"
)

// Check fails a sound that clips, clicks, cannot be heard or, for a tune, is
// so short that it would become tiresome.
func Check(t testing.TB, s *sound.Sound) {
	t.Helper()
	if s == sound.Silence {
		return
	}
	samples := s.Samples()
	seconds := float64(len(samples)) / sound.Rate
	peak := Peak(samples)
	if !(peak > 0.04 && peak < 0.7) { // which also refuses NaN
		t.Errorf("a sound of %.2f s peaks at %.2f", seconds, peak)
	}
	first, last := float64(samples[0]), float64(samples[len(samples)-1])
	if s.Channel != sound.Music {
		if math.Abs(first) > 0.005 || math.Abs(last) > 0.005 {
			t.Errorf("a sound of %.2f s starts at %.3f and ends at %.3f", seconds, first, last)
		}
	} else if math.Abs(first-last) > 0.03 || seconds < 20 {
		t.Errorf("a tune should last 20 s and loop without a step; this one lasts %.1f s, and loops from %.3f to %.3f",
			seconds, last, first)
	}
}

// Peak returns the level of the loudest sample.
func Peak(samples []float32) (peak float64) {
	for _, sample := range samples {
		peak = max(peak, math.Abs(float64(sample)))
	}
	return peak
}

// Likeness returns the correlation of two sounds played together: 1 for the
// same sound at any volume, and near 0 for unrelated ones.
func Likeness(a, b *sound.Sound) float64 {
	dot := func(x, y []float32) (sum float64) {
		for i := range min(len(x), len(y)) {
			sum += float64(x[i] * y[i])
		}
		return sum
	}
	x, y := a.Samples(), b.Samples()
	return math.Abs(dot(x, y)) / math.Sqrt(dot(x, x)*dot(y, y))
}
