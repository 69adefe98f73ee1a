package solver

// allMisses is a quick way to prove a yes. If any k letters leave some word of a set
// untouched, the opponent can call the next k guesses misses, whatever they are.
//
// It is quick because the order of those guesses does not matter. To touch every word
// the player must at some point guess a letter of any given word. So only one word's
// letters need trying at each turn, where the full search must try the whole alphabet.
type allMisses struct {
	// stack holds lists of words, one after another. A word is its unsettled letters.
	stack []letterSet
	// work counts the words looked at in the latest attempt.
	work int
}

// allMissesWork ends an attempt. An attempt cannot be paused, so it must be short.
const allMissesWork = 20_000

// findWitness returns a witness for the frame's question, or 0 if it found no proof.
func (a *allMisses) findWitness(f *frame, letters []letterSet) letterSet {
	a.work = 0
	a.stack = a.stack[:0]
	for _, member := range f.members {
		a.stack = append(a.stack, letters[member]&^f.settled)
	}
	witness := a.survivors(0, everyLetter, f.misses)
	if witness == 0 {
		return 0
	}
	// The witness needs the settled letters back. Every member has the same ones.
	return witness | (letters[f.members[0]] & f.settled)
}

// survivors considers the words from start to the top of the stack, and so many guesses
// of the allowed letters. It returns the letters of some words that those guesses can
// never all touch, or 0 if it finds none.
func (a *allMisses) survivors(start int, allowed letterSet, guesses int) letterSet {
	words := a.stack[start:]
	a.work += 2*len(words) + 8
	if len(words) == 0 || a.work > allMissesWork {
		return 0
	}
	hardest := hardestToTouch(words, allowed)
	if hardest&allowed == 0 || guesses == 0 {
		return hardest
	}

	// Words with no allowed letter in common take a guess each.
	witness := hardest
	guessesNeeded := 1
	for _, word := range words {
		if word&witness&allowed == 0 {
			witness |= word
			guessesNeeded++
			if guessesNeeded > guesses {
				return witness
			}
		}
	}

	// Try each way of touching the hardest word.
	witness = hardest
	top := len(a.stack)
	for hardest&allowed != 0 {
		guess := setOf((hardest & allowed).first())
		a.stack = appendUntouched(a.stack[:top], words, guess)
		allowed &^= guess // This call covers every set of guesses that includes it.
		found := a.survivors(top, allowed, guesses-1)
		if found == 0 {
			return 0
		}
		witness |= found
	}
	return witness
}

// hardestToTouch returns the first word that has the fewest allowed letters.
func hardestToTouch(words []letterSet, allowed letterSet) letterSet {
	var hardest letterSet
	fewest := mostLetters + 1
	for _, word := range words {
		count := (word & allowed).count()
		if count < fewest {
			hardest = word
			fewest = count
		}
	}
	return hardest
}

// appendUntouched appends the words that lack the guess.
func appendUntouched(stack, words []letterSet, guess letterSet) []letterSet {
	end := len(stack)
	stack = append(stack, words...)
	for _, word := range words {
		stack[end] = word // Storing it either way spares a branch that is hard to predict.
		if word&guess == 0 {
			end++
		}
	}
	return stack[:end]
}
