package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/games/hangman/packer"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/msg"
)

const (
	// maxEntrySize is the most bytes of a cell that are tidied. One cell can be the whole file.
	maxEntrySize = 4 << 10
	// maxListedSkips is how many skipped entries are listed. The rest are only counted.
	maxListedSkips = 10_000
)

var (
	whyNoWord  = msg.New("hangman.skip.no-word", "it has nothing where the word should be")
	whyOutside = msg.New("hangman.skip.outside", "it is not part of the list")
)

// collector gathers the entries of a file, and what is skipped.
type collector struct {
	choices preview.Choices
	reading preview.Reading
	entries []lexicon.Entry
	// places holds the index of each entry, by its sameWord.
	places map[string]int
	// sentences and unplayable count the skipped entries that suggest a file which is no list.
	sentences, unplayable int
	// hasGuessedLines is set once there has been a guess about more than the first line.
	hasGuessedLines bool
	// err is set once a limit is passed.
	err error
}

func newCollector(choices preview.Choices) *collector {
	return &collector{choices: choices}
}

// expect makes room for about so many entries. It must be called before any is added.
func (c *collector) expect(entries int) {
	const most = 250_000 // The lines of a longer file may well be blank or repeated.
	c.places = make(map[string]int, min(entries, most))
	c.entries = make([]lexicon.Entry, 0, min(entries, most))
}

// sameWord gives one text for a word in any case. It leaves Turkish İ, which is not the capital of I's i.
func sameWord(word string) string {
	if strings.Contains(word, "İ") {
		return word
	}
	return strings.ToLower(word)
}

// add takes a word as it is. A blank one counts for nothing.
func (c *collector) add(word, hint string) {
	if word == "" || c.err != nil {
		return
	}
	if !isPlainWord(word) {
		word = packer.Tidy(word)
		if err := packer.Check(word); err != nil {
			c.refuse(word, err)
			return
		}
	}
	key := sameWord(word)
	place, known := c.places[key]
	switch {
	case known:
		c.repeat(&c.entries[place], word, hint)
	case len(c.entries) == lexicon.MaxWords:
		c.err = packer.ErrTooManyWords
	default:
		c.places[key] = len(c.entries)
		c.entries = append(c.entries, lexicon.Entry{Word: word, Hint: hint})
	}
}

// isPlainWord is a quick way to know that a word can be played as it is.
func isPlainWord(word string) bool {
	isOther := func(r rune) bool {
		isLatinOrCyrillic := r <= 'ž' || r >= 'Ѐ' && r <= 'ӿ'
		return !isLatinOrCyrillic || !unicode.IsLetter(r)
	}
	return len(word) <= lexicon.MaxLength && !strings.ContainsFunc(word, isOther)
}

func (c *collector) refuse(word string, why error) {
	start := word[:min(len(word), lexicon.MaxWordBytes)]
	isOneWord := !strings.ContainsFunc(strings.ToValidUTF8(start, ""), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r)
	})
	switch {
	case errors.Is(why, packer.ErrTooLong) && isOneWord:
		c.err = msg.Error("hangman.file.long-word", "{word}… is longer than the limit of {limit} letters a word",
			fmt.Sprintf("%.20q", start), lexicon.MaxLength)
	case isSentence(start) && errors.Is(why, packer.ErrTooLong):
		c.sentences++
	case hasLetter(start):
		c.unplayable++
	}
	c.skip(word, msg.Of(why))
}

// repeat merges a word with its earlier entry, in such a way that their order does not matter.
func (c *collector) repeat(entry *lexicon.Entry, word, hint string) {
	entry.Word = max(entry.Word, word) // Small letters sort after capitals.
	switch {
	case hint == "" || hint == entry.Hint:
	case entry.Hint == "":
		entry.Hint = hint
	default:
		c.skip(word+" - "+max(hint, entry.Hint), msg.New("hangman.skip.second-hint", "the word has another hint"))
		entry.Hint = min(hint, entry.Hint)
	}
}

func (c *collector) skip(entry string, why msg.Message) {
	c.reading.List.Skipped++
	if len(c.reading.Skipped) < maxListedSkips {
		c.reading.Skipped = append(c.reading.Skipped, preview.Skip{Entry: shorten(entry), Why: why})
	}
}

// shorten makes a text fit to show on one line.
func shorten(text string) string { return shortenTo(80, text) }

func shortenTo(most int, text string) string {
	short := fmt.Sprintf("%.*s", most, text)
	if len(short) < len(text) {
		short += "…"
	}
	return onOneLine(printable(short))
}

func printable(text string) string {
	if !strings.ContainsFunc(text, lexicon.IsUnprintable) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, lexicon.IsUnprintable), " ")
}

// finish packs the entries that are not struck out.
func (c *collector) finish() (preview.Reading, error) {
	c.places = nil
	isAutomatic := c.choices.Column == 0 && len(c.choices.Struck) == 0
	if isAutomatic && c.isNoList() {
		return preview.Reading{}, errNotAList
	}
	struck := map[string]bool{}
	for _, word := range c.choices.Struck {
		struck[sameWord(word)] = true
	}
	isStruck := func(entry lexicon.Entry) bool { return len(struck) > 0 && struck[sameWord(entry.Word)] }
	kept := c.entries
	if len(struck) > 0 {
		kept = slices.DeleteFunc(slices.Clone(kept), isStruck)
	}
	list, err := packer.Pack(kept, "")
	if err != nil && (isAutomatic || !errors.Is(err, packer.ErrNoWords)) {
		return preview.Reading{}, err
	}
	c.reading.List.Packed = list.Packed
	c.reading.List.Hash = list.Hash
	c.reading.List.Words = list.Words

	twins := findTwins(list, kept)
	c.reading.Entries = make([]preview.Entry, 0, len(c.entries))
	for _, entry := range c.entries {
		twin, hasTwin := twins[entry.Word]
		if hasTwin {
			c.skip(entry.Word, msg.New("hangman.skip.twin", "it is guessed just as {word} is", twin))
			continue
		}
		shown := preview.Entry{Word: entry.Word, Hint: printable(entry.Hint), Struck: isStruck(entry)}
		c.reading.Entries = append(c.reading.Entries, shown)
	}
	return c.reading, nil
}

// isNoList reports whether the entries are only scraps, such as the greetings of a letter.
func (c *collector) isNoList() bool {
	if c.sentences > len(c.entries) || c.unplayable > max(10, 2*len(c.entries)) {
		return true
	}
	// A list of things to say has questions among its sentences.
	isNoScrap := func(entry lexicon.Entry) bool {
		return wordsIn(entry.Word) == 1 || strings.HasSuffix(entry.Word, "?")
	}
	return c.sentences > 1 && 2*c.sentences >= len(c.entries) && c.sentences > count(c.entries, isNoScrap)
}

// findTwins finds the words that were packed as one with another, as "péché" is with "pêche". It maps
// each to the spelling that was kept.
func findTwins(list packer.List, entries []lexicon.Entry) map[string]string {
	if list.Words == len(entries) {
		return nil
	}
	// Each pair has a word that is not guessed as it is written. There are few, so only they are kept.
	type spelling struct{ word, shown string }
	kept := map[string]spelling{}
	guesses := make([]string, len(entries))
	for i, entry := range entries {
		var shown string
		guesses[i], shown = layOut(list.Alphabet, entry.Word)
		other, known := kept[guesses[i]]
		if guesses[i] != sameWord(entry.Word) && (!known || shown < other.shown) {
			kept[guesses[i]] = spelling{word: entry.Word, shown: shown}
		}
	}
	for i, entry := range entries {
		other, known := kept[guesses[i]]
		if known && guesses[i] == sameWord(entry.Word) && guesses[i] <= other.shown {
			kept[guesses[i]] = spelling{word: entry.Word, shown: guesses[i]}
		}
	}
	twins := map[string]string{}
	for i, entry := range entries {
		other, known := kept[guesses[i]]
		if known && other.word != entry.Word {
			twins[entry.Word] = other.word
		}
	}
	return twins
}

// layOut returns a word as it is guessed, and as it is shown.
func layOut(alphabet *lexicon.Alphabet, word string) (guessed, shown string) {
	isASCII := len(word) == utf8.RuneCountInString(word)
	if isASCII && !strings.Contains(word, "I") {
		word = strings.ToLower(word)
		return word, word
	}
	tiles, _ := alphabet.Tiles(word) // The alphabet was made for these words.
	var guessedRunes, shownRunes strings.Builder
	for _, tile := range tiles {
		shownRunes.WriteRune(tile.Shown)
		if tile.Given() {
			guessedRunes.WriteRune(tile.Shown)
		} else {
			guessedRunes.WriteRune(tile.Letter)
		}
	}
	return guessedRunes.String(), shownRunes.String()
}
