package solver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Book holds facts about one list of words that took long to prove. It changes
// no answer and only saves work, for any set that guesses can reach from that
// list. A book is trusted: false facts give wrong answers.
//
// Written down, a fact is a line such as "--a-s >= 11 eo": the words of that
// pattern that lack e and o force at least 11 misses. Its opposite has "<".
type Book struct {
	facts map[string][]fact // by pattern
}

const (
	signForced    = ">="
	signNotForced = "<"
)

// Alphabet is the letters of a list, in order. A book is written in those, and not in their codes.
type Alphabet []rune

// every returns the set of all the letters.
func (a Alphabet) every() letterSet { return everyLetter >> (mostLetters - len(a)) }

// encode returns the codes of some letters. A hyphen stays as it is.
func (a Alphabet) encode(letters string) string {
	var codes []byte
	for _, letter := range letters {
		code := byte('-')
		if letter != '-' {
			code = 'a' + byte(slices.Index(a, letter))
		}
		codes = append(codes, code)
	}
	return string(codes)
}

// decode is the reverse of encode.
func (a Alphabet) decode(codes []byte) string {
	letters := make([]rune, len(codes))
	for i, code := range codes {
		letters[i] = '-'
		if code != '-' {
			letters[i] = a[code-'a']
		}
	}
	return string(letters)
}

// ReadBook reads the facts about words of one length.
func ReadBook(text string, length int, alphabet Alphabet) (*Book, error) {
	book := &Book{facts: map[string][]fact{}}
	for line := range strings.Lines(text) {
		shown, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		if utf8.RuneCountInString(shown) != length {
			continue
		}
		sign, rest, _ := strings.Cut(rest, " ")
		number, lacking, _ := strings.Cut(rest, " ")
		misses, err := strconv.ParseUint(number, 10, 8)
		if err != nil || (sign != signForced && sign != signNotForced) {
			return nil, fmt.Errorf("%q is not a fact of an opening book", line)
		}
		shown = alphabet.encode(shown)
		book.facts[shown] = append(book.facts[shown], fact{
			letters: alphabet.every() &^ lettersOf(alphabet.encode(lacking)),
			misses:  uint8(misses),
			forced:  sign == signForced,
		})
	}
	return book, nil
}

// line writes a fact about a pattern in the way that ReadBook reads.
func (f fact) line(shown string, alphabet Alphabet) string {
	sign := signNotForced
	if f.forced {
		sign = signForced
	}
	lacking := slices.Collect((alphabet.every() &^ f.letters).all())
	line := fmt.Sprintf("%s %s %d %s", alphabet.decode([]byte(shown)), sign, f.misses, alphabet.decode(lacking))
	return strings.TrimSpace(line) + "\n"
}
