package solver

import (
	"slices"
	"strings"

	"pocketarcade/internal/sim"
)

const (
	// dearWork is the work, some milliseconds of it, that earns a fact its place
	// in a book.
	dearWork = 600_000
	// openingGuesses is how far each game is studied. Later guesses are cheap.
	openingGuesses = 8
	// commonLetters is how many of English's commonest letters a careful player
	// opens with.
	commonLetters = 9
	byFrequency   = "esaiortnlducpmhgbyfwkvzxjq"
)

// Study plays the openings of some games, and returns the text of a book of
// what was dear to prove in them. The same words give the same book.
func Study(words []string, games int) string {
	st := study{book: Book{facts: map[string][]fact{}}, random: sim.NewRand(uint64(len(words[0])))}
	for game := range games {
		st.play(words, st.opening(game))
	}
	var lines []string
	for _, shown := range st.patterns {
		for _, fact := range st.book.facts[shown] {
			lines = append(lines, fact.line(shown))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

type study struct {
	book     Book
	patterns []string
	random   sim.Rand
}

// opening returns a game's guesses. Half of the games take turns through every
// ordered pair of first guesses, which needs 1,300 games, and go on at random.
// The rest keep to common letters or to uncommon ones, which leave large sets.
func (st *study) opening(game int) []byte {
	guesses, fixed := []byte(byFrequency), 0
	switch game % 4 {
	case 1:
		guesses = guesses[:commonLetters]
	case 3:
		guesses = guesses[commonLetters:]
	default:
		first, second := game/2%alphabetSize, 1+game/2/alphabetSize%(alphabetSize-1)
		guesses[0], guesses[first] = guesses[first], guesses[0]
		guesses[1], guesses[second] = guesses[second], guesses[1]
		fixed = 2
	}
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
		choice := Choose(words, families, alphabetSize, NoLimit, &st.book)
		choice.search.proved = func(f *frame, proof fact, work int) {
			// Sets that follow a miss are the many, and are seldom met again.
			stack := choice.search.stack
			if work >= dearWork && (len(stack) == 1 || stack[len(stack)-2].stage == awaitingHit) {
				st.add(f.pattern.shown, proof)
			}
		}
		choice.Advance(NoLimit)
		words = choice.Best().Words(words)
	}
}

func (st *study) add(shown string, proof fact) {
	facts, known := st.book.facts[shown]
	if !known {
		st.patterns = append(st.patterns, shown)
	}
	st.book.facts[shown] = append(slices.DeleteFunc(slices.Clone(facts), proof.implies), proof)
}
