// Package words reads word lists from the files that people keep them in, and
// is home to words.plist, the shipped list. docs/words.md describes both.
package words

//go:generate go run ./mkwords

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/textfile"
)

const (
	maxFileSize = 32 << 20
	// maxEntrySize is how many bytes of an entry are spelled. It is far more than
	// the longest word takes, even with several accents on each letter.
	maxEntrySize = 1 << 10
)

// ErrNoWords refuses a file that holds nothing to play with.
var ErrNoWords = errors.New("no playable word: a word has only Latin letters, with no spaces, digits or hyphens")

// List is a player's own word list. The same words give the same Packed and
// Hash, however they were saved.
type List struct {
	// Packed is a run's Asset, and Hash its Content.
	Packed, Hash string
	// Words counts the different words, and Skipped the entries that were not words.
	Words, Skipped int
}

// Read reads a property list or text. The content decides which; the name is
// only for errors, which start with it.
func Read(name string, data []byte) (List, error) {
	c := collector{spellings: map[string]string{}}
	err := c.readFile(data)
	if err == nil && len(c.spellings) == 0 {
		err = ErrNoWords
	}
	if err != nil {
		return List{}, fmt.Errorf("%s: %w", name, err)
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
	spellings map[string]string // by their letters
	skipped   int
}

func (c *collector) readFile(data []byte) error {
	if len(data) > maxFileSize {
		return errors.New("larger than the 32 MiB limit for a word list")
	}
	if bytes.HasPrefix(data, []byte(binaryMark)) {
		return c.readPropertyList(binaryValues(data))
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	switch start := trim(text); {
	case strings.HasPrefix(start, "<"):
		return c.readPropertyList(xmlValues(start))
	case strings.HasPrefix(start, "{"), strings.HasPrefix(start, "[") && strings.Contains(start, "{"):
		return errors.New("records in braces cannot be read; save the words one to a line, as CSV or as an XML property list")
	case enclosed(start, "[", "]"), enclosed(start, "(", ")"):
		return c.readText(start[1 : len(start)-1]) // an array in JSON, or in a property list of the old style
	default:
		return c.readText(text)
	}
}

func enclosed(text, opening, closing string) bool {
	return strings.HasPrefix(text, opening) && strings.Index(text, closing) == len(text)-1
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
		return fmt.Errorf("%.20q… is longer than the limit of %d letters a word", word.Shown, lexicon.MaxLength)
	}
	shown, known := c.spellings[word.Letters]
	if !known && len(c.spellings) == lexicon.MaxWords {
		return errors.New("more than the limit of 1,000,000 words")
	}
	if !known || word.Shown < shown {
		c.spellings[word.Letters] = word.Shown
	}
	return nil
}
