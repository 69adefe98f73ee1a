package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

const (
	// BeatTicks is the length of each of the countdown's three numbers.
	BeatTicks = 40
	// Second is one second on the Clock. Each tick adds the speed option to the Clock,
	// so at half speed it takes twice as many ticks.
	Second = 100 * sim.TicksPerSecond
	// Warning is the least time for which a newcomer's place is marked.
	Warning = Second
)

// State is a run of Chase. Its exported fields are for views to read.
type State struct {
	World
	Player    Player
	GemsTaken int
	// Chain is the last gem's place among those taken in quick succession, up to
	// a limit.
	Chain  int
	Caught bool

	gemScore  int
	chainEnds int // a time on the Clock
}

func newState(t tuning, setup sim.Setup) *State {
	count := setup.Options.Int(Enemies.Key)
	arena := arenaFor(count)
	start := sim.Point{X: (arena.W - Size) / 2, Y: arena.H * 2 / 3}
	s := &State{
		World:  newWorld(t, setup, arena, BeatTicks),
		Player: Player{Body: bodyAt(start), Goal: start},
	}
	s.Enemies = make([]Enemy, 0, count+t.maxNewcomers)
	s.crowd.walkers = make([]walker, 0, cap(s.Enemies))
	s.Marks = make([]Mark, 0, t.maxNewcomers)
	for _, place := range s.startingPlaces(count) {
		s.addEnemy(place)
	}
	for range arena.W / Reach {
		s.Gems = append(s.Gems, s.gemPlace())
	}
	return s
}

// Fork implements [sim.Forker].
func (s *State) Fork() sim.RealTime {
	twin := *s
	twin.Enemies = slices.Clone(s.Enemies)
	twin.Marks = slices.Clone(s.Marks)
	twin.Gems = slices.Clone(s.Gems)
	twin.crowd = s.crowd.copied()
	return &twin
}

// Apply steers the player. What is asked during the countdown waits for its end.
func (s *State) Apply(in sim.Input, _ *sim.Cues) error { return s.Player.steer(in, s.Arena) }

// Tick counts down, or moves everything.
func (s *State) Tick(cues *sim.Cues) {
	if s.Countdown > 0 {
		s.countDown(cues)
		return
	}
	s.passTime(cues)
	s.Player.advance(s.playerStride(), s.Arena)
	s.takeGems(cues)
	s.moveEnemies(func(*Enemy) sim.Point { return s.Player.At })
	for i := range s.Enemies {
		if s.Enemies[i].Overlaps(s.Player.Sprite) {
			s.Caught = true
		}
	}
	if s.Caught {
		cues.Emit(sim.Cue{Name: CueCaught, At: s.Player.Corner()})
		cues.Emit(sim.Cue{Name: CueOver})
		return
	}
	s.admitNewcomer(cues, func(place Sprite) bool { return !s.Player.Within(Reach, place) })
	if s.isNewcomerDue() {
		s.markNewcomer(s.newcomerPlace(), cues)
	}
}

// ChainLeft returns the percentage that remains of the time in which another
// gem adds to the chain.
func (s *State) ChainLeft() int {
	return max(s.chainEnds-s.Clock, 0) * 100 / (s.tuning.chainSeconds * Second)
}

func (s *State) takeGems(cues *sim.Cues) {
	for i, gem := range s.Gems {
		if !gem.Overlaps(s.Player.Sprite) {
			continue
		}
		if s.Clock > s.chainEnds {
			s.Chain = 0
		}
		s.GemsTaken++
		s.Chain = min(s.Chain+1, s.tuning.maxChain)
		s.chainEnds = s.Clock + s.tuning.chainSeconds*Second
		points := s.Chain * (s.tuning.gemPoints + s.tuning.gemGain*s.Wave)
		s.gemScore += points
		cues.Emit(sim.Cue{Name: CueGem, At: gem.Corner(), N: points})
		s.Gems[i] = s.gemPlace()
	}
}

// Status scores one point for each second, plus the points for gems.
func (s *State) Status() sim.Status {
	status := sim.Status{Score: s.Clock/Second + s.gemScore, Over: s.Caught, Countdown: s.Countdown > 0}
	if !s.Caught {
		status.Lives = 1
	}
	return status
}
