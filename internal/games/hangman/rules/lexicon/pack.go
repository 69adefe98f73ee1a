// Package lexicon is the compact form in which the rules take a word list.
//
// The form is text, with a line for each length of word, so that one length can be read
// without the others. Format 1 holds single words of the letters a to z. Format 2 holds
// any alphabet, phrases and hints. docs/contributing/formats.md describes both, and
// package packer chooses between them.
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
	// MaxLength counts the letters of an entry, and MaxTiles its given characters too.
	MaxLength = 45
	MaxTiles  = 64
	MaxWords  = 1_000_000
	// MaxHint is in characters.
	MaxHint = 200
	// MaxAlphabet is the most letters that a list may have, and MaxSearched the most with
	// which it has a [Group] for the solver.
	MaxAlphabet = 30_000
	MaxSearched = 64
)

// A list starts with headingStart and the number of its format.
const (
	headingStart = "hangman words "
	newestFormat = 2
)

// Errors of reading a list.
var (
	ErrDamaged = msg.Error("hangman.list.damaged", "the word list is damaged")
	ErrNewer   = msg.Error("hangman.list.newer", "the word list was made by a newer version of Pocket Arcade")
	// ErrTooManyLetters refuses to search a list whose alphabet is larger than MaxSearched.
	ErrTooManyLetters = msg.Error("hangman.list.too-many-letters",
		"this list has more than 64 different letters, which is too many for the devil; use Practise instead")
)

// Pack returns format 1 of words from [Spell], of at most MaxLength
// letters. Their order does not matter. Of words with the same letters it keeps
// the spelling that sorts first.
func Pack(words []Word) string {
	packed, _ := PackCounting(words)
	return packed
}

// PackCounting is [Pack], and counts the different words too.
func PackCounting(words []Word) (text string, count int) {
	var byLength [MaxLength + 1][]Word
	for _, word := range words {
		byLength[len(word.Letters)] = append(byLength[len(word.Letters)], word)
	}
	packed := []byte(headingStart + "1\n")
	for _, group := range byLength[1:] {
		slices.SortFunc(group, func(a, b Word) int {
			return cmp.Or(strings.Compare(a.Letters, b.Letters), strings.Compare(a.Shown, b.Shown))
		})
		previous := ""
		for _, word := range group {
			if word.Letters != previous {
				packed = appendWord(packed, word, previous)
				count++
			}
			previous = word.Letters
		}
		packed = append(packed, '\n')
	}
	return string(packed), count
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
