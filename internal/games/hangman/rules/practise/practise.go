// Package practise goes once through a word list, with a fixed word each time, and brings missed words back.
package practise

import (
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// ID is that of the mode's rules.
const ID = "hangman-practise"

// Cues that the rules emit.
const (
	CueHit    = "hit" // N is the number of letters uncovered
	CueMiss   = "miss"
	CueRight  = "right"  // follows a word's last hit
	CueMissed = "missed" // follows a word's last miss
	CueDone   = "done"
)

// Keys of the options, and the values of OptionWords.
const (
	OptionMisses = "misses"
	OptionWords  = "words"

	AllWords = "all"
	// PickedWords lets a run begin with inputs from [Pick].
	PickedWords = "picked"
)

const (
	// comebackGap is how many other words are asked before a missed one comes back.
	comebackGap = 3
	// mostTries is how often one word is asked, so that every run ends.
	mostTries = 3
	// wordPoints is the worth of a word that is right first time. All the misses saved are worth less than one.
	wordPoints = 100

	// A run on the shipped list has a few of its shorter words.
	shippedWords    = 10
	shortestShipped = 4
	longestShipped  = 6
)

const (
	opGuess = iota
	opFinish
	opPick
)

var errCannotPick = msg.Error("hangman.practise.cannot-pick",
	"words are picked before the first guess, in rising order, with the option words=picked")

// Finish is the input that ends a run where it stands.
func Finish() sim.Input { return sim.Input{Op: opFinish} }

// Pick is the input that narrows a run to the words picked. It takes a [Question]'s Place.
func Pick(place int) sim.Input { return sim.Input{Op: opPick, A: int32(place)} }

// Version1 returns the first version of the rules. language chooses a shipped list, and open returns a run's list.
func Version1(language sim.Option, open func(sim.Setup) (*lexicon.Lexicon, error)) *sim.Rules {
	return &sim.Rules{
		Game:    ID,
		Version: 1,
		Options: []sim.Option{
			{Key: OptionMisses, Default: "6", Min: 1, Max: 26},
			{Key: OptionWords, Default: AllWords, Choices: []string{AllWords, PickedWords}},
			language,
		},
		Commands: []sim.Command{
			{Name: "guess", Args: "X", Parse: parseGuess},
			{Name: "finish", Parse: func([]string) (sim.Input, error) { return Finish(), nil }},
			{Name: "pick", Args: "PLACE", Parse: parsePick},
		},
		New: func(setup sim.Setup) (sim.State, error) {
			list, err := open(setup)
			if err != nil {
				return nil, err
			}
			return newState(list, setup)
		},
	}
}

func parseGuess(args []string) (sim.Input, error) { return puzzle.ParseGuess(args[0]) }

func parsePick(args []string) (sim.Input, error) {
	place, err := sim.Number("a word's place", args[0], 0, lexicon.MaxWords-1)
	return Pick(place), err
}
