// Package lexicon is the compact form in which the rules take a word list.
//
// It is text. After a first line that names the format, line n holds the words
// of n letters, in order. Each is a byte that says how many letters it shares
// with the word before ('0' plus that number), then its other letters and, if
// it has accents, its spelling in brackets. So one length can be read without
// the others, and the whole compresses well. Whatever follows the last length
// is an appendix, which this package leaves to its user.
package lexicon

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Limits of a list.
const (
	MaxLength = 45
	MaxWords  = 1_000_000
)

const heading = "hangman words 1\n"

// ErrDamaged refuses text that [Pack] did not make.
var ErrDamaged = errors.New("the word list is damaged")

// Pack returns the compact form of words from [Spell], of at most MaxLength
// letters. Their order does not matter. Of words with the same letters it keeps
// the spelling that sorts first.
func Pack(words []Word) string {
	var byLength [MaxLength + 1][]Word
	for _, word := range words {
		byLength[len(word.Letters)] = append(byLength[len(word.Letters)], word)
	}
	packed := []byte(heading)
	for _, group := range byLength[1:] {
		slices.SortFunc(group, func(a, b Word) int {
			return cmp.Or(strings.Compare(a.Letters, b.Letters), strings.Compare(a.Shown, b.Shown))
		})
		previous := ""
		for _, word := range group {
			if word.Letters != previous {
				packed = appendWord(packed, word, previous)
			}
			previous = word.Letters
		}
		packed = append(packed, '\n')
	}
	return string(packed)
}

func appendWord(packed []byte, word Word, previous string) []byte {
	shared := 0
	for shared < len(previous) && previous[shared] == word.Letters[shared] {
		shared++
	}
	packed = append(append(packed, '0'+byte(shared)), word.Letters[shared:]...)
	if word.Shown != word.Letters {
		packed = append(packed, "("+word.Shown+")"...)
	}
	return packed
}

// Hash returns the name of a packed list: its 128-bit FNV-1a hash, in hex. That
// tells lists apart and shows damage, but is no defence against forgery, which
// would gain nothing: runs on a player's own list are never ranked.
func Hash(packed string) string {
	const primeLow, primeShift = 0x13b, 24 // the prime is 1<<88 + 0x13b
	high, low := uint64(0x6c62272e07bb0142), uint64(0x62b821756295c58d)
	for i := range len(packed) {
		low ^= uint64(packed[i])
		carry, product := bits.Mul64(low, primeLow)
		high, low = high*primeLow+low<<primeShift+carry, product
	}
	return fmt.Sprintf("%016x%016x", high, low)
}
