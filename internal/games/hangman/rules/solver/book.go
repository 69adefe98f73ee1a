package solver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Book holds facts about one list of words, from a to z, that took long to prove. It changes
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

// ReadBook reads the facts about words of one length.
func ReadBook(text string, length int) (*Book, error) {
	book := &Book{facts: map[string][]fact{}}
	for line := range strings.Lines(text) {
		shown, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		if len(shown) != length {
			continue
		}
		sign, rest, _ := strings.Cut(rest, " ")
		number, lacking, _ := strings.Cut(rest, " ")
		misses, err := strconv.ParseUint(number, 10, 8)
		if err != nil || (sign != signForced && sign != signNotForced) {
			return nil, fmt.Errorf("%q is not a fact of an opening book", line)
		}
		book.facts[shown] = append(book.facts[shown], fact{
			letters: english &^ lettersOf(lacking),
			misses:  uint8(misses),
			forced:  sign == signForced,
		})
	}
	return book, nil
}

// line writes a fact about a pattern in the way that ReadBook reads.
func (f fact) line(shown string) string {
	sign := signNotForced
	if f.forced {
		sign = signForced
	}
	lacking := slices.Collect((english &^ f.letters).all())
	line := fmt.Sprintf("%s %s %d %s", shown, sign, f.misses, lacking)
	return strings.TrimSpace(line) + "\n"
}
