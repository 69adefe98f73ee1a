package ui

import (
	"strings"
	"unicode"
)

// A name may hold any character, so this file bounds those that would be drawn
// far outside their line. It changes only what is drawn, never what is stored.

// oversized holds characters that fonts draw several letters wide, and often tall.
var oversized = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x0bf5, Hi: 0x0bf8, Stride: 3}, // Tamil signs
		{Lo: 0x102a, Hi: 0x102a, Stride: 1}, // a Myanmar vowel
		{Lo: 0x2e3a, Hi: 0x2e3b, Stride: 1}, // long dashes
		{Lo: 0xa9c1, Hi: 0xa9c5, Stride: 1}, // Javanese ornaments
		{Lo: 0xfdfd, Hi: 0xfdfd, Stride: 1}, // an Arabic phrase
	},
	R32: []unicode.Range32{
		{Lo: 0x12000, Hi: 0x1254f, Stride: 1}, // cuneiform
	},
}

// firstMark is the lowest combining mark. Testing against it keeps plain text quick.
const firstMark = 0x300

func isMark(r rune) bool { return r >= firstMark && unicode.IsMark(r) }

// canOverflowLine reports whether a character may be drawn far above or below its line.
func canOverflowLine(r rune) bool { return isMark(r) || unicode.Is(oversized, r) }

// withoutPiledMarks drops the marks that no spelling needs: one that repeats the
// mark before it, and those past the most that a letter can carry.
func withoutPiledMarks(text string) string {
	if !strings.ContainsFunc(text, isMark) {
		return text
	}
	var kept strings.Builder
	var previous rune
	marks := 0
	for _, r := range text {
		switch {
		case unicode.Is(unicode.Cf, r):
			// An invisible character does not end a pile.
		case !unicode.In(r, unicode.Mn, unicode.Me):
			marks = 0
			previous = r
		case r == previous || marks >= mostMarks(r):
			continue
		default:
			marks++
			previous = r
		}
		kept.WriteRune(r)
	}
	return kept.String()
}

// mostMarks returns how many marks a letter can carry, judged by one of them.
// Vietnamese needs two of the accents that alphabets share. Scripts with marks of
// their own need more, and Tibetan the most.
func mostMarks(mark rune) int {
	if unicode.In(mark, unicode.Inherited, unicode.Cyrillic) {
		return 2
	}
	return 5
}
