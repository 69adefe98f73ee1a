package solver

import (
	"encoding/binary"

	"pocketarcade/internal/sim"
)

// Notes keeps what races have found out about one list of words, for later ones to use. Like a book, it changes no
// answer. Nil notes keep nothing.
//
// If two races add to one note at once, what one of them found may be lost. It can always be found again.
type Notes struct {
	Memory sim.Memory
	// Name starts each of its keys. Only notes on the very same words may have the same name.
	Name string
}

const (
	// minNoteWork is how much work a fact must have taken to be noted.
	minNoteWork = 3000
	// mostFacts is how many are kept about one pattern. A search looks through them all.
	mostFacts = 1024
	// minNoteWords is how many words a position must have for its guesses to be noted.
	minNoteWords = 8

	// These are sizes in memory.
	factBytes   = 16
	familyBytes = 64
	memberBytes = 4
)

// factsAbout returns the facts that have been noted about a pattern, for reading only.
func (n *Notes) factsAbout(shown string) []fact {
	if n == nil {
		return nil
	}
	facts, _ := n.Memory.Recall(n.Name + "facts/" + shown).([]fact)
	return facts
}

// considerFact notes a new fact if it was slow to prove.
func (n *Notes) considerFact(s *search, proof fact) {
	if !s.isWorthKeeping(minNoteWork) {
		return
	}
	shown := s.top().pattern.shown
	facts := withFact(latest(n.factsAbout(shown), mostFacts-1), proof)
	n.Memory.Keep(n.Name+"facts/"+shown, facts, factBytes*cap(facts))
}

// isWorthKeeping reports whether the question on top of a runner's stack has taken so much work, and may be met again.
// The first question is charged with all the runner's work, because it leans on the answers that came before it.
func (s *search) isWorthKeeping(minWork int) bool {
	if len(s.stack) == 1 {
		return s.work >= minWork
	}
	return s.work-s.top().workAtStart >= minWork && !s.followsMiss()
}

// familiesOf returns the families of a guess as the last race left them, for reading only, or nil.
func (n *Notes) familiesOf(guess Guess) []Family {
	if n == nil || len(guess.Members) < minNoteWords {
		return nil
	}
	families, _ := n.Memory.Recall(n.keyOf(guess)).([]Family)
	return families
}

func (n *Notes) keepFamilies(guess Guess, families []Family) {
	if n == nil || len(guess.Members) < minNoteWords {
		return
	}
	n.Memory.Keep(n.keyOf(guess), families, familyBytes*cap(families)+memberBytes*len(guess.Members))
}

// keyOf names a position as a [setKey] does, so the order of the earlier guesses does not matter.
func (n *Notes) keyOf(guess Guess) string {
	key := binary.AppendUvarint([]byte{guess.Letter}, uint64(guess.Members[0]))
	key = binary.AppendUvarint(key, uint64(lettersOf(guess.Earlier)))
	return n.Name + "guess/" + string(key)
}
