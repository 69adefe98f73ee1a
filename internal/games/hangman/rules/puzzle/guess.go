package puzzle

import (
	"strconv"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// Guess is the input that guesses a character. A letter from a to z is its index, in A. Any other
// character is in B as it stands, because only the list can say which letter it is.
func Guess(r rune) sim.Input {
	// In Turkish, these two capitals do not stand for the small letters that Unicode gives them.
	if r != 'I' && r != 'İ' {
		r = unicode.ToLower(r)
	}
	if r >= 'a' && r <= 'z' {
		return sim.Input{A: r - 'a'}
	}
	return sim.Input{B: r}
}

// Typed is the reverse of [Guess]. It returns 0 for an input that is no guess.
func Typed(in sim.Input) rune {
	switch {
	case in.Op == 0 && in.B == 0 && in.A >= 0 && in.A <= 'z'-'a':
		return 'a' + in.A
	case in.Op == 0 && in.A == 0 && in.B > 0 && in.B <= unicode.MaxRune:
		return in.B
	default:
		return 0
	}
}

// ParseGuess reads what a player typed, in either case, and with any accent composed or not. Its
// errors are written to be shown to a child.
func ParseGuess(text string) (sim.Input, error) {
	typed := []rune(lexicon.Compose(strings.TrimSpace(text)))
	switch {
	case len(typed) == 0 || typed[0] == 0:
		return sim.Input{}, msg.Error("hangman.guess.empty", "type a letter first")
	case len(typed) > 1:
		return sim.Input{}, msg.Error("hangman.guess.several", "guess just one letter at a time")
	case unicode.IsDigit(typed[0]):
		return sim.Input{}, msg.Error("hangman.guess.digit", "{digit} is a number, not a letter", string(typed))
	default:
		return Guess(typed[0]), nil
	}
}

// LetterOf returns the letter that an untrusted input guesses, or why it may not.
func LetterOf(in sim.Input, alphabet *lexicon.Alphabet, guessed string) (rune, error) {
	typed := Typed(in)
	if typed == 0 {
		return 0, sim.ErrUnknownInput
	}
	letter, ok := alphabet.LetterOf(typed)
	switch {
	case !ok:
		return 0, NotALetter(typed, alphabet)
	case strings.ContainsRune(guessed, letter):
		capital := alphabet.Capitals(string(letter))
		return 0, msg.Error("hangman.guess.repeated", "you have already guessed {letter}", capital)
	default:
		return letter, nil
	}
}

// NotALetter refuses a character that an alphabet lacks.
func NotALetter(r rune, alphabet *lexicon.Alphabet) error {
	if alphabet.IsEnglish() {
		return msg.Error("hangman.guess.symbol", "{symbol} is not a letter from A to Z", strconv.QuoteRune(r))
	}
	return msg.Error("hangman.guess.foreign", "{symbol} is not a letter of this list", strconv.QuoteRune(r))
}
