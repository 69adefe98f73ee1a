package solver

import (
	"slices"
	"strings"

	"pocketarcade/internal/sim"
)

const (
	// minBookWork is how much work a fact must have taken to be put in a book. It is
	// some milliseconds.
	minBookWork = 600_000
	// openingGuesses is how far each game is studied. Later guesses are cheap.
	openingGuesses = 8
	// commonLetters is how many of the commonest letters a careful player
	// opens with.
	commonLetters = 9
)

// Study plays the openings of some games, and returns the text of a book of
// the facts that were slow to prove. The same words give the same book.
// byFrequency has the alphabet's letters, commonest first.
func Study(words []string, games int, alphabet Alphabet, byFrequency string) string {
	st := newStudy(words, alphabet.encode(byFrequency))
	for game := range games {
		st.play(words, st.opening(game))
	}
	return st.text(alphabet)
}

func newStudy(words []string, byFrequency string) *study {
	return &study{
		byFrequency: byFrequency,
		book:        Book{facts: map[string][]fact{}},
		random:      sim.NewRand(uint64(len(words[0]))),
	}
}

// text returns the book so far.
func (st *study) text(alphabet Alphabet) string {
	var lines []string
	for _, shown := range st.patterns {
		for _, fact := range st.book.facts[shown] {
			lines = append(lines, fact.line(shown, alphabet))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// study is a book being written.
type study struct {
	book Book
	// patterns lists the book's keys, since rules may not range over a map.
	patterns []string
	random   sim.Rand
	// byFrequency has the code of each letter, commonest first.
	byFrequency string
}

// opening returns a game's guesses.
//
// The even games work through every ordered pair of first guesses, which takes 1,300
// games in English, and then guess at random. The odd games keep either to common letters,
// as careful players do, or to uncommon ones, which leave large sets of words.
func (st *study) opening(game int) []byte {
	guesses := []byte(st.byFrequency)
	fixed := 0
	switch game % 4 {
	case 1:
		guesses = guesses[:commonLetters]
	case 3:
		guesses = guesses[commonLetters:]
	default:
		pair := game / 2
		first := pair % len(guesses)
		second := 1 + (pair/len(guesses))%(len(guesses)-1)
		guesses[0], guesses[first] = guesses[first], guesses[0]
		guesses[1], guesses[second] = guesses[second], guesses[1]
		fixed = 2
	}
	// Shuffle the guesses that are not fixed.
	for i := fixed; i < openingGuesses; i++ {
		j := st.random.Between(i, len(guesses)-1)
		guesses[i], guesses[j] = guesses[j], guesses[i]
	}
	return guesses[:openingGuesses]
}

func (st *study) play(words []string, guesses []byte) {
	for _, guess := range guesses {
		families := Split(words, guess)
		Prefer(families, st.random.Uint64())
		choice := Choose(words, families, englishSize, NoLimit, &st.book)
		choice.search.onProof = func(s *search, proof fact) {
			if s.work-s.top().workAtStart >= minBookWork && !s.followsMiss() {
				st.add(s.top().pattern.shown, proof)
			}
		}
		choice.Advance(NoLimit)
		words = choice.Best().Words(words)
	}
}

// add puts a fact in the book, and drops those that follow from it.
func (st *study) add(shown string, proof fact) {
	facts, known := st.book.facts[shown]
	if !known {
		st.patterns = append(st.patterns, shown)
	}
	st.book.facts[shown] = withFact(facts, proof)
}
