package gameboi

import "pocketarcade/internal/ui"

// A colour is lit for the first part of its beat and dark for the rest. So the same colour twice
// running is seen as two flashes.
const (
	beatSeconds = 0.7
	litSeconds  = 0.46
	// watchedPace hurries a flash that nobody has to remember.
	watchedPace = 2.5
)

// flash counts the beats of a pattern. Beat 0 is for getting ready, and then each colour has one.
// A frame starts at most one beat, so a slow frame or a hidden tab delays the pattern but skips none of it.
type flash struct {
	beat int
	// pace is how many times faster than usual it goes.
	pace float64
	// beatBeganAt is zero if nothing is flashing.
	beatBeganAt ui.Time
}

func (f flash) running() bool { return f.beatBeganAt != 0 }

// advance starts the next beat if it is due, and reports whether it did.
func (f *flash) advance(now ui.Time) bool {
	if !f.running() || float64(now-f.beatBeganAt) < beatSeconds/f.pace {
		return false
	}
	f.beat++
	f.beatBeganAt = now
	return true
}

// light returns the place in the pattern that this beat shows, and how brightly. The place is -1
// before the first colour.
func (f flash) light(c *ui.Canvas) (place int, brightness float64) {
	if f.beat == 0 {
		return -1, 0
	}
	return f.beat - 1, 1 - ui.Span(c.Progress(f.beatBeganAt, litSeconds/f.pace), 0.8, 1)
}
