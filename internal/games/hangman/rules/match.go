package rules

import (
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// MatchVersions lists every version of the rules of a match's round, oldest first.
var MatchVersions = []*match.Game{matchVersion(1, &v1)}

// OptionWord says whose word the players of a match guess.
const (
	OptionWord = "word"

	WordDevil  = "devil"
	WordSecret = "secret"
)

// Cues that a round emits besides CueHit and CueMiss.
const (
	CueWordSet   = "word-set"
	CueWordFound = "word-found" // follows the last hit
	CueWordLost  = "word-lost"  // follows the last miss
)

// Ops of the inputs that set a secret word. A guess has none.
const (
	opSpell = iota + 1 // B is the character to add
	opClear
	opHide
)

func matchVersion(number int, t *tuning) *match.Game {
	plain := func(op uint8) func([]string) (sim.Input, error) {
		return func([]string) (sim.Input, error) { return sim.Input{Op: op}, nil }
	}
	return &match.Game{
		Rules: sim.Rules{
			Game:    "hangman",
			Version: number,
			Options: []sim.Option{
				{Key: OptionWord, Default: WordDevil, Choices: []string{WordDevil, WordSecret}},
				// A length of 0 leaves it to the seed.
				{Key: OptionLength, Default: "0", Min: 0, Max: lexicon.MaxLength},
				{Key: OptionMisses, Default: "10", Min: 1, Max: MaxMisses},
				t.languageOption(),
			},
			Commands: []sim.Command{
				guessCommand,
				{Name: "spell", Args: "X", Parse: parseSpell},
				{Name: "clear", Parse: plain(opClear)},
				{Name: "hide", Parse: plain(opHide)},
			},
			New: func(setup sim.Setup) (sim.State, error) { return newRound(t, setup) },
		},
		Rounds:   2,
		NewRobot: newRobot,
	}
}

func parseSpell(args []string) (sim.Input, error) {
	typed := []rune(lexicon.Compose(args[0]))
	if len(typed) != 1 {
		return sim.Input{}, msg.Error("hangman.secret.several", "spell just one letter at a time")
	}
	return sim.Input{Op: opSpell, B: typed[0]}, nil
}

// SecretInputs returns the inputs with which a seat sets a word that has passed [CheckSecret].
func SecretInputs(seat sim.Seat, word string) []sim.Input {
	inputs := []sim.Input{{Seat: seat, Op: opClear}}
	for _, r := range tidySecret(word) {
		inputs = append(inputs, sim.Input{Seat: seat, Op: opSpell, B: r})
	}
	return append(inputs, sim.Input{Seat: seat, Op: opHide})
}

func tidySecret(word string) string { return lexicon.Compose(strings.Join(strings.Fields(word), " ")) }

// CheckSecret says why a word or phrase cannot be set, or returns nil if it can. It need not be on the list.
func CheckSecret(alphabet *lexicon.Alphabet, word string) error {
	length, err := measureSecret(alphabet, tidySecret(word))
	if err == nil && length == 0 {
		return msg.Error("hangman.secret.empty", "type a word first")
	}
	return err
}

// measureSecret counts the letters of the start of a secret word, or says why no word can start so.
func measureSecret(alphabet *lexicon.Alphabet, word string) (length int, err error) {
	for _, r := range word {
		_, ok := alphabet.Tiles(string(r))
		if !ok {
			return 0, puzzle.NotALetter(r, alphabet)
		}
	}
	tiles, _ := alphabet.Tiles(word)
	for _, tile := range tiles {
		if !tile.Given() {
			length++
		}
	}
	if length > lexicon.MaxLength || len(tiles) > lexicon.MaxTiles || len(word) > lexicon.MaxWordBytes {
		return 0, msg.Error("hangman.secret.long", "that is too long")
	}
	return length, nil
}
