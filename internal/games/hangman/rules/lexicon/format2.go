package lexicon

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// In format 2, betweenEntries parts the entries of a line, and beforeHint a word from its hint.
const (
	betweenEntries = "\t"
	beforeHint     = "="
)

// Spelt is an entry that has been spelt in an alphabet.
type Spelt struct {
	Entry
	// Length counts its letters.
	Length int
	// indexes has a rune for each letter: 'a' plus the letter's index in the alphabet.
	indexes string
	// start is the first eight bytes of indexes as a number. It makes a long list much quicker to sort.
	start uint64
	// shape is the entry with _ for each letter. It is empty if the entry has nothing but letters.
	shape string
}

// Spell spells an entry, and reports whether the alphabet can. It does not check the limits.
func (a *Alphabet) Spell(entry Entry) (Spelt, bool) {
	tiles, ok := a.appendTiles(make([]Tile, 0, MaxTiles), entry.Word)
	indexes := make([]byte, 0, MaxTiles)
	shape := make([]byte, 0, MaxTiles)
	spelt := Spelt{Entry: entry}
	for _, tile := range tiles {
		if tile.Given() {
			shape = utf8.AppendRune(shape, tile.Shown)
			continue
		}
		shape = append(shape, '_')
		indexes = utf8.AppendRune(indexes, 'a'+rune(a.indexOf(tile.Letter)))
		spelt.Length++
	}
	spelt.indexes = entry.Word // One copy serves for both, if they are alike.
	if string(indexes) != entry.Word {
		spelt.indexes = string(indexes)
	}
	var start [8]byte
	copy(start[:], indexes)
	spelt.start = binary.BigEndian.Uint64(start[:])
	if spelt.Length < len(tiles) {
		spelt.shape = string(shape)
	}
	return spelt, ok
}

// Fits reports whether the entry is within the limits on letters and on tiles.
func (s Spelt) Fits() bool {
	return s.Length >= 1 && s.Length <= MaxLength && utf8.RuneCountInString(s.shape) <= MaxTiles
}

// compare orders entries of one length. It gives 0 for two that would play alike.
func (s Spelt) compare(other Spelt) int {
	switch {
	case s.shape != other.shape:
		return strings.Compare(s.shape, other.shape)
	case s.start < other.start:
		return -1
	case s.start > other.start:
		return 1
	default:
		return strings.Compare(s.indexes, other.indexes)
	}
}

// Pack returns format 2 of entries that fit the limits, and how many different ones there are. Their
// order does not matter. Of entries that would play alike it keeps the spelling that sorts first,
// and likewise the hint.
func (a *Alphabet) Pack(entries []Spelt) (packed string, count int) {
	slices.SortFunc(entries, func(x, y Spelt) int {
		if x.Length != y.Length {
			return x.Length - y.Length
		}
		return x.compare(y)
	})
	var text strings.Builder
	text.WriteString(headingStart + "2\n" + a.language + "\n" + string(a.letters) + "\n")
	for length := 1; length <= MaxLength; length++ {
		separator := ""
		for len(entries) > 0 && entries[0].Length == length {
			first := entries[0]
			kept := first.Entry
			for entries = entries[1:]; len(entries) > 0 && entries[0].compare(first) == 0; entries = entries[1:] {
				kept = a.merge(kept, entries[0].Entry)
			}
			text.WriteString(separator + kept.Word)
			if kept.Hint != "" {
				text.WriteString(beforeHint + kept.Hint)
			}
			separator = betweenEntries
			count++
		}
		text.WriteString("\n")
	}
	return text.String(), count
}

// merge makes one entry of two that would play alike. It prefers small letters to capitals.
func (a *Alphabet) merge(x, y Entry) Entry {
	if x.Hint == "" || (y.Hint != "" && y.Hint < x.Hint) {
		x.Hint = y.Hint
	}
	if x.Word == y.Word {
		return x
	}
	tilesOfX, _ := a.Tiles(x.Word)
	tilesOfY, _ := a.Tiles(y.Word)
	if cmp.Or(strings.Compare(shownBy(tilesOfY), shownBy(tilesOfX)), strings.Compare(x.Word, y.Word)) < 0 {
		x.Word = y.Word
	}
	return x
}

// readAlphabet reads the two lines that follow the heading.
func readAlphabet(text string) (alphabet *Alphabet, rest string, intact bool) {
	const longestLanguage = 16
	language, rest, _ := strings.Cut(text, "\n")
	letters, rest, _ := strings.Cut(rest, "\n")
	count := utf8.RuneCountInString(letters)
	if len(language) > longestLanguage || count > MaxAlphabet {
		return nil, "", false
	}
	alphabet = NewAlphabet(language, letters)
	for i, letter := range alphabet.letters {
		if !IsLetter(letter) || unicode.ToLower(letter) != letter || alphabet.indexOf(letter) != i {
			return nil, "", false
		}
	}
	return alphabet, rest, true
}

// readFormat2 calls a function for each entry of one length, until it meets damage.
func (l *Lexicon) readFormat2(length int, each func(Spelt)) error {
	line := l.lines[length]
	if line == "" {
		return nil
	}
	if strings.Count(line, betweenEntries) >= MaxWords || !utf8.ValidString(line) {
		return ErrDamaged
	}
	var previous Spelt
	for field := range strings.SplitSeq(line, betweenEntries) {
		word, hint, _ := strings.Cut(field, beforeHint)
		if len(word) > MaxWordBytes || utf8.RuneCountInString(hint) > MaxHint ||
			strings.ContainsFunc(hint, IsUnprintable) {
			return ErrDamaged
		}
		spelt, ok := l.alphabet.Spell(Entry{Word: word, Hint: hint})
		if !ok || spelt.Length != length || !spelt.Fits() || spelt.compare(previous) <= 0 {
			return ErrDamaged
		}
		each(spelt)
		previous = spelt
	}
	return nil
}
