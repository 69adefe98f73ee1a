package rules

import (
	"errors"
	"fmt"

	"pocketarcade/internal/sim"
)

// Level is one of the games in a run. It keeps its own tally; the run keeps the
// points, the multiplier and the lives.
type Level interface {
	// Stage is its name in the script protocol.
	Stage() string
	// Progress says how it has gone so far.
	Progress() Tally
	// play returns the cues that an input led to: CueRight earns a point, and
	// CueDouble doubles the multiplier. If it fails it has changed nothing.
	play(in sim.Input) (cues []string, err error)
	// show fills in what a player can see of the level.
	show(v *Visible)
}

// errOtherStage is how a level refuses an input that is not one of its own.
var errOtherStage = errors.New("that command is for another stage")

// never is the Target or the FatalMiss of a level that cannot end in that way.
const never = -1

// Tally records a level's rounds, and says when the level ends.
type Tally struct {
	// Marks has an entry for each round played, which is true if it scored.
	Marks []bool
	// Rounds is the most rounds that are played. A level that gets that far without being lost is won.
	Rounds int
	// Target is how many points win the level at once.
	Target int
	// FatalMiss is how many misses lose the level.
	FatalMiss int
}

// Progress implements [Level] for a level that embeds its tally.
func (t Tally) Progress() Tally { return t }

// Points returns how many rounds scored.
func (t Tally) Points() int {
	points := 0
	for _, scored := range t.Marks {
		if scored {
			points++
		}
	}
	return points
}

// Misses returns how many rounds did not score.
func (t Tally) Misses() int { return len(t.Marks) - t.Points() }

// Lost reports whether the level has been lost.
func (t Tally) Lost() bool { return t.Misses() == t.FatalMiss }

// Ended reports whether the level is won or lost.
func (t Tally) Ended() bool { return t.Lost() || len(t.Marks) == t.Rounds || t.Points() == t.Target }

// mark ends a round and returns its cue.
func (t *Tally) mark(scored bool) string {
	t.Marks = append(t.Marks, scored)
	if scored {
		return CueRight
	}
	return CueWrong
}

// notOnNormal refuses a colour or a sign that only Hard has.
func notOnNormal(what fmt.Stringer) error { return fmt.Errorf("there is no %s on Normal", what) }
