package solver

// memory holds what one search has proved.
type memory struct {
	bounds   map[setKey]bounds
	patterns map[string]*pattern
}

// setKey names a set exactly. Any set that guesses can reach is all the words
// that agree with its first word on the letters that do not split it.
type setKey struct {
	first   int32
	settled letterSet
}

// bounds is what has been proved of one set's value.
type bounds struct {
	atLeast, below uint8 // below is 0 until something is proved
	witness        letterSet
}

// pattern holds facts about the sets that show the same letters in the same
// places, as in "--a-s". Those differ only in the letters that they lack, so
// one is a subset of another exactly when its letters are.
type pattern struct {
	shown          string
	booked, proved shelf
}

// shelf keeps facts so that those too weak for a question are not looked at.
type shelf struct {
	forced    [][]fact // by misses
	notForced []fact
}

func (s *shelf) add(f fact) {
	if !f.forced {
		s.notForced = append(s.notForced, f)
		return
	}
	for len(s.forced) <= int(f.misses) {
		s.forced = append(s.forced, nil)
	}
	s.forced[f.misses] = append(s.forced[f.misses], f)
}

// fact says whether the words of a pattern that use only some letters force
// some misses.
type fact struct {
	letters letterSet
	misses  uint8
	forced  bool
}

// recentFacts is how many of the latest facts of each kind are worth looking through.
const recentFacts = 1024

func newMemory() memory { return memory{map[setKey]bounds{}, map[string]*pattern{}} }

func (m memory) recall(f *frame) (witness letterSet, known bool) {
	b := m.bounds[setKey{f.members[0], f.settled}]
	if f.misses <= int(b.atLeast) {
		return b.witness, true
	}
	return 0, b.below != 0 && f.misses >= int(b.below)
}

func (m memory) remember(f *frame, proof fact) {
	key := setKey{f.members[0], f.settled}
	b := m.bounds[key]
	if proof.forced {
		b.atLeast, b.witness = proof.misses, proof.letters
	} else {
		b.below = proof.misses
	}
	m.bounds[key] = b
	f.pattern.proved.add(proof)
}

// patternOf returns the pattern that shows only some letters of a word.
func (m memory) patternOf(word string, letters letterSet, book *Book) *pattern {
	shown := append(make([]byte, 0, 64), word...)
	for i, letter := range shown {
		if letters&only(letter) == 0 {
			shown[i] = '-'
		}
	}
	p := m.patterns[string(shown)]
	if p == nil {
		p = &pattern{shown: string(shown)}
		if book != nil {
			for _, fact := range book.facts[p.shown] {
				p.booked.add(fact)
			}
		}
		m.patterns[p.shown] = p
	}
	return p
}

// infer answers a question from facts about larger and smaller sets. Failing
// that, it closes the guesses that those facts defeat.
func (p *pattern) infer(f *frame) (witness letterSet, known bool) {
	if witness, known = p.booked.infer(f, NoLimit); known {
		return witness, true
	}
	return p.proved.infer(f, recentFacts)
}

func (s *shelf) infer(f *frame, recent int) (witness letterSet, known bool) {
	present := f.inSome
	for _, fact := range s.notForced[max(0, len(s.notForced)-recent):] {
		if present&^fact.letters == 0 && int(fact.misses) <= f.misses {
			return 0, true
		}
	}
	for misses := len(s.forced) - 1; misses >= f.misses-1; misses-- {
		for _, fact := range s.forced[misses][max(0, len(s.forced[misses])-recent):] {
			switch {
			case fact.letters&^present != 0:
			case misses >= f.misses:
				return fact.letters, true
			default:
				f.defeat(fact.letters)
			}
		}
	}
	return 0, false
}

// implies reports whether one fact makes another of the same pattern needless.
func (a fact) implies(b fact) bool {
	if a.forced {
		return b.forced && a.letters&^b.letters == 0 && a.misses >= b.misses
	}
	return !b.forced && b.letters&^a.letters == 0 && a.misses <= b.misses
}
