// Package solver finds how many misses a perfect hangman opponent can force.
//
// A position is just the set of words that are still possible. A set "forces" k
// misses if even the best player must miss k times when the opponent answers as well
// as it can. The most misses that a set forces is its "value".
//
// Every function takes distinct words of one length, which is at most 64, and is quickest
// when they are sorted. A letter is one byte: 'a' plus its index in an alphabet of up to 64
// letters. docs/contributing/hangman-solver.md explains the method with examples.
//
// The solver measures its effort in units of "work", never in time, so that it stops
// at the same point on every machine. Stored runs on players' own lists depend on that
// point. Do not change how work is counted, or the order in which things are tried,
// without a new version of the rules.
package solver

import "math/bits"

// Places says where a letter stands in a word: bit 0 is its first place. A
// miss has none.
type Places uint64

// PlacesOf returns where a letter stands in a word.
func PlacesOf(letter byte, word string) Places {
	var places Places
	for i := range len(word) {
		if word[i] == letter {
			places |= 1 << i
		}
	}
	return places
}

// Count returns the number of places.
func (p Places) Count() int { return bits.OnesCount64(uint64(p)) }

// Family is the words that give one answer to a guess.
type Family struct {
	Places Places
	// Members are indexes into the words, in rising order.
	Members []int32
}

// Words returns the members, given the words that were split.
func (f Family) Words(words []string) []string {
	members := make([]string, len(f.Members))
	for i, member := range f.Members {
		members[i] = words[member]
	}
	return members
}

// Split sorts words into families by their answer to a guess, in the order of
// each family's first word.
func Split(words []string, letter byte) []Family {
	return split(words, everyIndex(words), letter)
}

func split(words []string, members []int32, letter byte) []Family {
	// Most splits have few families, and looking through those is quicker than a map.
	const few = 16
	var families []Family
	var laterFamilies map[Places]int
	for _, member := range members {
		places := PlacesOf(letter, words[member])
		i := 0
		for i < min(few, len(families)) && families[i].Places != places {
			i++
		}
		if i == few {
			if laterFamilies == nil {
				laterFamilies = map[Places]int{}
			}
			var known bool
			i, known = laterFamilies[places]
			if !known {
				i = len(families)
				laterFamilies[places] = i
			}
		}
		if i == len(families) {
			families = append(families, Family{Places: places, Members: make([]int32, 0, min(few, len(members)))})
		}
		families[i].Members = append(families[i].Members, member)
	}
	return families
}

func everyIndex(words []string) []int32 {
	members := make([]int32, len(words))
	for i := range members {
		members[i] = int32(i)
	}
	return members
}
