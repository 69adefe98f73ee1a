package rules

import (
	"errors"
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

var errOutside = errors.New("the player would be outside the arena")

// Mark is where an enemy will appear. The enemy comes once the Clock has reached Due,
// the place is free, and it is out of the player's reach.
type Mark struct {
	Sprite
	Due int
}

// State is a run of Chase. Its exported fields are for views to read.
type State struct {
	Arena   Sprite
	Player  Player
	Enemies []Enemy
	Marks   []Mark
	Gems    []Sprite
	// Countdown is the ticks left before anything moves.
	Countdown int
	// Clock is the time played since the countdown. See Second.
	Clock int
	// Wave counts the times that the enemies have sped up.
	Wave      int
	GemsTaken int
	// Chain is the last gem's place among those taken in quick succession, up to
	// a limit.
	Chain  int
	Caught bool

	tuning    tuning
	speed     int
	random    sim.Rand
	crowd     crowd
	newcomers int // how many have been marked
	gemScore  int
	chainEnds int // a time on the Clock
}

func newState(t tuning, setup sim.Setup) *State {
	count := setup.Options.Int(Enemies.Key)
	arena := arenaFor(count)
	start := sim.Point{X: (arena.W - Size) / 2, Y: arena.H * 2 / 3}
	s := &State{
		Arena:     arena,
		Player:    Player{Body: bodyAt(start), Goal: start},
		Enemies:   make([]Enemy, 0, count+t.maxNewcomers),
		Marks:     make([]Mark, 0, t.maxNewcomers),
		Countdown: 3 * BeatTicks,
		tuning:    t,
		speed:     setup.Options.Int(sim.Speed.Key),
		random:    sim.NewRand(setup.Seed),
		crowd:     newCrowd(arena),
	}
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
	twin.crowd.cells = slices.Clone(s.crowd.cells)
	return &twin
}

// addEnemy adds an enemy and returns its kind. The kinds take turns.
func (s *State) addEnemy(place sim.Point) Kind {
	kind := Kind((len(s.Enemies) + 1) % int(Kinds))
	s.Enemies = append(s.Enemies, Enemy{Body: bodyAt(place), Kind: kind})
	s.crowd.enter(toFine(place))
	return kind
}

// Apply steers the player. What is asked during the countdown waits for its end.
func (s *State) Apply(in sim.Input, _ *sim.Cues) error {
	p := sim.Point{X: int(in.A), Y: int(in.B)}
	isDirection := p.X == limit(p.X, 1) && p.Y == limit(p.Y, 1)
	switch {
	case in.Op == opMove && isDirection:
		s.Player.hold(p, s.Arena)
	case in.Op != opHeadFor:
		return sim.ErrUnknownInput
	case p != s.Arena.Confine(p):
		return errOutside
	default:
		s.Player.headFor(p)
	}
	return nil
}

// Tick counts down, or moves everything.
func (s *State) Tick(cues *sim.Cues) {
	if s.Countdown > 0 {
		s.countDown(cues)
		return
	}
	s.Clock += s.speed
	if s.Clock >= (s.Wave+1)*s.tuning.waveSeconds*Second {
		s.Wave++
		cues.Emit(sim.Cue{Name: CueFaster})
	}
	s.Player.advance(Fine*s.speed/100, s.Arena)
	s.takeGems(cues)
	for i := range s.Enemies {
		e := &s.Enemies[i]
		s.crowd.advance(e, s.Player.At, s.EnemyStride(e.Kind))
		if e.Overlaps(s.Player.Sprite) {
			s.Caught = true
		}
	}
	if s.Caught {
		cues.Emit(sim.Cue{Name: CueCaught, At: s.Player.Corner()})
		cues.Emit(sim.Cue{Name: CueOver})
		return
	}
	s.admitNewcomer(cues)
	s.markNewcomer(cues)
}

func (s *State) countDown(cues *sim.Cues) {
	if s.Countdown%BeatTicks == 0 {
		cues.Emit(sim.Cue{Name: CueCount, N: s.Countdown / BeatTicks})
	}
	s.Countdown--
	if s.Countdown == 0 {
		cues.Emit(sim.Cue{Name: CueGo})
	}
}

// EnemyStride returns the fine parts that a kind of enemy travels in a tick. It
// rises until it equals the player's.
func (s *State) EnemyStride(kind Kind) int {
	pace := min(s.tuning.firstPaces[kind]+s.tuning.paceGain*s.Wave, 100)
	return Fine * pace * s.speed / (100 * 100)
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

// markNewcomer marks the place of the next enemy, if it is time for one.
func (s *State) markNewcomer(cues *sim.Cues) {
	nextAt := (s.newcomers + 1) * s.tuning.joinSeconds * Second
	if s.newcomers == s.tuning.maxNewcomers || s.Clock < nextAt {
		return
	}
	s.newcomers++
	mark := Mark{Sprite: s.newcomerPlace(), Due: s.Clock + Warning}
	s.Marks = append(s.Marks, mark)
	cues.Emit(sim.Cue{Name: CueWarning, At: mark.Corner()})
}

// admitNewcomer turns the first mark that is ready into an enemy.
func (s *State) admitNewcomer(cues *sim.Cues) {
	for i, mark := range s.Marks {
		if s.Clock >= mark.Due && !s.Player.Within(Reach, mark.Sprite) && s.crowd.hasRoom(toFine(mark.Corner())) {
			s.Marks = slices.Delete(s.Marks, i, i+1)
			kind := s.addEnemy(mark.Corner())
			cues.Emit(sim.Cue{Name: CueEnemy, At: mark.Corner(), N: int(kind)})
			return
		}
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
