package rules

import (
	"errors"
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

const (
	// Lives is how many a run starts with. Each is a dish on the table.
	Lives = 3
	// CountTicks is the length of the countdown, at any speed.
	CountTicks = 3 * sim.TicksPerSecond
	// StunMisses within a second stun the player.
	StunMisses = 5
	// StunTicks is the length of a stun, at any speed.
	StunTicks = sim.TicksPerSecond / 2

	// second is one second on the spiders' clock. Each tick adds the speed option to that clock,
	// so at half speed it takes twice as many ticks.
	second = 100 * sim.TicksPerSecond
	// respite holds back the next spider after a bite, so that one lapse does
	// not cost every life.
	respite = second
)

var (
	errContent   = msg.Error("smash.no-files", "smash takes no files")
	errCountdown = errors.New("there is nothing to smash until the countdown ends")
	errOutside   = errors.New("the tap is outside the arena")
)

// Defence is what every mode for one player has: the countdown, the dishes and the count of presses.
type Defence struct {
	// Eaters holds the spider that ate each dish, from the left. Its ID is 0 if the dish is still there.
	Eaters [Lives]Spider
	// Countdown and Stun are the ticks left of each.
	Countdown, Stun int
	Kills, Misses   int

	speed        int
	lives        int
	ticks        int
	recentMisses missLog
}

func newDefence(setup sim.Setup) Defence {
	return Defence{Countdown: CountTicks, speed: setup.Options.Int(sim.Speed.Key), lives: Lives}
}

// readTap returns the point that an input presses, or why it is refused.
func (d *Defence) readTap(in sim.Input) (sim.Point, error) {
	at := sim.Point{X: int(in.A), Y: int(in.B)}
	switch {
	case in.Op != opTap:
		return at, sim.ErrUnknownInput
	case !(Box{W: Width, H: Height}).Contains(at):
		return at, errOutside
	case d.Countdown > 0:
		return at, errCountdown
	default:
		return at, nil
	}
}

// passTick runs down the countdown or a stun, and reports whether the spiders move on this tick.
func (d *Defence) passTick(cues *sim.Cues) (isPlaying bool) {
	d.ticks++
	if d.Countdown > 0 {
		d.Countdown--
		callCountdown(d.Countdown, cues)
		return false
	}
	d.Stun = max(d.Stun-1, 0)
	return true
}

// callCountdown emits the cue, if any, for the moment when some ticks of the countdown are left.
func callCountdown(left int, cues *sim.Cues) {
	switch {
	case left == CountTicks-1:
		cues.Emit(sim.Cue{Name: CueReady})
	case left == 0:
		cues.Emit(sim.Cue{Name: CueGo})
	case left%sim.TicksPerSecond == 0:
		cues.Emit(sim.Cue{Name: CueCount, N: left / sim.TicksPerSecond})
	}
}

func (d *Defence) miss(at sim.Point, cues *sim.Cues) {
	d.Misses++
	if d.recentMisses.add(0, d.ticks, at, cues) {
		d.Stun = StunTicks
	}
}

// missLog holds the tick of each of a player's misses that counts towards a stun.
type missLog []int

// add records a miss, emits its cues, and reports whether it stuns the player.
func (m *missLog) add(seat sim.Seat, now int, at sim.Point, cues *sim.Cues) (stuns bool) {
	isOld := func(tick int) bool { return now-tick >= sim.TicksPerSecond }
	*m = append(slices.DeleteFunc(*m, isOld), now)
	cues.Emit(sim.Cue{Seat: seat, Name: CueMiss, At: at, N: len(*m)})
	if len(*m) < StunMisses {
		return false
	}
	*m = nil
	cues.Emit(sim.Cue{Seat: seat, Name: CueStun, At: at})
	return true
}

// DishX returns the middle of a dish.
func DishX(dish int) int { return Width * (2*dish + 1) / (2 * Lives) }

// bite gives a spider the nearest dish that is left, and returns that dish.
func (d *Defence) bite(spider Spider, cues *sim.Cues) int {
	at := spider.Box().Center()
	dish := 0
	nearest := Width
	for i, eater := range d.Eaters {
		distance := max(DishX(i)-at.X, at.X-DishX(i))
		if eater.ID == 0 && distance < nearest {
			dish = i
			nearest = distance
		}
	}
	d.Eaters[dish] = spider
	cues.Emit(sim.Cue{Name: CueBite, At: at, N: dish})
	d.lives--
	if d.lives == 0 {
		cues.Emit(sim.Cue{Name: CueOver})
	}
	return dish
}
