// Package words reads word lists from the files that people keep them in, and
// is home to words.plist, the shipped list. docs/contributing/word-lists.md describes both.
package words

import (
	"bytes"
	"regexp"
	"strings"

	"pocketarcade/internal/games/hangman/packer"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/msg"
)

const maxFileSize = 32 << 20

// ErrNoWords refuses a file that holds nothing to play with.
var ErrNoWords = packer.ErrNoWords

var (
	errTooLarge = msg.Error("hangman.file.too-large", "larger than the 32 MiB limit for a word list")
	errNotAList = msg.Error("hangman.file.not-a-list",
		"this does not look like a list of words; put one word or phrase on each line")
)

// Read reads a property list, JSON or text. The content decides which. With choices, a reading
// that has no word is not an error, so that the player can choose again.
func Read(data []byte, choices preview.Choices) (preview.Reading, error) {
	c := newCollector(choices)
	if err := c.readFile(data); err != nil {
		return preview.Reading{}, err
	}
	return c.finish()
}

func (c *collector) readFile(data []byte) error {
	if len(data) > maxFileSize {
		return errTooLarge
	}
	if bytes.HasPrefix(data, []byte(binaryMark)) {
		return c.readBinaryPropertyList(data)
	}
	text, err := decode(data)
	if err != nil {
		return err
	}
	text = withoutTerminalCodes(text)
	trimmed := strings.TrimLeft(trim(text), "\u200b\u200e\u200f\u2060")
	switch {
	case strings.HasPrefix(trimmed, "<") && !formattedCard.MatchString(trimmed):
		return c.readXMLPropertyList(trimmed, len(data))
	case isJSON(trimmed):
		return c.readJSON(trimmed)
	case isEnclosed(trimmed, "[", "]"), isEnclosed(trimmed, "(", ")"):
		// This is an array from a program, or a property list of the old style.
		text = trimmed[1 : len(trimmed)-1]
	}
	return c.readText(withPlainCharacters(text))
}

// formattedCard matches flash cards that start with a word in HTML.
var formattedCard = regexp.MustCompile(`^<(b|i|u|div|span)\b[^\n]*\t`)

// isJSON reports whether a text starts as JSON does, and not as "[ ] apple" or "['apple']" do.
func isJSON(text string) bool {
	inside, isArray := strings.CutPrefix(text, "[")
	if !isArray {
		return strings.HasPrefix(text, "{")
	}
	inside = trim(inside)
	hasLastComma := strings.HasSuffix(trim(strings.TrimSuffix(inside, "]")), ",") && isEnclosed(text, "[", "]")
	return strings.IndexAny(inside, `"{[`) == 0 && !hasLastComma
}

// isEnclosed reports whether one pair of brackets holds all of the text.
func isEnclosed(text, opening, closing string) bool {
	return strings.HasPrefix(text, opening) && strings.Index(text, closing) == len(text)-1
}
