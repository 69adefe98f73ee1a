package solver

// knowledge holds what one search has proved. It keeps each answer twice: under its
// exact set of words, and under its pattern, where similar sets can use it too.
type knowledge struct {
	bounds   map[setKey]bounds
	patterns map[string]*pattern
	// notes is nil unless the search shares facts with others.
	notes *Notes
}

// setKey names a set exactly, without listing it. Any set that guesses can reach is
// all the words that agree with its first word about the settled letters.
type setKey struct {
	first   int32
	settled letterSet
}

// bounds is what has been proved of one set's value.
type bounds struct {
	// The value is at least atLeast, for which witness is the proof.
	atLeast uint8
	// The value is less than below, unless below is 0.
	below   uint8
	witness letterSet
}

// pattern holds facts about the sets that show the same letters in the same places,
// as in "--a-s". Such sets differ only in which letters have missed. So one is a part
// of another exactly when its letters are among the other's.
type pattern struct {
	shown string
	// fromBook and fromNotes are shared with other searches.
	fromBook   []fact
	fromNotes  []fact
	fromSearch factList
}

// fact says whether the words of a pattern that use only some letters force some misses.
type fact struct {
	letters letterSet
	misses  uint8
	forced  bool
}

// factList sorts facts so that those too weak for a question are not looked at.
type factList struct {
	// forced is indexed by the number of misses.
	forced    [][]fact
	notForced []fact
}

// recentFacts is how many of a search's latest facts of each kind are worth looking through.
const recentFacts = 1024

func newKnowledge() knowledge {
	return knowledge{bounds: map[setKey]bounds{}, patterns: map[string]*pattern{}}
}

func keyOf(f *frame) setKey { return setKey{first: f.members[0], settled: f.settled} }

// lookUp answers a question from what is known about its very set.
func (k knowledge) lookUp(f *frame) (witness letterSet, known bool) {
	b := k.bounds[keyOf(f)]
	if f.misses <= int(b.atLeast) {
		return b.witness, true
	}
	return 0, b.below != 0 && f.misses >= int(b.below)
}

// remember keeps the answer to a frame's question.
func (k knowledge) remember(f *frame, proof fact) {
	key := keyOf(f)
	b := k.bounds[key]
	if proof.forced {
		b.atLeast = proof.misses
		b.witness = proof.letters
	} else {
		b.below = proof.misses
	}
	k.bounds[key] = b
	f.pattern.fromSearch.add(proof)
}

// patternOf returns the pattern that shows only some letters of a word. A new pattern
// starts with the facts that the book and the notes have about it.
func (k knowledge) patternOf(word string, letters letterSet, book *Book) *pattern {
	// A buffer of a fixed size needs no allocation.
	shown := append(make([]byte, 0, 64), word...)
	for i, letter := range shown {
		if letters&setOf(letter) == 0 {
			shown[i] = '-'
		}
	}
	p, ok := k.patterns[string(shown)]
	if ok {
		return p
	}
	p = &pattern{shown: string(shown)}
	if book != nil {
		p.fromBook = book.facts[p.shown]
	}
	p.fromNotes = k.notes.factsAbout(p.shown)
	k.patterns[p.shown] = p
	return p
}

// infer answers a question from facts about larger and smaller sets. If it cannot, it
// still refutes those of the frame's guesses that the facts are enough to refute.
func (p *pattern) infer(f *frame) (witness letterSet, known bool) {
	witness, known = inferFrom(p.fromNotes, f)
	if known {
		return witness, true
	}
	witness, known = inferFrom(p.fromBook, f)
	if known {
		return witness, true
	}
	return p.fromSearch.infer(f)
}

// valueOf returns what the book and the notes say of the value of the pattern's words that use only some letters.
func (p *pattern) valueOf(letters letterSet) (least, most int) {
	most = mostLetters
	for _, facts := range [][]fact{p.fromBook, p.fromNotes} {
		for _, fact := range facts {
			switch {
			case fact.forced && fact.letters.within(letters):
				least = max(least, int(fact.misses))
			case !fact.forced && letters.within(fact.letters):
				most = min(most, int(fact.misses)-1)
			}
		}
	}
	return least, most
}

// inferFrom is [pattern.infer] for facts in no order.
func inferFrom(facts []fact, f *frame) (witness letterSet, known bool) {
	inSome := f.inSome
	for _, fact := range facts {
		misses := int(fact.misses)
		switch {
		case !fact.forced:
			if inSome.within(fact.letters) && misses <= f.misses {
				return 0, true
			}
		case !fact.letters.within(inSome):
		case misses >= f.misses:
			return fact.letters, true
		case misses == f.misses-1:
			f.refuteGuessesOutside(fact.letters)
		}
	}
	return 0, false
}

func (l *factList) add(f fact) {
	if !f.forced {
		l.notForced = append(l.notForced, f)
		return
	}
	for len(l.forced) <= int(f.misses) {
		l.forced = append(l.forced, nil)
	}
	l.forced[f.misses] = append(l.forced[f.misses], f)
}

// infer is [pattern.infer] for the latest facts of each kind.
func (l *factList) infer(f *frame) (witness letterSet, known bool) {
	inSome := f.inSome
	// If a larger set does not force the misses, this one does not.
	for _, fact := range latest(l.notForced, recentFacts) {
		if inSome.within(fact.letters) && int(fact.misses) <= f.misses {
			return 0, true
		}
	}
	// If a smaller set forces the misses, this one does. One that falls short by a
	// single miss still refutes some guesses.
	for misses := len(l.forced) - 1; misses >= f.misses-1; misses-- {
		for _, fact := range latest(l.forced[misses], recentFacts) {
			if !fact.letters.within(inSome) {
				continue
			}
			if misses >= f.misses {
				return fact.letters, true
			}
			f.refuteGuessesOutside(fact.letters)
		}
	}
	return 0, false
}

func latest(facts []fact, count int) []fact { return facts[max(0, len(facts)-count):] }

// implies reports whether a fact makes another of the same pattern needless.
func (f fact) implies(other fact) bool {
	if f.forced {
		return other.forced && f.letters.within(other.letters) && f.misses >= other.misses
	}
	return !other.forced && other.letters.within(f.letters) && f.misses <= other.misses
}

// withFact returns a new list that ends in a fact, and lacks those that follow from it.
func withFact(facts []fact, proof fact) []fact {
	kept := make([]fact, 0, len(facts)+1)
	for _, other := range facts {
		if !proof.implies(other) {
			kept = append(kept, other)
		}
	}
	return append(kept, proof)
}
