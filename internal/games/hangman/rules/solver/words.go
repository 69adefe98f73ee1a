// Package solver finds how many misses a perfect hangman opponent can force.
//
// A position is only the set of words still possible. Its value is the number
// of misses that the best player must make against the best answers. Every
// function takes distinct words of one length, of at most 64 letters from a to
// z, and is quickest when they are sorted. docs/hangman-solver.md gives the
// method.
package solver

import (
	"iter"
	"math/bits"
)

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
	var families []Family
	var index map[Places]int // of the families past the first few
	const few = 16
	for _, member := range members {
		places, i := PlacesOf(letter, words[member]), 0
		for i < min(few, len(families)) && families[i].Places != places {
			i++
		}
		if i == few {
			if index == nil {
				index = map[Places]int{}
			}
			if i = index[places]; i == 0 {
				i, index[places] = len(families), len(families)
			}
		}
		if i == len(families) {
			families = append(families, Family{places, make([]int32, 0, min(few, len(members)))})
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

// letterSet holds a in bit 0.
type letterSet uint32

const (
	alphabetSize           = 26
	alphabet     letterSet = 1<<alphabetSize - 1
)

func only(letter byte) letterSet { return 1 << (letter - 'a') }

func lettersOf(word string) letterSet {
	var set letterSet
	for i := range len(word) {
		set |= only(word[i])
	}
	return set
}

func (set letterSet) first() byte { return 'a' + byte(bits.TrailingZeros32(uint32(set))) }

func (set letterSet) all() iter.Seq[byte] {
	return func(yield func(byte) bool) {
		for rest := set; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}
