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

// State is a run of Spider Smash. Its exported fields are for views to read.
type State struct {
	// Spiders run from back to front.
	Spiders []Spider
	// Eaters holds the spider that ate each dish, from the left. Its ID is 0 if the dish is still there.
	Eaters [Lives]Spider
	// Countdown and Stun are the ticks left of each.
	Countdown, Stun int
	Wave            int // from 1
	Kills, Misses   int

	tuning       tuning
	random       sim.Rand
	speed        int
	lives        int
	ticks        int
	pace         int
	hatched      int // how many spiders have come
	recentMisses missLog
	// untilWave and untilSpider are the time left until the next of each, on the spiders' clock.
	untilWave, untilSpider int
}

func newState(t tuning, setup sim.Setup) (sim.State, error) {
	if setup.Content != "" {
		return nil, errContent
	}
	return &State{
		Countdown: CountTicks,
		Wave:      1,
		tuning:    t,
		random:    sim.NewRand(setup.Seed),
		speed:     setup.Options.Int(sim.Speed.Key),
		lives:     Lives,
		pace:      t.firstPace,
		untilWave: t.waveSeconds * second,
	}, nil
}

// SpiderAt returns the index of the front spider at a point, or -1.
func (s *State) SpiderAt(p sim.Point) int {
	for i, spider := range slices.Backward(s.Spiders) {
		if spider.Box().Contains(p) {
			return i
		}
	}
	return -1
}

// Apply takes a press. One made while stunned is recorded, and does nothing.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	at := sim.Point{X: int(in.A), Y: int(in.B)}
	hit := s.SpiderAt(at)
	switch {
	case in.Op != opTap:
		return sim.ErrUnknownInput
	case !(Box{W: Width, H: Height}).Contains(at):
		return errOutside
	case s.Countdown > 0:
		return errCountdown
	case s.Stun > 0:
		cues.Emit(sim.Cue{Name: CueBlocked, At: at})
	case hit < 0:
		s.miss(at, cues)
	default:
		s.kill(hit, cues)
	}
	return nil
}

func (s *State) kill(i int, cues *sim.Cues) {
	cues.Emit(sim.Cue{Name: CueSquish, At: s.Spiders[i].Box().Center(), N: s.Spiders[i].Haste})
	s.Spiders = slices.Delete(s.Spiders, i, i+1)
	s.Kills++
}

func (s *State) miss(at sim.Point, cues *sim.Cues) {
	s.Misses++
	if s.recentMisses.add(0, s.ticks, at, cues) {
		s.Stun = StunTicks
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

// Tick counts down, or lets the spiders come.
func (s *State) Tick(cues *sim.Cues) {
	s.ticks++
	if s.Countdown > 0 {
		s.Countdown--
		callCountdown(s.Countdown, cues)
		return
	}
	s.Stun = max(s.Stun-1, 0)
	s.untilWave -= s.speed
	if s.untilWave <= 0 {
		s.nextWave(cues)
	}
	s.untilSpider -= s.speed
	for s.untilSpider <= 0 {
		s.hatch()
	}
	for i := range s.Spiders {
		s.Spiders[i].walk(s.speed / 25)
		if s.Spiders[i].reachedFood() && s.lives > 0 {
			s.bite(s.Spiders[i], cues)
		}
	}
	s.Spiders = slices.DeleteFunc(s.Spiders, Spider.reachedFood)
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

func (s *State) nextWave(cues *sim.Cues) {
	s.Wave++
	s.untilWave += s.tuning.waveSeconds * second
	s.pace += max(s.tuning.paceGain, s.pace*s.tuning.paceGrowth/100)
	cues.Emit(sim.Cue{Name: CueWave, N: s.Wave})
}

// hatch adds a spider. The wait for the next one varies, so that they come in clusters and lulls.
func (s *State) hatch() {
	s.hatched++
	s.Spiders = append(s.Spiders, newSpider(s.hatched, s.pace*s.speed, &s.random))
	rate := s.tuning.firstRate + s.tuning.rateGain*(s.Wave-1)
	s.untilSpider += second * s.random.Between(20, 180) / rate
}

// DishX returns the middle of a dish.
func DishX(dish int) int { return Width * (2*dish + 1) / (2 * Lives) }

// bite gives a spider the nearest dish that is left.
func (s *State) bite(spider Spider, cues *sim.Cues) {
	at := spider.Box().Center()
	dish := 0
	nearest := Width
	for i, eater := range s.Eaters {
		distance := max(DishX(i)-at.X, at.X-DishX(i))
		if eater.ID == 0 && distance < nearest {
			dish = i
			nearest = distance
		}
	}
	s.Eaters[dish] = spider
	s.untilSpider += respite
	cues.Emit(sim.Cue{Name: CueBite, At: at, N: dish})
	s.lives--
	if s.lives == 0 {
		cues.Emit(sim.Cue{Name: CueOver})
	}
}

// Status scores one point for each spider killed.
func (s *State) Status() sim.Status {
	return sim.Status{Score: s.Kills, Lives: s.lives, Over: s.lives == 0, Countdown: s.Countdown > 0}
}
