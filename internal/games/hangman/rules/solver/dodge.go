package solver

import "math/bits"

// dodge proves that a set forces k misses by showing that any k letters leave
// one of its words untouched, so that every guess can be called a miss. The
// order of the guesses does not matter to that, so it need only try the letters
// of one word at each turn, where the search must try them all.
type dodge struct {
	// sets is a stack of lists of words, each word as its unsettled letters.
	sets []letterSet
	// work counts the words looked at in one attempt.
	work int
}

// dodgeWork ends an attempt, which cannot be paused, within a slice of thought.
const dodgeWork = 20_000

// force returns a witness, or none if it found no proof.
func (d *dodge) force(f *frame, letters []letterSet) letterSet {
	d.sets, d.work = d.sets[:0], 0
	for _, member := range f.members {
		d.sets = append(d.sets, letters[member]&^f.settled)
	}
	witness := d.survive(0, alphabet, f.misses)
	if witness == 0 {
		return 0
	}
	return witness | letters[f.members[0]]&f.settled
}

// survive returns the letters of some words, from start to the top of the
// stack, of which one survives any so many guesses of the allowed letters.
func (d *dodge) survive(start int, allowed letterSet, guesses int) (witness letterSet) {
	sets := d.sets[start:]
	if d.work += 2*len(sets) + 8; len(sets) == 0 || d.work > dodgeWork {
		return 0
	}
	shortest, fewest := letterSet(0), alphabetSize+1
	for _, set := range sets {
		if n := bits.OnesCount32(uint32(set & allowed)); n < fewest {
			shortest, fewest = set, n
		}
	}
	if fewest == 0 || guesses == 0 {
		return shortest
	}
	// Words with no allowed letter in common take a guess each.
	apart, witness := 1, shortest
	for _, set := range sets {
		if set&witness&allowed == 0 {
			witness |= set
			if apart++; apart > guesses {
				return witness
			}
		}
	}
	witness = shortest
	top := len(d.sets)
	for shortest&allowed != 0 {
		guess := only((shortest & allowed).first())
		d.sets = append(d.sets[:top], sets...)
		kept, n := d.sets[top:], 0
		for _, set := range sets {
			kept[n] = set
			if set&guess == 0 {
				n++
			}
		}
		d.sets = d.sets[:top+n]
		allowed &^= guess // every way that includes it is tried now
		survivors := d.survive(top, allowed, guesses-1)
		if survivors == 0 {
			return 0
		}
		witness |= survivors
	}
	return witness
}
