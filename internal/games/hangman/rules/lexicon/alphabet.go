package lexicon

import (
	"slices"
	"strings"
	"unicode"
)

const (
	aToZ = "abcdefghijklmnopqrstuvwxyz"
	// commonLetters is the first code point past Cyrillic.
	commonLetters = 0x500
)

// English is the letters from a to z. It is the alphabet of every list in format 1.
var English = NewAlphabet("", aToZ)

// Alphabet is the letters that can be guessed in a list. It never changes.
type Alphabet struct {
	language string
	letters  []rune
	// commonPlaces and otherPlaces hold each letter's index, plus one. The first spares Latin, Greek
	// and Cyrillic a map.
	commonPlaces []uint16
	otherPlaces  map[rune]uint16
	// dotless is set if ı is a letter. I is then its capital, and İ is the capital of i.
	dotless bool
}

// NewAlphabet takes the code of a language, which may be empty, and up to MaxAlphabet small
// letters in the order of their keys.
func NewAlphabet(language, letters string) *Alphabet {
	a := &Alphabet{
		language:     language,
		letters:      []rune(letters),
		commonPlaces: make([]uint16, commonLetters),
		otherPlaces:  map[rune]uint16{},
		dotless:      strings.ContainsRune(letters, 'ı'),
	}
	for i, letter := range a.letters {
		if letter < commonLetters {
			a.commonPlaces[letter] = uint16(i + 1)
		} else {
			a.otherPlaces[letter] = uint16(i + 1)
		}
	}
	return a
}

// Language returns the code of one of the [Languages], or "" if the list has none.
func (a *Alphabet) Language() string { return a.language }

// Letters returns the small letters in order, for reading only.
func (a *Alphabet) Letters() []rune { return a.letters }

// Size counts the letters.
func (a *Alphabet) Size() int { return len(a.letters) }

// IsEnglish reports whether the letters are just those from a to z.
func (a *Alphabet) IsEnglish() bool { return slices.Equal(a.letters, English.letters) }

// indexOf returns -1 for anything but one of the letters.
func (a *Alphabet) indexOf(letter rune) int {
	if letter >= 0 && letter < commonLetters {
		return int(a.commonPlaces[letter]) - 1
	}
	return int(a.otherPlaces[letter]) - 1
}

// Code returns the byte that stands for one of the letters in a [Group]: 'a' plus its index.
func (a *Alphabet) Code(letter rune) byte { return 'a' + byte(a.indexOf(letter)) }

// LetterOf returns the letter that guesses a character of either case. That is the character
// itself if the alphabet has it, and otherwise what is left as its accents come off.
func (a *Alphabet) LetterOf(r rune) (letter rune, ok bool) {
	for letter = a.small(r); letter != 0; letter = withoutMark[letter] {
		if a.indexOf(letter) >= 0 {
			return letter, true
		}
	}
	return 0, false
}

func (a *Alphabet) small(r rune) rune {
	if a.dotless && r == 'I' {
		return 'ı'
	}
	return unicode.ToLower(r)
}

// Capitals returns text in capitals, with a rune for each of its runes.
func (a *Alphabet) Capitals(text string) string {
	return strings.Map(func(r rune) rune {
		if a.dotless && r == 'i' {
			return 'İ'
		}
		// This differs from ToUpper for Georgian, which is not written in capitals.
		return unicode.ToTitle(r)
	}, text)
}

// Tile is one place of a word or phrase.
type Tile struct {
	// Shown is the character in lower case, with its accent.
	Shown rune
	// Letter is the letter that uncovers it, or 0 for a given character.
	Letter rune
}

// Given reports whether the tile is shown from the start, as a space or a digit is.
func (t Tile) Given() bool { return t.Letter == 0 }

// Tiles lays a word or phrase out, and reports whether the alphabet has all its letters. An
// accent that is written apart from its letter is left out.
func (a *Alphabet) Tiles(written string) ([]Tile, bool) { return a.appendTiles(nil, written) }

func (a *Alphabet) appendTiles(tiles []Tile, written string) ([]Tile, bool) {
	for _, r := range written {
		// Most characters are letters as they stand, and need no search.
		if a.indexOf(r) >= 0 {
			tiles = append(tiles, Tile{Shown: r, Letter: r})
			continue
		}
		letter, found := a.LetterOf(r)
		switch {
		case found:
			tiles = append(tiles, Tile{Shown: a.small(r), Letter: letter})
		case IsGiven(r):
			tiles = append(tiles, Tile{Shown: plainGiven(r)})
		case IsSilent(r):
		default:
			parts := ligatures[unicode.ToLower(r)]
			if parts == "" || a.indexOf(rune(parts[0])) < 0 || a.indexOf(rune(parts[1])) < 0 {
				return nil, false
			}
			for _, part := range parts {
				tiles = append(tiles, Tile{Shown: part, Letter: part})
			}
		}
	}
	return tiles, true
}

func shownBy(tiles []Tile) string {
	shown := make([]rune, len(tiles))
	for i, tile := range tiles {
		shown[i] = tile.Shown
	}
	return string(shown)
}
