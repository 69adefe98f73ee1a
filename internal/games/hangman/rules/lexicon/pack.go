// Package lexicon is the compact form in which the rules take a word list.
//
// The form is text. Its first line names the format. After that, line n holds the
// words of n letters in order, so one length can be read without the others.
//
// A word is written as the number of letters that it shares with the word before,
// and then its other letters: "cat" and "cot" are "0cat1ot". The number is one byte,
// '0' plus its value. A word with accents is followed by its spelling in brackets.
//
// Whatever follows the last length is an appendix, which this package does not read.
package lexicon

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"pocketarcade/internal/msg"
)

// Limits of a list.
const (
	MaxLength = 45
	MaxWords  = 1_000_000
)

const heading = "hangman words 1\n"

// ErrDamaged refuses text that [Pack] did not make.
var ErrDamaged = msg.Error("hangman.list.damaged", "the word list is damaged")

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
	packed = append(packed, '0'+byte(shared))
	packed = append(packed, word.Letters[shared:]...)
	if word.Shown != word.Letters {
		packed = append(packed, "("+word.Shown+")"...)
	}
	return packed
}

// Hash returns the name of a packed list: its 128-bit FNV-1a hash, in hex. That
// tells lists apart and shows damage, but is no defence against forgery, which
// would gain nothing: runs on a player's own list are never ranked.
func Hash(packed string) string {
	hash := fnv.New128a()
	_, _ = hash.Write([]byte(packed)) // Writing to a hash never fails.
	return fmt.Sprintf("%x", hash.Sum(nil))
}
