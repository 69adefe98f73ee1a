package rules

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

const alphabetSize = 26

// Guess is the input that guesses a letter from 'a' to 'z'.
func Guess(letter byte) sim.Input { return sim.Input{A: int32(letter) - 'a'} }

// ParseGuess reads what a player typed, in either case and with or without an
// accent. Its errors are written to be shown to a child.
func ParseGuess(text string) (sim.Input, error) {
	text = strings.TrimSpace(text)
	word, _ := lexicon.Spell(text)
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case len(word.Letters) == 1:
		return Guess(word.Letters[0]), nil
	case text == "":
		return sim.Input{}, msg.Error("hangman.guess.empty", "type a letter first")
	case size < len(text):
		return sim.Input{}, msg.Error("hangman.guess.several", "guess just one letter at a time")
	case unicode.IsDigit(first):
		return sim.Input{}, msg.Error("hangman.guess.digit", "{digit} is a number, not a letter", string(first))
	default:
		quoted := strconv.QuoteRune(first)
		return sim.Input{}, msg.Error("hangman.guess.symbol", "{symbol} is not a letter from A to Z", quoted)
	}
}

// letterOf returns the letter that an input guesses, or why it may not.
func (s *State) letterOf(in sim.Input) (byte, error) {
	if in.Op != 0 || in.A < 0 || in.A >= alphabetSize || in.B != 0 {
		return 0, sim.ErrUnknownInput
	}
	letter := 'a' + byte(in.A)
	if strings.IndexByte(s.Guessed(), letter) >= 0 {
		capital := strings.ToUpper(string(letter))
		return 0, msg.Error("hangman.guess.repeated", "you have already guessed {letter}", capital)
	}
	return letter, nil
}
