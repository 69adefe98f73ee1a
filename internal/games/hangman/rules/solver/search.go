package solver

// search answers questions of one form: can this set of words force that many
// misses? It keeps a stack of its own in place of recursion, so that it can
// stop after any step and go on later.
//
// A yes comes with a witness: the letters of some words of the set that force
// the misses by themselves. A no is the empty witness.
type search struct {
	words   []string
	letters []letterSet // by word
	rhymes  rhymes
	dodge   dodge
	memory  memory
	book    *Book
	stack   []frame
	// witness is the answer to the question that finished last.
	witness letterSet
	// work counts the words looked at, with a charge for each step.
	work int
	// proved, if set, is told each new fact and the work that it took.
	proved func(f *frame, proof fact, work int)
}

// Charges that keep work roughly in proportion to time.
const (
	stepWork  = 30
	splitWork = 3  // for each word
	indexWork = 10 // for each word and place
)

type question struct {
	members []int32
	misses  int
	// settled holds letters already known not to split the members.
	settled letterSet
}

// frame is a question being worked on.
type frame struct {
	question
	stage stage
	// began is the search's work when the question was asked.
	began   int
	pattern *pattern
	inSome  letterSet

	// open holds the guesses that may yet save the player.
	open letterSet
	// witness gathers the words that have defeated the other guesses.
	witness letterSet

	// The guess being tried, and its families that are yet to be asked about.
	guess     byte
	miss      []int32
	hits      []Family
	hitsSplit bool
}

type stage uint8

const (
	unexamined stage = iota
	awaitingMiss
	awaitingHit
)

func newSearch(words []string, book *Book) *search {
	s := &search{words: words, letters: make([]letterSet, len(words)), memory: newMemory(), book: book}
	s.rhymes = rhymes{groupsOf: make([][]int32, len(words)), leaders: map[string]int{}}
	for i, word := range words {
		s.letters[i] = lettersOf(word)
	}
	return s
}

// ask poses a question. Its answer is in witness once the stack is back to the
// depth it had.
func (s *search) ask(q question) {
	switch {
	case q.misses <= 0:
		s.witness = s.letters[q.members[0]]
	case q.misses >= min(len(q.members), alphabetSize):
		s.witness = 0 // each miss uses up a word and a letter, and one of each must remain
	default:
		s.stack = append(s.stack, frame{question: q, began: s.work})
	}
}

// run works until the question is answered or work reaches the limit, and
// reports whether it is answered.
func (s *search) run(limit int) bool {
	for len(s.stack) > 0 && s.work < limit {
		s.step()
	}
	return len(s.stack) == 0
}

func (s *search) step() {
	if s.rhymes.placesDone < len(s.words[0]) {
		s.rhymes.indexNextWord(s.words)
		s.work += indexWork
		return
	}
	s.work += stepWork
	f := &s.stack[len(s.stack)-1]
	switch {
	case f.stage == unexamined:
		s.examine(f)
	case s.witness == 0:
		s.askNextFamily(f)
	case f.stage == awaitingHit:
		s.conclude(f, s.witness) // a set forces whatever its subset does
	default:
		f.defeat(s.witness)
		s.nextGuess(f)
	}
}

// defeat takes words that force all but one of the misses. They defeat every
// guess that none of them contains.
func (f *frame) defeat(witness letterSet) {
	if f.open&^witness != 0 {
		f.open &= witness
		f.witness |= witness
	}
}

// examine answers a new question from what is known, or makes a first guess.
func (s *search) examine(f *frame) {
	inAll := s.survey(f)
	if witness, known := s.memory.recall(f); known {
		s.finish(witness)
		return
	}
	if witness := s.rhymes.force(f.members, s.letters, f.misses); witness != 0 {
		s.finish(witness)
		return
	}
	f.open = f.inSome &^ inAll
	f.pattern = s.memory.patternOf(s.words[f.members[0]], f.settled, s.book)
	if witness, known := f.pattern.infer(f); known {
		s.finish(witness)
		return
	}
	if free := inAll &^ f.settled; free != 0 {
		// A guess that tells something and cannot miss is never wrong.
		f.guess = free.first()
		s.askNextFamily(f)
		return
	}
	witness := s.dodge.force(f, s.letters)
	if s.work += s.dodge.work; witness != 0 {
		s.conclude(f, witness)
		return
	}
	s.nextGuess(f)
}

// survey finds the letters that are in some members and those that do not
// split them, and returns those that are in all.
func (s *search) survey(f *frame) (inAll letterSet) {
	s.work += 2 * len(f.members)
	inAll = alphabet
	for _, member := range f.members {
		f.inSome |= s.letters[member]
		inAll &= s.letters[member]
	}
	f.settled |= alphabet &^ f.inSome
	for letter := range (inAll &^ f.settled).all() {
		if !s.splits(f.members, letter) {
			f.settled |= only(letter)
		}
	}
	return inAll
}

func (s *search) splits(members []int32, letter byte) bool {
	first := PlacesOf(letter, s.words[members[0]])
	for _, member := range members[1:] {
		if s.work++; PlacesOf(letter, s.words[member]) != first {
			return true
		}
	}
	return false
}

// nextGuess tries the open guess that is in the most words. Its hits are looked
// at first, since one small family often forces all that a large set does.
func (s *search) nextGuess(f *frame) {
	if f.open == 0 {
		s.conclude(f, f.witness)
		return
	}
	s.work += 2 * len(f.members)
	f.guess = s.commonest(f.members, f.open)
	f.miss, f.hits, f.hitsSplit = s.filter(f.members, f.guess, false), nil, false
	s.askNextFamily(f)
}

func (s *search) commonest(members []int32, among letterSet) (commonest byte) {
	var counts [alphabetSize]int
	for len(members) > 0 {
		some := members[:min(len(members), 255)] // no more than a byte can count
		members = members[len(some):]
		var lanes [4]uint64 // a byte for each letter, so that eight are counted at once
		for _, member := range some {
			set := s.letters[member]
			lanes[0] += spread(set)
			lanes[1] += spread(set >> 8)
			lanes[2] += spread(set >> 16)
			lanes[3] += spread(set >> 24)
		}
		for i := range counts {
			counts[i] += int(uint8(lanes[i/8] >> (56 - i%8*8)))
		}
	}
	most := 0
	for letter := range among.all() {
		if counts[letter-'a'] > most {
			commonest, most = letter, counts[letter-'a']
		}
	}
	return commonest
}

// spread puts each of a set's first eight letters in a byte, the first highest.
func spread(set letterSet) uint64 {
	return uint64(uint8(set)) * 0x8040201008040201 >> 7 & 0x0101010101010101
}

// filter returns the members that contain a letter, or those that do not.
func (s *search) filter(members []int32, letter byte, containing bool) []int32 {
	kept, n, unwanted := make([]int32, len(members)), 0, only(letter)
	if containing {
		unwanted = 0
	}
	for _, member := range members {
		kept[n] = member // stored either way, which spares a branch that is hard to predict
		if s.letters[member]&only(letter) != unwanted {
			n++
		}
	}
	return kept[:n]
}

// askNextFamily goes on with a guess that nothing has defeated yet. With no
// family left, that guess saves the player.
func (s *search) askNextFamily(f *frame) {
	if !f.hitsSplit {
		s.work += splitWork * len(f.members)
		f.hits, f.hitsSplit = split(s.words, s.filter(f.members, f.guess, true), f.guess), true
	}
	for len(f.hits) > 0 {
		members := f.hits[0].Members
		if f.hits = f.hits[1:]; len(members) > f.misses {
			f.stage = awaitingHit
			s.ask(question{members, f.misses, f.settled | only(f.guess)})
			return
		}
	}
	if f.miss != nil {
		s.askMiss(f)
	} else {
		s.conclude(f, 0)
	}
}

func (s *search) askMiss(f *frame) {
	members := f.miss
	f.stage, f.miss = awaitingMiss, nil
	s.ask(question{members, f.misses - 1, f.settled | only(f.guess)})
}

// conclude remembers a new answer and finishes its question.
func (s *search) conclude(f *frame, witness letterSet) {
	proof := fact{letters: f.inSome, misses: uint8(f.misses)}
	if witness != 0 {
		proof.letters, proof.forced = witness, true
	}
	s.memory.remember(f, proof)
	if s.proved != nil {
		s.proved(f, proof, s.work-f.began)
	}
	s.finish(witness)
}

func (s *search) finish(witness letterSet) {
	s.witness, s.stack = witness, s.stack[:len(s.stack)-1]
}
