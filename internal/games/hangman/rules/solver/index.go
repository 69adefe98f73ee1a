package solver

import "pocketarcade/internal/sim"

// Index is what every search of one list of words would otherwise work out again. It never changes, so any number of
// games can use it at once. A set of its words is their indexes, in rising order.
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

// Split is as the function [Split], for some of the words.
func (x *Index) Split(members []int32, letter byte) []Family {
	return split(x.prepared.words, members, letter)
}

// newSearch returns a search that has proved nothing yet.
func (x *Index) newSearch() search {
	s := *x.prepared
	s.nearGroups = s.nearGroups.share()
	s.allMisses = &allMisses{}
	s.known = newKnowledge()
	return s
}

// Notes keeps the facts that searches have proved, for later ones to use. Like a book, it changes no answer.
type Notes struct {
	Memory sim.Memory
	// Name starts each of its keys. Only notes on the very same list may have the same name.
	Name string
}

const (
	// minNoteWork is how much work a fact must have taken to be noted.
	minNoteWork = 3000
	// mostNotes is how many facts are kept about one pattern. A search looks through them all.
	mostNotes = 1024
	// factBytes is the size of a fact.
	factBytes = 16
)

func (n *Notes) about(shown string) []fact {
	facts, _ := n.Memory.Recall(n.Name + shown).([]fact)
	return facts
}

// consider notes a new fact if it was slow to prove. If two searches add to one pattern at once, one of the facts may be
// lost, which costs only the work of proving it again.
func (n *Notes) consider(s *search, proof fact) {
	if !s.isWorthKeeping(minNoteWork) {
		return
	}
	shown := s.top().pattern.shown
	facts := withFact(latest(n.about(shown), mostNotes-1), proof)
	n.Memory.Keep(n.Name+shown, facts, factBytes*cap(facts))
}

// isWorthKeeping reports whether the question on top of a runner's stack has taken so much work, and may be met again.
// The first question is charged with all the runner's work, because it leans on the answers that came before it.
func (s *search) isWorthKeeping(minWork int) bool {
	if len(s.stack) == 1 {
		return s.work >= minWork
	}
	return s.work-s.top().workAtStart >= minWork && !s.followsMiss()
}
