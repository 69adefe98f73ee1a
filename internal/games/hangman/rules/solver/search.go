package solver

// search answers questions of one form: can this set of words force that many misses?
//
// The answer is no if the player has a guess that escapes. A guess escapes unless the
// opponent can "refute" it, which takes a family of hits that still forces all the
// misses, or a family of misses that forces all but one. Those are questions of the
// same form about smaller sets. They are kept on a stack, not asked by recursion, so
// that the search can stop after any step and go on later.
//
// A yes comes with a "witness". Usually a few of the words are enough to force the
// misses, and the witness is the set of all the letters in those few. For bat, cat and
// hat it is a, b, c, h and t. A guess of any other letter is a miss that leaves those
// words standing, so one witness refutes many guesses at once. A no is the empty witness.
type search struct {
	words []string
	// letters holds the letters of each word.
	letters []letterSet
	// alphabetSize is enough letters for every word, and never fewer than English has.
	alphabetSize int

	// These can answer a question without trying every guess.
	nearGroups *nearGroups
	allMisses  *allMisses
	known      knowledge
	book       *Book

	stack []frame
	// witness is the answer to the question that finished last.
	witness letterSet
	// work counts the words looked at, with a charge for each step.
	work int
	// onProof, if set, is told each new fact, while its question is still on top of the stack.
	onProof func(s *search, proof fact)
}

// These charges keep work roughly in proportion to time.
const (
	stepWork  = 30
	splitWork = 3  // for each word
	indexWork = 10 // for each word and place
)

// question asks whether some of the words force so many misses.
type question struct {
	// members are indexes into the words, in rising order.
	members []int32
	misses  int
	// settled holds letters that are known to tell the player nothing, because every
	// member has them in the same places, or lacks them.
	settled letterSet
}

// frame is a question being worked on.
type frame struct {
	question
	stage stage
	// workAtStart is the search's work when the question was asked.
	workAtStart int
	pattern     *pattern
	// inSome holds the letters that are in at least one member.
	inSome letterSet

	// unrefuted holds the guesses that may yet let the player escape.
	unrefuted letterSet
	// witness joins the witnesses that refuted the other guesses.
	witness letterSet

	// guess is the guess being tried. miss and hits are those of its families that
	// have not been asked about yet. hits is worked out when it is first needed.
	guess     byte
	miss      []int32
	hits      []Family
	hitsKnown bool
}

// stage says what a frame is waiting for.
type stage uint8

const (
	unexamined   stage = iota
	awaitingMiss       // the answer about the words that lack its guess
	awaitingHit        // the answer about a family of words that have its guess
)

func newSearch(words []string, book *Book) *search {
	s := &search{
		words:      words,
		letters:    make([]letterSet, len(words)),
		nearGroups: newNearGroups(len(words)),
		allMisses:  &allMisses{},
		known:      newKnowledge(),
		book:       book,
	}
	used := english
	for i, word := range words {
		s.letters[i] = lettersOf(word)
		used |= s.letters[i]
	}
	s.alphabetSize = used.count()
	return s
}

// ask poses a question. Its answer is in witness once the stack is back to the
// depth it had.
func (s *search) ask(q question) {
	switch {
	case q.misses <= 0:
		s.witness = s.letters[q.members[0]] // Any one word forces that.
	case q.misses >= min(len(q.members), s.alphabetSize):
		s.witness = 0 // Each miss uses up a word and a letter, and one of each must remain.
	default:
		s.stack = append(s.stack, frame{question: q, workAtStart: s.work})
	}
}

// answeredYes reports the answer to the question that finished last.
func (s *search) answeredYes() bool { return s.witness != 0 }

// run works until the question is answered or work reaches the limit, and
// reports whether it is answered.
func (s *search) run(limit int) bool {
	for len(s.stack) > 0 && s.work < limit {
		s.step()
	}
	return len(s.stack) == 0
}

// step moves the question on top of the stack forward. The first steps of a search
// build the index of near groups instead.
func (s *search) step() {
	if !s.nearGroups.isComplete(s.words) {
		s.nearGroups.indexNextWord(s.words)
		s.work += indexWork
		return
	}
	s.work += stepWork
	f := s.top()
	switch {
	case f.stage == unexamined:
		s.examine(f)
	case !s.answeredYes():
		s.askNextFamily(f)
	case f.stage == awaitingHit:
		// A part of the set forces all the misses, so the whole set does.
		s.conclude(f, s.witness)
	default:
		// The words that lack the guess force all the misses but one.
		f.refuteGuessesOutside(s.witness)
		s.tryNextGuess(f)
	}
}

// refuteGuessesOutside takes a witness for one miss fewer than the frame needs. Any
// guess outside it can be called a miss, and its words then force the rest.
func (f *frame) refuteGuessesOutside(witness letterSet) {
	if !f.unrefuted.within(witness) {
		f.unrefuted &= witness
		f.witness |= witness
	}
}

// examine tries the quick ways to answer a new question, cheapest first. If none
// does, it starts on the guesses.
func (s *search) examine(f *frame) {
	inAll := s.survey(f)
	witness, known := s.known.lookUp(f)
	if known {
		s.finish(witness)
		return
	}
	witness = s.nearGroups.findWitness(f.members, s.letters, f.misses)
	if witness != 0 {
		s.finish(witness)
		return
	}
	f.unrefuted = f.inSome &^ inAll
	f.pattern = s.known.patternOf(s.words[f.members[0]], f.settled, s.book)
	witness, known = f.pattern.infer(f)
	if known {
		s.finish(witness)
		return
	}
	// A guess that tells something and cannot miss is never wrong, so no other is tried.
	safe := inAll &^ f.settled
	if safe != 0 {
		f.guess = safe.first()
		s.askNextFamily(f)
		return
	}
	witness = s.allMisses.findWitness(f, s.letters)
	s.work += s.allMisses.work
	if witness != 0 {
		s.conclude(f, witness)
		return
	}
	s.tryNextGuess(f)
}

// survey fills in the frame's inSome and settled, and returns the letters that are in
// every member.
func (s *search) survey(f *frame) (inAll letterSet) {
	s.work += 2 * len(f.members)
	inAll = everyLetter
	for _, member := range f.members {
		f.inSome |= s.letters[member]
		inAll &= s.letters[member]
	}
	f.settled |= everyLetter &^ f.inSome
	for letter := range (inAll &^ f.settled).all() {
		if !s.splits(f.members, letter) {
			f.settled |= setOf(letter)
		}
	}
	return inAll
}

// splits reports whether the members disagree about where a letter stands.
func (s *search) splits(members []int32, letter byte) bool {
	first := PlacesOf(letter, s.words[members[0]])
	for _, member := range members[1:] {
		s.work++
		if PlacesOf(letter, s.words[member]) != first {
			return true
		}
	}
	return false
}

// tryNextGuess starts on the unrefuted guess that is in the most words. With every
// guess refuted, the answer is yes.
func (s *search) tryNextGuess(f *frame) {
	if f.unrefuted == 0 {
		s.conclude(f, f.witness)
		return
	}
	s.work += 2 * len(f.members)
	f.guess = s.commonest(f.members, f.unrefuted)
	f.miss = s.filter(f.members, f.guess, false)
	f.hits = nil
	f.hitsKnown = false
	s.askNextFamily(f)
}

// commonest returns the letter, among some, that is in the most members.
func (s *search) commonest(members []int32, among letterSet) byte {
	var commonest byte
	var most int32
	for skipped := uint(0); among>>skipped != 0; skipped += countedAtOnce {
		counts := countLetters(members, s.letters, skipped)
		counted := among >> skipped & (1<<countedAtOnce - 1)
		for letter := range counted.all() {
			if counts[letter-'a'] > most {
				commonest = letter + byte(skipped)
				most = counts[letter-'a']
			}
		}
	}
	return commonest
}

// filter returns the members that contain a letter, or those that do not.
func (s *search) filter(members []int32, letter byte, containing bool) []int32 {
	var wanted letterSet
	if containing {
		wanted = setOf(letter)
	}
	kept := make([]int32, len(members))
	count := 0
	for _, member := range members {
		kept[count] = member // Storing it either way spares a branch that is hard to predict.
		if s.letters[member]&setOf(letter) == wanted {
			count++
		}
	}
	return kept[:count]
}

// askNextFamily looks for a family that refutes the frame's guess. The hits come first,
// since one small family often forces all that a large set does. With no family left,
// the guess escapes and the answer is no.
func (s *search) askNextFamily(f *frame) {
	if !f.hitsKnown {
		s.work += splitWork * len(f.members)
		hits := s.filter(f.members, f.guess, true)
		if len(hits) > f.misses { // Otherwise no family is large enough to ask about.
			f.hits = split(s.words, hits, f.guess)
		}
		f.hitsKnown = true
	}
	settled := f.settled | setOf(f.guess)
	for len(f.hits) > 0 {
		members := f.hits[0].Members
		f.hits = f.hits[1:]
		if len(members) > f.misses {
			f.stage = awaitingHit
			s.ask(question{members: members, misses: f.misses, settled: settled})
			return
		}
	}
	if f.miss == nil {
		s.conclude(f, 0)
		return
	}
	members := f.miss
	f.miss = nil
	f.stage = awaitingMiss
	s.ask(question{members: members, misses: f.misses - 1, settled: settled})
}

// conclude remembers a new answer and finishes its question.
func (s *search) conclude(f *frame, witness letterSet) {
	proof := fact{letters: f.inSome, misses: uint8(f.misses)}
	if witness != 0 {
		proof.letters = witness
		proof.forced = true
	}
	s.known.remember(f, proof)
	if s.onProof != nil {
		s.onProof(s, proof)
	}
	s.finish(witness)
}

// finish answers the question on top of the stack.
func (s *search) finish(witness letterSet) {
	s.witness = witness
	s.stack = s.stack[:len(s.stack)-1]
}

// top returns the question being worked on.
func (s *search) top() *frame { return &s.stack[len(s.stack)-1] }

// followsMiss reports whether the question on top of the stack is about the words that lack a guess. There are a great
// many such sets, and each is seldom met again.
func (s *search) followsMiss() bool {
	return len(s.stack) > 1 && s.stack[len(s.stack)-2].stage != awaitingHit
}
