package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// These say how text that is too long for its box gives way. Translations run far longer than English.
const (
	// SmallestText is the least size that can be read on a small phone.
	SmallestText = 10.5
	// narrowest is how far letters are squeezed to keep that size.
	narrowest = 0.85
	// easyText is the size under which two lines are tried. They are used if they gain worthwhileGain.
	easyText       = 13
	worthwhileGain = 1.5
	// largestPair is the most that two lines are set at, so that they stay near the middle of a tall box.
	largestPair     = 15
	tightLineHeight = 1.1
)

// fittedSize returns the size, up to largest, at which a line fits a width.
func fittedSize(text string, width, largest float64) float64 {
	natural := TextWidth(text, largest)
	if natural <= width {
		return largest
	}
	size := largest * max(width, 0) / natural
	if size < SmallestText {
		return min(size/narrowest, SmallestText, largest)
	}
	return size
}

// breakInTwo returns text as two lines and their size, or nil if one line is as easy to read.
func breakInTwo(text string, box Rect, largest float64) (lines []string, size float64) {
	single := fittedSize(text, box.W, largest)
	if single >= min(largest, easyText) {
		return nil, 0
	}
	largest = min(largest, largestPair, box.H/(2*tightLineHeight))
	narrowestPair := TextWidth(text, 1)
	for i, r := range text {
		if r != ' ' && r != '-' {
			continue
		}
		first := strings.TrimSpace(text[:i+1])
		second := text[i+1:]
		width := max(TextWidth(first, 1), TextWidth(second, 1))
		if width < narrowestPair {
			narrowestPair = width
			lines = []string{first, second}
			size = min(fittedSize(first, box.W, largest), fittedSize(second, box.W, largest))
		}
	}
	isRescued := single < SmallestText && size >= SmallestText
	if !isRescued && size < max(single+worthwhileGain, SmallestText) {
		return nil, 0
	}
	return lines, size
}

// isLegible reports whether [Canvas.Text] can set some text in a box at a size that can be read.
func isLegible(text string, box Rect) bool {
	lines, _ := breakInTwo(text, box, easyText)
	return lines != nil || fittedSize(text, box.W, easyText) >= SmallestText
}

// Shorten cuts text, and ends it with an ellipsis, if it is wider than width. It keeps at least one character.
func Shorten(text string, size, width float64) string {
	const ellipsis = '…'
	if TextWidth(text, size) <= width {
		return text
	}
	_, end := utf8.DecodeRuneInString(text)
	used := runeWidth(ellipsis)
	for i, r := range text {
		if float64(used)*size/1000 > width {
			break
		}
		end = max(end, i)
		used += runeWidth(r)
	}
	if end == len(text) {
		return text
	}
	return text[:end] + string(ellipsis)
}

// Legible is [Shorten] for as much of some text as [Canvas.Text] can set on one line at a size that can be read.
func Legible(text string, width float64) string {
	const slack = 0.01 // so that rounding cannot take the line under that size
	return Shorten(text, SmallestText*narrowest+slack, width)
}

// isBreak reports whether a line may end at a character. It may not at the space in "10 000".
func isBreak(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' }

// TextWidth returns how wide a text shape is drawn, before its zoom.
func (s Shape) TextWidth() float64 { return min(TextWidth(s.Text, s.Size.Y), s.Size.X) }

// FirstCharacters returns a text cut to some number of characters, as a field's must be.
func FirstCharacters(text string, most int) string {
	count := 0
	for end := range text {
		if count == most {
			return text[:end]
		}
		count++
	}
	return text
}
