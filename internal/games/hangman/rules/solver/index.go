package solver

import "slices"

// Index is what every search of one list of words would otherwise work out again. It never changes, so any number of
// games can use it at once.
type Index struct {
	// prepared is a search that has built its index of near groups, and has never been asked a question.
	prepared *search
}

// NewIndex takes a few milliseconds. The book may be nil.
func NewIndex(words []string, book *Book) *Index {
	s := newSearch(words, book)
	for !s.nearGroups.isComplete(words) {
		s.nearGroups.indexNextWord(words)
	}
	s.nearGroups = s.nearGroups.share() // That leaves behind what only building it needed.
	return &Index{prepared: s}
}

// Game is an index as one game uses it, on one goroutine.
type Game struct {
	// search has working space of its own, and is copied for each race.
	search search
	notes  *Notes
}

// NewGame takes notes that may be nil.
func (x *Index) NewGame(notes *Notes) *Game {
	g := &Game{search: *x.prepared, notes: notes}
	g.search.nearGroups = x.prepared.nearGroups.share()
	g.search.allMisses = &allMisses{}
	if notes != nil {
		g.search.onProof = notes.considerFact
	}
	return g
}

// Guess is a guess in a position.
type Guess struct {
	// Members are the indexes of all the words that fit the answers to the Earlier letters, in rising order.
	Members    []int32
	Earlier    string
	Letter     byte
	MissesLeft int
}

// Race begins to choose the answer to a guess. prefer is given the families, and returns those that may be the answer,
// in order of preference. It must leave out the same ones whenever it meets the same guess in the same position.
func (g *Game) Race(guess Guess, prefer func([]Family) []Family) *Race {
	families := slices.Clone(g.notes.familiesOf(guess))
	if families == nil {
		families = split(g.search.words, guess.Members, guess.Letter)
	}
	race := &Race{guess: guess, notes: g.notes, shared: g.search}
	race.shared.known = newKnowledge()
	race.shared.known.notes = g.notes
	race.enter(prefer(families))
	return race
}
