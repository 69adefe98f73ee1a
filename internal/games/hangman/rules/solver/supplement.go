package solver

import "slices"

const (
	// minSupplementWork is how much work a fact must have taken to be put in a supplement. It is a few milliseconds.
	minSupplementWork = 400_000
	// everyOpening is how many guesses a supplement covers in full.
	everyOpening = 3
	// fewestMisses is the fewest that a studied game allows. With fewer, every answer is quick.
	fewestMisses = 8
)

// Supplement returns the text of the further facts that a [Race] needs in order to be quick, given a book. It tries
// every way of making the first three guesses, and then plays some games as [Study] does. The book is
// given the new facts too.
func Supplement(words []string, book *Book, games int, alphabet Alphabet, byFrequency string) string {
	sup := supplement{
		study: newStudy(words, alphabet.encode(byFrequency)),
		index: NewIndex(words, book),
		seen:  map[setKey]bool{},
	}
	sup.explore(EveryIndex(words), 0)
	for game := range games {
		sup.playGame(EveryIndex(words), sup.opening(game))
	}
	return sup.text(alphabet)
}

// supplement is a second book being written.
type supplement struct {
	*study
	index *Index
	// seen holds the positions that have been explored.
	seen map[setKey]bool
}

// explore tries every guess in a position, and goes on to the positions that follow.
func (sup *supplement) explore(members []int32, guessed letterSet) {
	key := setKey{first: members[0], settled: guessed}
	if guessed.count() == everyOpening || sup.seen[key] {
		return
	}
	sup.seen[key] = true
	for _, guess := range []byte(sup.byFrequency) {
		if setOf(guess).within(guessed) {
			continue
		}
		families := sup.index.Split(members, guess)
		Prefer(families, sup.random.Uint64())
		// Families that tie are chosen by their order, so it tries the reverse too.
		for range 2 {
			sup.explore(sup.answer(families, englishSize).Members, guessed|setOf(guess))
			slices.Reverse(families)
		}
	}
}

// playGame allows a random number of misses, which can change the answers and the questions that are asked.
func (sup *supplement) playGame(members []int32, guesses []byte) {
	missesLeft := sup.random.Between(fewestMisses, englishSize)
	for _, guess := range guesses {
		families := sup.index.Split(members, guess)
		Prefer(families, sup.random.Uint64())
		best := sup.answer(families, missesLeft)
		members = best.Members
		if best.Places == 0 {
			missesLeft--
		}
	}
}

// answer holds a race, and writes down the facts that were slow to prove.
func (sup *supplement) answer(families []Family, missesLeft int) Family {
	s := sup.index.newSearch()
	s.onProof = func(s *search, proof fact) {
		if s.isWorthKeeping(minSupplementWork) {
			shown := s.top().pattern.shown
			sup.add(shown, proof)
			s.book.facts[shown] = withFact(s.book.facts[shown], proof)
		}
	}
	race := newRace(s, families, missesLeft)
	race.Advance(NoLimit)
	return race.Best()
}
