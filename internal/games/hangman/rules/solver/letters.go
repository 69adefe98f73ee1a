package solver

import (
	"iter"
	"math/bits"
)

// letterSet has a bit for each letter. Bit 0 is 'a', and bit 63 is 'a'+63.
type letterSet uint64

const (
	mostLetters           = 64
	everyLetter letterSet = 1<<mostLetters - 1

	englishSize           = 26
	english     letterSet = 1<<englishSize - 1
)

// setOf returns the set that holds one letter.
func setOf(letter byte) letterSet { return 1 << ((letter - 'a') % mostLetters) }

func lettersOf(word string) letterSet {
	var set letterSet
	for i := range len(word) {
		set |= setOf(word[i])
	}
	return set
}

// within reports whether every letter of the set is in the other.
func (set letterSet) within(other letterSet) bool { return set&^other == 0 }

func (set letterSet) count() int { return bits.OnesCount64(uint64(set)) }

// first returns the letter that comes first in the alphabet. The set must not be empty.
func (set letterSet) first() byte { return 'a' + byte(bits.TrailingZeros64(uint64(set))) }

// all yields the letters in alphabetical order.
func (set letterSet) all() iter.Seq[byte] {
	return func(yield func(byte) bool) {
		for rest := set; rest != 0; rest &^= setOf(rest.first()) {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// countedAtOnce is how many letters one call of countLetters counts.
const countedAtOnce = 32

// countLetters returns how many of the members contain each letter, given the letters
// of every word. It starts after so many letters of the alphabet.
//
// The search spends much of its time here, so eight letters are counted in one
// addition: each has a byte of a uint64 as its counter. A byte holds 255 at most,
// so the members are taken in batches of that size.
func countLetters(members []int32, letters []letterSet, skipped uint) [countedAtOnce]int32 {
	const batchSize = 255
	var counts [countedAtOnce]int32
	for start := 0; start < len(members); start += batchSize {
		var counters [4]uint64
		for _, member := range members[start:min(start+batchSize, len(members))] {
			set := letters[member] >> (skipped % mostLetters)
			counters[0] += bitsToBytes(set)
			counters[1] += bitsToBytes(set >> 8)
			counters[2] += bitsToBytes(set >> 16)
			counters[3] += bitsToBytes(set >> 24)
		}
		for i := range counts {
			shift := 56 - i%8*8
			counts[i] += int32(uint8(counters[i/8] >> shift))
		}
	}
	return counts
}

// bitsToBytes turns each of a set's lowest eight bits into a byte that is 0 or 1.
// Bit 0 becomes the highest byte.
func bitsToBytes(set letterSet) uint64 {
	return uint64(uint8(set)) * 0x8040201008040201 >> 7 & 0x0101010101010101
}
