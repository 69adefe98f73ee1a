// Package words reads word lists from the files that people keep them in, and
// is home to words.plist, the shipped list. docs/contributing/word-lists.md describes both.
package words

//go:generate go run ./mkwords

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/textfile"
)

const (
	maxFileSize = 32 << 20
	// maxEntrySize is how many bytes of an entry are spelled. It is far more than
	// the longest word takes, even with several accents on each letter.
	maxEntrySize = 1 << 10
)

// ErrNoWords refuses a file that holds nothing to play with.
var ErrNoWords = msg.Error("hangman.file.no-words",
	"no playable word: a word has only Latin letters, with no spaces, digits or hyphens")

var (
	errTooLarge     = msg.Error("hangman.file.too-large", "larger than the 32 MiB limit for a word list")
	errTooManyWords = msg.Error("hangman.file.too-many-words", "more than the limit of 1,000,000 words")
	errBraces       = msg.Error("hangman.file.braces",
		"records in braces cannot be read; save the words one to a line, as CSV or as an XML property list")
)

// List is a player's own word list. The same words give the same Packed and
// Hash, however they were saved.
type List struct {
	// Packed is a run's Asset, and Hash is its Content.
	Packed, Hash string
	// Words counts the different words, and Skipped the entries that were not words.
	Words, Skipped int
}

// Read reads a property list or text. The content decides which.
func Read(data []byte) (List, error) {
	c := collector{spellings: map[string]string{}}
	if err := c.readFile(data); err != nil {
		return List{}, err
	}
	if len(c.spellings) == 0 {
		return List{}, ErrNoWords
	}
	words := make([]lexicon.Word, 0, len(c.spellings))
	for letters, shown := range c.spellings {
		words = append(words, lexicon.Word{Letters: letters, Shown: shown})
	}
	packed := lexicon.Pack(words)
	return List{Packed: packed, Hash: lexicon.Hash(packed), Words: len(words), Skipped: c.skipped}, nil
}

// collector gathers a file's entries.
type collector struct {
	// spellings maps the letters of each word to the way that it is shown.
	spellings map[string]string
	skipped   int
}

func (c *collector) readFile(data []byte) error {
	if len(data) > maxFileSize {
		return errTooLarge
	}
	if bytes.HasPrefix(data, []byte(binaryMark)) {
		return c.readBinaryPropertyList(data)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	trimmed := trim(text)
	switch {
	case strings.HasPrefix(trimmed, "<"):
		return c.readXMLPropertyList(trimmed, len(data))
	case strings.HasPrefix(trimmed, "{"), strings.HasPrefix(trimmed, "[") && strings.Contains(trimmed, "{"):
		return errBraces
	case isEnclosed(trimmed, "[", "]"), isEnclosed(trimmed, "(", ")"):
		// This is an array in JSON, or in a property list of the old style.
		return c.readText(trimmed[1 : len(trimmed)-1])
	default:
		return c.readText(text)
	}
}

// isEnclosed reports whether one pair of brackets holds all of the text.
func isEnclosed(text, opening, closing string) bool {
	return strings.HasPrefix(text, opening) && strings.Index(text, closing) == len(text)-1
}

// add takes one entry. A blank one counts for nothing.
func (c *collector) add(entry string) error {
	entry = trim(entry)
	if entry == "" {
		return nil
	}
	word, playable := spell(entry)
	if !playable {
		c.skipped++
		return nil
	}
	if len(word.Letters) > lexicon.MaxLength || len(entry) > maxEntrySize {
		return msg.Error("hangman.file.long-word", "{word}… is longer than the limit of {limit} letters a word",
			fmt.Sprintf("%.20q", word.Shown), lexicon.MaxLength)
	}
	shown, known := c.spellings[word.Letters]
	if !known && len(c.spellings) == lexicon.MaxWords {
		return errTooManyWords
	}
	// Keeping the spelling that sorts first makes the order of the file irrelevant.
	if !known || word.Shown < shown {
		c.spellings[word.Letters] = word.Shown
	}
	return nil
}

// spell is [lexicon.Spell] for the start of an entry. Spelling takes many times
// the size of its text, and one entry can be the whole file.
func spell(entry string) (word lexicon.Word, playable bool) {
	for i := range entry {
		if i >= maxEntrySize {
			return lexicon.Spell(entry[:i])
		}
	}
	return lexicon.Spell(entry)
}

// trim removes space from both ends, including the invisible kinds that come
// with pasted text.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		invisible := r >= '\u200b' && r <= '\u200f' || r == '\u2060'
		return invisible || unicode.IsSpace(r)
	})
}
