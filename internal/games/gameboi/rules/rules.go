// Package rules is GameBoi: three levels in a row, with a bonus wheel after
// each. It also has Sums, which is the first level alone, and the round of a match.
package rules

import "pocketarcade/internal/sim"

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{{
	Game:    "gameboi",
	Version: 1,
	Options: []sim.Option{
		{Key: "lives", Default: "3", Min: 1, Max: 5},
		{Key: "difficulty", Default: "normal", Choices: []string{"normal", "hard"}, SplitsBoards: true},
	},
	Commands: []sim.Command{answerCommand, startCommand, coloursCommand, throwCommand, spinCommand},
	New: func(setup sim.Setup) (sim.State, error) {
		return newState(setup, newMaths, newColours, newDuel), nil
	},
}}

var (
	answerCommand  = sim.Command{Name: "answer", Args: "N", Parse: parseAnswer}
	startCommand   = sim.Command{Name: "start", Parse: func([]string) (sim.Input, error) { return Start, nil }}
	coloursCommand = sim.Command{Name: "colours", Args: "COLOUR...", Parse: parseColours}
	throwCommand   = sim.Command{Name: "throw", Args: "SIGN", Parse: parseThrow}
	spinCommand    = sim.Command{Name: "spin", Parse: func([]string) (sim.Input, error) { return Spin, nil }}
)

// The stages of a run, as the script protocol names them.
const (
	StageMaths   = "maths"
	StageColours = "colours"
	StageDuel    = "rps"
	StageWheel   = "wheel"
	StageDone    = "done"
)

// Cues that the rules emit. The N of each is the index of its level.
const (
	CueRight   = "right"
	CueWrong   = "wrong"
	CueFlash   = "flash"
	CueTie     = "tie"
	CueDouble  = "double"
	CueCleared = "cleared"
	CueFailed  = "failed"
	CueSpin    = "spin"
)

const (
	opAnswer uint8 = iota
	opStart
	opSubmit
	opThrow
	opSpin
	opWatched
	opRestart
	opCount // This counts the operations above.
)

// The inputs that have no argument.
var (
	// Start flashes the round's pattern.
	Start = sim.Input{Op: opStart}
	// Watched records that a flash was shown to its end.
	Watched = sim.Input{Op: opWatched}
	// Restart replaces a flash that was cut short with a new pattern.
	Restart = sim.Input{Op: opRestart}
	// Spin turns the wheel.
	Spin = sim.Input{Op: opSpin}
)

// isWellFormed reports whether an input could be one of those above and below.
func isWellFormed(in sim.Input) bool { return in.Op < opCount && in.A >= 0 && in.B == 0 }

// Answer answers the question.
func Answer(n int) sim.Input { return sim.Input{Op: opAnswer, A: int32(n)} }

// Throw shows a sign to the computer.
func Throw(sign Sign) sim.Input { return sim.Input{Op: opThrow, A: int32(sign)} }

// maxAnswer is the largest answer that a script may give. It is far above any right answer, and fits in an input.
const maxAnswer = 999_999_999

func parseAnswer(args []string) (sim.Input, error) {
	n, err := sim.Number("an answer", args[0], 0, maxAnswer)
	return Answer(n), err
}

func parseThrow(args []string) (sim.Input, error) {
	sign, err := sim.Choose("a sign", args[0], signNames...)
	return Throw(Sign(sign)), err
}

func parseColours(args []string) (sim.Input, error) {
	if len(args) > MaxEntry {
		return sim.Input{}, errEntryLength
	}
	entry := make([]Colour, len(args))
	for i, word := range args {
		colour, err := sim.Choose("a colour", word, colourNames...)
		if err != nil {
			return sim.Input{}, err
		}
		entry[i] = Colour(colour)
	}
	return Submit(entry...), nil
}
