package match

import (
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// BreakTicks is how long the standings are shown between two rounds.
const BreakTicks = 5 * sim.TicksPerSecond

// Cues that a match adds to those of its rounds.
const (
	CueRoundOver = "round-over"
	CueNextRound = "next-round"
	CueOver      = "match-over"
)

// ErrBreak refuses an input between two rounds.
var ErrBreak = msg.Error("match.break", "the next round has not begun")

// State is a match in progress. Time passes in every match, so that one can hold rounds of both
// kinds, but a turn-based round is not told of it.
type State struct {
	setup sim.Setup
	// lineup has the game of each round.
	lineup []*Game
	// byPlace gives a point for each rival beaten, in place of the round's own score.
	byPlace bool

	// rounds has them all, played or not.
	rounds []Round
	// earned has the points that each seat took from each finished round.
	earned    [][]int
	breakLeft int
}

var _ sim.TurnTaker = (*State)(nil)

func newState(setup sim.Setup, lineup []*Game, byPlace bool) (sim.State, error) {
	s := &State{setup: setup, lineup: lineup, byPlace: byPlace}
	// Making every round now means that a match cannot fail half-way, as for want of its word list.
	seeds := sim.NewRand(setup.Seed)
	for number, g := range lineup {
		round, err := s.newRound(g, number, seeds.Uint64())
		if err != nil {
			return nil, err
		}
		s.rounds = append(s.rounds, round)
	}
	return s, nil
}

func (s *State) newRound(g *Game, number int, seed uint64) (Round, error) {
	var chosen sim.Settings
	for _, option := range g.Options {
		value := s.setup.Options.Get(option.Key)
		if value != "" {
			chosen = append(chosen, sim.Setting{Key: option.Key, Value: value})
		}
	}
	options, err := g.Resolve(chosen)
	if err != nil {
		return nil, err
	}
	setup := s.setup
	setup.Seed = seed
	setup.Options = options
	setup.Round = number
	setup.MatchSeed = s.setup.Seed
	state, err := g.New(setup)
	if err != nil {
		return nil, err
	}
	return state.(Round), nil
}

// Players returns whoever has each seat.
func (s *State) Players() []sim.Player { return s.setup.Players }

// Rounds returns how many the match has.
func (s *State) Rounds() int { return len(s.lineup) }

// Number counts the rounds before the present one. During a break, the present round is the next to
// be played. Once the match is over, it is the last.
func (s *State) Number() int { return min(len(s.earned), len(s.lineup)-1) }

// Round returns one of the rounds, and its game.
func (s *State) Round(number int) (Round, *Game) { return s.rounds[number], s.lineup[number] }

func (s *State) present() Round { return s.rounds[s.Number()] }

// BreakLeft returns the ticks until the next round, or 0 if one is being played.
func (s *State) BreakLeft() int { return s.breakLeft }

// Turn returns the seat that the match is waiting for, if the present round is turn-based.
func (s *State) Turn() (seat sim.Seat, isTurnBased bool) {
	round, isTurnBased := s.present().(TurnBased)
	if !isTurnBased || s.isOver() {
		return 0, false
	}
	return round.Turn(), true
}

func (s *State) isOver() bool { return len(s.earned) == len(s.lineup) }

// Apply gives an input to the present round. One for a turn-based round ends the break before it,
// so that a script never has to wait for such a round.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	_, isTurnBased := s.Turn()
	if s.breakLeft > 0 && !isTurnBased {
		return ErrBreak
	}
	var emitted sim.Cues
	if err := s.present().Apply(in, &emitted); err != nil {
		return err
	}
	if s.breakLeft > 0 {
		s.endBreak(cues)
	}
	*cues = append(*cues, emitted...)
	s.finishRoundIfOver(cues)
	return nil
}

// Tick implements [sim.RealTime].
func (s *State) Tick(cues *sim.Cues) {
	if s.breakLeft > 0 {
		s.breakLeft--
		if s.breakLeft == 0 {
			s.endBreak(cues)
		}
		return
	}
	if round, isRealTime := s.present().(sim.RealTime); isRealTime {
		round.Tick(cues)
		s.finishRoundIfOver(cues)
	}
}

func (s *State) endBreak(cues *sim.Cues) {
	s.breakLeft = 0
	cues.Emit(sim.Cue{Name: CueNextRound, N: s.Number()})
}

func (s *State) finishRoundIfOver(cues *sim.Cues) {
	round := s.present()
	if !round.Status().Over {
		return
	}
	cues.Emit(sim.Cue{Name: CueRoundOver, N: s.Number()})
	s.earned = append(s.earned, s.pointsFrom(round))
	if s.isOver() {
		cues.Emit(sim.Cue{Name: CueOver})
		return
	}
	s.breakLeft = BreakTicks
	next, follows := s.present().(Follower)
	if follows && !s.byPlace {
		next.Follow(round)
	}
}

func (s *State) pointsFrom(round Round) []int {
	scores := Scores(round.Standings())
	if !s.byPlace {
		return scores
	}
	points := make([]int, len(scores))
	for seat, score := range scores {
		for _, rival := range scores {
			if rival < score {
				points[seat]++
			}
		}
	}
	return points
}

// Earned returns the points that each seat took from a finished round.
func (s *State) Earned(number int) []int { return s.earned[number] }

// Standings returns each seat's points in the whole match, and whether it is out of the present round.
func (s *State) Standings() []Standing {
	standings := slices.Clone(s.present().Standings())
	for seat := range standings {
		if s.byPlace || s.isOver() {
			standings[seat].Score = 0
		}
		for _, points := range s.earned {
			standings[seat].Score += points[seat]
		}
	}
	return standings
}

// Status is that of the first seat, which has won if it ends ahead of all the others.
func (s *State) Status() sim.Status {
	scores := Scores(s.Standings())
	return sim.Status{
		Score:     scores[0],
		Over:      s.isOver(),
		Won:       s.isOver() && scores[0] > slices.Max(scores[1:]),
		Countdown: s.breakLeft > 0 || s.present().Status().Countdown,
	}
}

// Visible is that of the present round.
func (s *State) Visible() any { return s.present().Visible() }
