package rules

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/games/hangman/rules/lexicon"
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
		return sim.Input{}, errors.New("type a letter first")
	case size < len(text):
		return sim.Input{}, errors.New("guess just one letter at a time")
	case unicode.IsDigit(first):
		return sim.Input{}, fmt.Errorf("%c is a number, not a letter", first)
	default:
		return sim.Input{}, fmt.Errorf("%q is not a letter from A to Z", first)
	}
}

// letterOf returns the letter that an input guesses, or why it may not.
func (s *State) letterOf(in sim.Input) (byte, error) {
	if in.Op != 0 || in.A < 0 || in.A >= alphabetSize || in.B != 0 {
		return 0, sim.ErrUnknownInput
	}
	letter := 'a' + byte(in.A)
	if strings.IndexByte(s.Guessed(), letter) >= 0 {
		return 0, fmt.Errorf("you have already guessed %c", unicode.ToUpper(rune(letter)))
	}
	return letter, nil
}
