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
		game:  NewIndex(words, book).NewGame(nil),
		seen:  map[setKey]bool{},
	}
	sup.game.search.onProof = sup.consider
	sup.explore(EveryIndex(words), 0)
	for game := range games {
		sup.playGame(EveryIndex(words), sup.opening(game))
	}
	return sup.text(alphabet)
}

// supplement is a second book being written.
type supplement struct {
	*study
	game *Game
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
	for _, letter := range []byte(sup.byFrequency) {
		if setOf(letter).within(guessed) {
			continue
		}
		guess := Guess{Members: members, Letter: letter, MissesLeft: englishSize}
		seed := sup.random.Uint64()
		// Families that tie are chosen by their order, so it tries the reverse too.
		for _, isReversed := range []bool{false, true} {
			sup.explore(sup.answer(guess, seed, isReversed).Members, guessed|setOf(letter))
		}
	}
}

// playGame allows a random number of misses, which can change the answers and the questions that are asked.
func (sup *supplement) playGame(members []int32, letters []byte) {
	guess := Guess{Members: members, MissesLeft: sup.random.Between(fewestMisses, englishSize)}
	for _, letter := range letters {
		guess.Letter = letter
		best := sup.answer(guess, sup.random.Uint64(), false)
		guess.Members = best.Members
		if best.Places == 0 {
			guess.MissesLeft--
		}
	}
}

// answer holds a race. That needs to know the earlier guesses only if it has notes.
func (sup *supplement) answer(guess Guess, seed uint64, isReversed bool) Family {
	race := sup.game.Race(guess, func(families []Family) []Family {
		Prefer(families, seed)
		if isReversed {
			slices.Reverse(families)
		}
		return families
	})
	race.Advance(NoLimit)
	return race.Best()
}

// consider writes a fact down if it was slow to prove.
func (sup *supplement) consider(s *search, proof fact) {
	if s.isWorthKeeping(minSupplementWork) {
		shown := s.top().pattern.shown
		sup.add(shown, proof)
		s.book.facts[shown] = withFact(s.book.facts[shown], proof)
	}
}
