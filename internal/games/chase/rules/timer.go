package rules

import "pocketarcade/internal/sim"

// Timer counts down to the start of play, and then keeps its time.
type Timer struct {
	// Countdown is the ticks left before anything moves.
	Countdown int
	// Clock is the time played since the countdown. See Second.
	Clock int

	beatTicks int // the length of each of the countdown's three numbers
	speed     int
}

func newTimer(setup sim.Setup, beatTicks int) Timer {
	return Timer{Countdown: 3 * beatTicks, beatTicks: beatTicks, speed: setup.Options.Int(sim.Speed.Key)}
}

func (t *Timer) countDown(cues *sim.Cues) {
	if t.Countdown%t.beatTicks == 0 {
		cues.Emit(sim.Cue{Name: CueCount, N: t.Countdown / t.beatTicks})
	}
	t.Countdown--
	if t.Countdown == 0 {
		cues.Emit(sim.Cue{Name: CueGo})
	}
}

// strideAt returns the fine parts that are travelled in a tick, at a percentage of the player's speed.
func (t *Timer) strideAt(pace int) int { return Fine * pace * t.speed / (100 * 100) }

// playerStride returns the fine parts that a player travels in a tick.
func (t *Timer) playerStride() int { return t.strideAt(100) }

// runDown takes a tick from a time that is left.
func (t *Timer) runDown(left *int) { *left = max(*left-t.speed, 0) }
