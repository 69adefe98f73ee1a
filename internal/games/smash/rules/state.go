package rules

import (
	"errors"
	"slices"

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

	// second is a second of the spiders' time, to which each tick adds the speed
	// option.
	second = 100 * sim.TicksPerSecond
	// respite holds back the next spider after a bite, so that one lapse does
	// not cost every life.
	respite = second
)

var (
	errContent   = errors.New("smash takes no files")
	errCountdown = errors.New("there is nothing to smash until the countdown ends")
	errOutside   = errors.New("the tap is outside the arena")
)

// State is a run of Spider Smash. Its exported fields are for views to read.
type State struct {
	// Spiders run from back to front.
	Spiders []Spider
	// Eaters holds the spider that ate each dish, from the left, or one with no ID.
	Eaters [Lives]Spider
	// Countdown and Stun are the ticks left of each.
	Countdown, Stun int
	Wave            int // from 1
	Kills, Misses   int

	tuning tuning
	random sim.Rand
	speed  int
	lives  int
	ticks  int
	// recentMisses holds the ticks of those that count towards a stun.
	recentMisses           []int
	pace, hatched          int
	untilWave, untilSpider int // in the spiders' time
}

func newState(t tuning, setup sim.Setup) (sim.State, error) {
	if setup.Content != "" {
		return nil, errContent
	}
	return &State{
		Countdown: CountTicks, Wave: 1,
		tuning: t, random: sim.NewRand(setup.Seed), speed: setup.Options.Int(sim.Speed.Key), lives: Lives,
		pace: t.firstPace, untilWave: t.waveSeconds * second,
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
	switch hit := s.SpiderAt(at); {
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
		cues.Emit(sim.Cue{Name: CueSquish, At: s.Spiders[hit].Box().Center(), N: s.Spiders[hit].Haste})
		s.Spiders = slices.Delete(s.Spiders, hit, hit+1)
		s.Kills++
	}
	return nil
}

func (s *State) miss(at sim.Point, cues *sim.Cues) {
	s.Misses++
	s.recentMisses = slices.DeleteFunc(s.recentMisses, func(tick int) bool { return s.ticks-tick >= sim.TicksPerSecond })
	s.recentMisses = append(s.recentMisses, s.ticks)
	cues.Emit(sim.Cue{Name: CueMiss, At: at, N: len(s.recentMisses)})
	if len(s.recentMisses) == StunMisses {
		s.Stun, s.recentMisses = StunTicks, nil
		cues.Emit(sim.Cue{Name: CueStun, At: at})
	}
}

// Tick counts down, or lets the spiders come.
func (s *State) Tick(cues *sim.Cues) {
	s.ticks++
	if s.Countdown > 0 {
		s.countDown(cues)
		return
	}
	s.Stun = max(s.Stun-1, 0)
	if s.untilWave -= s.speed; s.untilWave <= 0 {
		s.nextWave(cues)
	}
	for s.untilSpider -= s.speed; s.untilSpider <= 0; {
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

func (s *State) countDown(cues *sim.Cues) {
	switch s.Countdown--; {
	case s.Countdown == CountTicks-1:
		cues.Emit(sim.Cue{Name: CueReady})
	case s.Countdown == 0:
		cues.Emit(sim.Cue{Name: CueGo})
	case s.Countdown%sim.TicksPerSecond == 0:
		cues.Emit(sim.Cue{Name: CueCount, N: s.Countdown / sim.TicksPerSecond})
	}
}

func (s *State) nextWave(cues *sim.Cues) {
	s.Wave++
	s.untilWave += s.tuning.waveSeconds * second
	s.pace += max(s.tuning.paceGain, s.pace*s.tuning.paceGrowth/100)
	cues.Emit(sim.Cue{Name: CueWave, N: s.Wave})
}

// hatch spaces spiders unevenly, so that they come in clusters and lulls.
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
	dish, nearest := 0, Width
	for i, eater := range s.Eaters {
		if distance := max(DishX(i)-at.X, at.X-DishX(i)); eater.ID == 0 && distance < nearest {
			dish, nearest = i, distance
		}
	}
	s.Eaters[dish] = spider
	s.untilSpider += respite
	cues.Emit(sim.Cue{Name: CueBite, At: at, N: dish})
	if s.lives--; s.lives == 0 {
		cues.Emit(sim.Cue{Name: CueOver})
	}
}

// Status scores a point a spider.
func (s *State) Status() sim.Status {
	return sim.Status{Score: s.Kills, Lives: s.lives, Over: s.lives == 0, Countdown: s.Countdown > 0}
}
