package rules

import (
	"errors"
	"fmt"
	"slices"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// MatchVersions lists every version of the round of a match, oldest first.
var MatchVersions = []*match.Game{{
	Rules: sim.Rules{
		Game:     "gameboi",
		Version:  1,
		Commands: []sim.Command{answerCommand, startCommand, coloursCommand, throwCommand},
		New:      newRound,
	},
	Rounds:   2,
	NewRobot: newRobot,
}}

// What a turn is worth. All the luck of Rock Paper Scissors is worth less than one sum.
const (
	PointsPerSum = 5
	// PatternPoints are for a whole pattern. Part of one earns its share of them.
	PatternPoints = 15
	// PointsPerWin are for each rival's sign that is beaten.
	PointsPerWin = 1
)

// CuePicked says that a player has chosen their sign. The N of a round's cue is the index of its turn.
const CuePicked = "picked"

// Turn is one player's go at one level.
type Turn struct {
	Seat  sim.Seat
	Level Level
}

// Round is a round of a match, played by passing the device. Each player has a turn at some sums, then
// each has a pattern, and then each picks a hidden sign.
type Round struct {
	// Turns has them all, played or not.
	Turns []Turn

	players []sim.Player
}

var _ match.TurnBased = (*Round)(nil)

func newRound(setup sim.Setup) (sim.State, error) {
	r := &Round{players: setup.Players}
	random := sim.NewRand(setup.Seed)
	sums := dealRoundSums(setup.Players, &random)
	var maths, colours, picks []Turn
	for place := range setup.Players {
		// Each round begins one seat further on.
		seat := sim.Seat((place + setup.Round) % len(setup.Players))
		maths = append(maths, Turn{seat, plannedMaths(sums[seat])})
		colours = append(colours, Turn{seat, newRoundColours(setup.Players[seat], sim.NewRand(random.Uint64()))})
		picks = append(picks, Turn{seat, &Pick{Tally: singleGo}})
	}
	r.Turns = slices.Concat(maths, colours, picks)
	return r, nil
}

// Index returns the place in Turns of the one being played. It is len(Turns) once the round is over.
func (r *Round) Index() int {
	for i, turn := range r.Turns {
		if !turn.Level.Progress().Ended() {
			return i
		}
	}
	return len(r.Turns)
}

func (r *Round) isOver() bool { return r.Index() == len(r.Turns) }

// present returns the turn being played, or the last one.
func (r *Round) present() Turn { return r.Turns[min(r.Index(), len(r.Turns)-1)] }

// Turn implements [match.TurnBased].
func (r *Round) Turn() sim.Seat { return r.present().Seat }

// Apply gives an input to the level of the player whose turn it is.
func (r *Round) Apply(in sim.Input, cues *sim.Cues) error {
	index := r.Index()
	turn := r.present()
	if !isWellFormed(in) {
		return sim.ErrUnknownInput
	}
	if in.Seat != turn.Seat {
		return fmt.Errorf("it is the turn of seat %d", turn.Seat+1)
	}
	in.Seat = 0 // A level knows of only one player.
	names, err := turn.Level.play(in)
	if errors.Is(err, errOtherStage) {
		return fmt.Errorf("%w: this one is %s", err, turn.Level.Stage())
	}
	if err != nil {
		return err
	}
	if slices.Contains(names, CueFlash) {
		r.makePatternNew(turn.Level.(*Colours))
	}
	for _, name := range names {
		cues.Emit(sim.Cue{Seat: turn.Seat, Name: name, N: index})
	}
	return nil
}

// makePatternNew replaces a pattern that begins as an earlier player's did.
func (r *Round) makePatternNew(level *Colours) {
	const opening = 3
	beginsAlike := func(turn Turn) bool {
		earlier, isColours := turn.Level.(*Colours)
		return isColours && earlier.Ended() && slices.Equal(earlier.Previous[:opening], level.Pattern[:opening])
	}
	for slices.ContainsFunc(r.Turns, beginsAlike) {
		level.choosePattern()
	}
}

// Signs returns the sign that each seat picked. It is nil until all have picked.
func (r *Round) Signs() []Sign {
	if !r.isOver() {
		return nil
	}
	signs := make([]Sign, len(r.players))
	for _, turn := range r.Turns {
		if pick, isPick := turn.Level.(*Pick); isPick {
			signs[turn.Seat] = pick.sign
		}
	}
	return signs
}

// Points returns what a turn has earned so far.
func (r *Round) Points(turn Turn) int {
	switch level := turn.Level.(type) {
	case *Maths:
		return PointsPerSum * level.Points()
	case *Colours:
		return PatternPoints * level.Recalled / level.firstLength
	default:
		return r.PointsForSign(turn.Seat)
	}
}

// PointsForSign returns what a seat's sign has earned, which is nothing until all have picked.
func (r *Round) PointsForSign(seat sim.Seat) int {
	signs := r.Signs()
	points := 0
	for _, rival := range signs {
		if signs[seat].Beats(rival) {
			points += PointsPerWin
		}
	}
	return points
}

// Standings implements [match.Round]. Nobody is ever out.
func (r *Round) Standings() []match.Standing {
	standings := make([]match.Standing, len(r.players))
	for _, turn := range r.Turns {
		standings[turn.Seat].Score += r.Points(turn)
	}
	return standings
}

// Status implements [sim.State].
func (r *Round) Status() sim.Status { return sim.Status{Over: r.isOver()} }

// VisibleRound is the state of the script protocol for a round of a match.
type VisibleRound struct {
	Stage string `json:"stage"`
	// Turn is the seat, from 1, that is to play.
	Turn       int      `json:"turn"`
	Question   string   `json:"question,omitempty"`
	Correction string   `json:"correction,omitempty"`
	Pattern    []string `json:"pattern,omitempty"`
	// Points has those of each seat in this round.
	Points []int    `json:"points"`
	Signs  []string `json:"signs,omitempty"`
}

// Visible returns a [VisibleRound].
func (r *Round) Visible() any {
	turn := r.present()
	var level Visible
	turn.Level.show(&level)
	v := VisibleRound{
		Stage:      turn.Level.Stage(),
		Turn:       int(turn.Seat) + 1,
		Question:   level.Question,
		Correction: level.Correction,
		Pattern:    level.Pattern,
		Points:     match.Scores(r.Standings()),
	}
	if r.isOver() {
		v.Stage = StageDone
	}
	for _, sign := range r.Signs() {
		v.Signs = append(v.Signs, sign.String())
	}
	return v
}
