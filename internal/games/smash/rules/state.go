package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// State is a run of Spider Smash. Its exported fields are for views to read.
type State struct {
	Defence
	// Spiders run from back to front.
	Spiders []Spider
	Wave    int // from 1

	tuning  tuning
	random  sim.Rand
	pace    int
	hatched int // how many spiders have come
	// untilWave and untilSpider are the time left until the next of each, on the spiders' clock.
	untilWave, untilSpider int
}

func newState(t tuning, setup sim.Setup) (sim.State, error) {
	if setup.Content != "" {
		return nil, errContent
	}
	return &State{
		Defence:   newDefence(setup),
		Wave:      1,
		tuning:    t,
		random:    sim.NewRand(setup.Seed),
		pace:      t.firstPace,
		untilWave: t.waveSeconds * second,
	}, nil
}

// SpiderAt returns the index of the front spider at a point, or -1.
func (s *State) SpiderAt(p sim.Point) int { return frontSpiderAt(s.Spiders, p) }

// TargetAt returns the spider that a press at a point would kill.
func (s *State) TargetAt(p sim.Point) (target Spider, found bool) { return targetAt(s.Spiders, p) }

// Apply takes a press. One made while stunned is recorded, and does nothing.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	at, err := s.readTap(in)
	if err != nil {
		return err
	}
	hit := s.SpiderAt(at)
	switch {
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

// Tick counts down, or lets the spiders come.
func (s *State) Tick(cues *sim.Cues) {
	isPlaying := s.passTick(cues)
	if !isPlaying {
		return
	}
	s.untilWave -= s.speed
	if s.untilWave <= 0 {
		s.nextWave(cues)
	}
	s.untilSpider -= s.speed
	for s.untilSpider <= 0 {
		s.hatch()
	}
	hasBite := false
	for i := range s.Spiders {
		s.Spiders[i].walk(s.speed / 25)
		if s.Spiders[i].reachedFood() && s.lives > 0 {
			s.bite(s.Spiders[i], cues)
			s.untilSpider += respite
			hasBite = true
		}
	}
	if hasBite {
		s.Spiders = slices.DeleteFunc(s.Spiders, func(spider Spider) bool { return spider.reachedFood() })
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

// Status scores one point for each spider killed.
func (s *State) Status() sim.Status {
	return sim.Status{Score: s.Kills, Lives: s.lives, Over: s.lives == 0, Countdown: s.Countdown > 0}
}
