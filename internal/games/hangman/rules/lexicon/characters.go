package lexicon

import (
	"strings"
	"unicode"
)

// MaxWordBytes is far more than the longest entry takes, even with several accents on each letter.
const MaxWordBytes = 1 << 10

// The characters that are shown from the start, besides spaces and digits.
const (
	hyphens     = "-\u2010\u2011\u2013\u05be"
	apostrophes = "'’‘ʼʻ\u05f3"
	// Punctuation is what a phrase may have besides.
	Punctuation = ".,:!?¿¡&"
)

// IsGiven reports whether a character is shown from the start.
func IsGiven(r rune) bool {
	return r == ' ' || unicode.IsDigit(r) || strings.ContainsRune(hyphens+apostrophes+Punctuation, r)
}

// plainGiven makes all hyphens alike, and all apostrophes.
func plainGiven(r rune) rune {
	switch {
	case strings.ContainsRune(hyphens, r):
		return '-'
	case strings.ContainsRune(apostrophes, r):
		return '\''
	default:
		return r
	}
}

// IsSilent reports whether a character takes no tile: an accent written apart from its letter, a
// vowel point of Hebrew or Arabic, or something that only says how letters join.
func IsSilent(r rune) bool {
	point := r >= 0x591 && r <= 0x6ed && unicode.IsMark(r)
	joiner := r == '\u0640' || r == '\u200c' || r == '\u200d' || r == '\u00ad'
	return isAccent(r) || point || joiner
}

// IsLetter reports whether a character has to be guessed. The vowel signs of scripts such as
// Devanagari and Thai are letters here.
func IsLetter(r rune) bool {
	if r <= unicode.MaxASCII {
		return unicode.IsLetter(r)
	}
	sign := r >= 0x900 && r < 0x2000 && unicode.IsMark(r)
	return (unicode.IsLetter(r) || sign) && !IsSilent(r) && !IsGiven(r)
}

// IsUnprintable reports whether a character is a control, or changes the direction of text.
func IsUnprintable(r rune) bool {
	return unicode.IsControl(r) || (r >= '\u2028' && r <= '\u202e') || (r >= '\u2066' && r <= '\u2069')
}

// Bases returns what a small letter is with no accent: one letter, or the two of a ligature.
func Bases(letter rune) string {
	for withoutMark[letter] != 0 {
		letter = withoutMark[letter]
	}
	parts, ok := ligatures[letter]
	if ok {
		return parts
	}
	return string(letter)
}

// Compose joins each small letter to the accents that follow it. One that does not fit is dropped.
func Compose(text string) string {
	var composed []rune
	for _, r := range text {
		last := len(composed) - 1
		if last < 0 || !IsSilent(r) {
			composed = append(composed, r)
			continue
		}
		if composed[last] == 'I' && r == '\u0307' {
			composed[last] = 'İ'
		}
		letter, ok := withMark[letterAndMark{letter: unicode.ToLower(composed[last]), mark: r}]
		if ok {
			composed[last] = letter
		}
	}
	return string(composed)
}
