package gameboi

import "pocketarcade/internal/ui"

// A colour is lit for part of its beat and dark for the rest, so a repeat reads
// as two flashes.
const (
	beatSeconds = 0.7
	litSeconds  = 0.46
)

// flash counts the beats of a pattern: one to get ready, and one for each
// colour. A beat starts on a frame, so a stalled frame or a hidden tab delays
// the pattern but never skips any of it.
type flash struct {
	beat  int
	began ui.Time // when this beat did; zero if nothing is flashing
}

func (f flash) running() bool { return f.began != 0 }

// advance reports whether a new beat starts now.
func (f *flash) advance(now ui.Time) bool {
	if !f.running() || now-f.began < beatSeconds {
		return false
	}
	f.beat, f.began = f.beat+1, now
	return true
}

// light returns the place in the pattern that this beat shows, and how brightly.
func (f flash) light(c *ui.Canvas) (place int, brightness float64) {
	if f.beat == 0 {
		return -1, 0
	}
	return f.beat - 1, 1 - ui.Span(c.Progress(f.began, litSeconds), 0.8, 1)
}
