package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

const (
	// Hearts is how many a stage starts with.
	Hearts = 3
	// StagesPerWorld is the same for each of the three worlds.
	StagesPerWorld = 5
	// A stage scores gemPoints for each gem. Clearing it adds secondPoints for each second under bonusSeconds.
	gemPoints    = 10
	secondPoints = 5
	bonusSeconds = 120
)

// design is a stage as it was drawn up.
//
// Its plan is grids side by side: first the ground, in the letters of each [Tile], and then each wave. In a wave, @ is
// where the player starts, * is a gem, a capital is a [Power], and a small letter is one of the species.
type design struct {
	// par is in seconds. A test says what it should be, from the simulated expert's time.
	par  int
	plan string
}

var designs = slices.Concat(gardenDesigns[:], glacierDesigns[:], volcanoDesigns[:])

// StageOption chooses one of the stages of Arenas.
var StageOption = sim.StageOption(len(designs))

// ArenasVersions lists every version of the rules of Arenas, oldest first.
var ArenasVersions = []*sim.Rules{{
	Game:     "chase-arenas",
	Version:  1,
	Options:  []sim.Option{StageOption, sim.Speed},
	Commands: commands,
	New: func(setup sim.Setup) (sim.State, error) {
		return newStage(setup.Options.Int(sim.StageKey), setup), nil
	},
}}

// Stage is a run of one stage of Arenas: a Hunt in which a touch costs a heart.
type Stage struct {
	Hunt
	// Number counts from 1.
	Number int
	// Par is the seconds within which clearing it earns a star.
	Par    int
	Hearts int
	// Safe is what is left of SafeTime, after a touch.
	Safe int
}

func newStage(number int, setup sim.Setup) *Stage {
	d := designs[number-1]
	return &Stage{Hunt: newHunt(d.plan, setup), Number: number, Par: d.par, Hearts: Hearts}
}

// Preview returns a stage as it starts, for reading only.
func Preview(number int) *Stage { return newStage(number, sim.Setup{}) }

// Fork implements [sim.Forker].
func (s *Stage) Fork() sim.RealTime {
	twin := *s
	twin.Creatures = slices.Clone(s.Creatures)
	twin.Gems = slices.Clone(s.Gems)
	twin.Pickups = slices.Clone(s.Pickups)
	return &twin
}

// Tick counts down, or moves everything.
func (s *Stage) Tick(cues *sim.Cues) {
	if !s.advance(cues) {
		return
	}
	s.runDown(&s.Safe)
	isHit := s.isBurning(s.Player.Sprite)
	for i := range s.Creatures {
		c := &s.Creatures[i]
		switch {
		case !s.touches(c):
		case s.Charged > 0:
			c.pop(cues)
		case s.IsThreat(c):
			isHit = true
		}
	}
	if isHit && s.Safe == 0 {
		s.takeHit(cues)
	}
}

func (s *Stage) takeHit(cues *sim.Cues) {
	at := s.Player.Corner()
	s.Safe = SafeTime
	if s.HasBubble {
		s.HasBubble = false
		cues.Emit(sim.Cue{Name: CuePop, At: at})
		return
	}
	s.Hearts--
	if s.Hearts > 0 {
		cues.Emit(sim.Cue{Name: CueHurt, At: at})
		return
	}
	cues.Emit(sim.Cue{Name: CueCaught, At: at})
	cues.Emit(sim.Cue{Name: CueOver})
}

// Goals implements [sim.Stage]. The stars are for taking every gem, keeping every heart, and par.
func (s *Stage) Goals() sim.Goals {
	return sim.Goals{s.IsCleared(), s.Hearts == Hearts, s.Clock <= s.Par*Second}
}

// Status gives a [sim.StageScore].
func (s *Stage) Status() sim.Status {
	points := gemPoints * s.GemsTaken
	if s.IsCleared() {
		points += max(bonusSeconds*Second-s.Clock, 0) * secondPoints / Second
	}
	return sim.Status{
		Score:     sim.StageScore(s.Goals().Stars(), points),
		Lives:     s.Hearts,
		Over:      s.IsCleared() || s.Hearts == 0,
		Won:       s.IsCleared(),
		Countdown: s.Countdown > 0,
	}
}

// Visible returns the state for the script protocol.
func (s *Stage) Visible() any {
	return struct {
		huntSight
		Stage int  `json:"stage"`
		Par   int  `json:"par"`
		Safe  bool `json:"safe"`
	}{s.sight(), s.Number, s.Par, s.Safe > 0}
}
