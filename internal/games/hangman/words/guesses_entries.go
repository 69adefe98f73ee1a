package words

import (
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/words/preview"
)

// guessEntries settles what the hyphens, spaces or second column of a list's entries mean.
func (c *collector) guessEntries(s *shape, entries []row, separator string) {
	if c.hasGuessedLines || c.choices.Column != 0 || len(entries) == 0 {
		return
	}
	if s.table.word == none && !s.bySpaces {
		var cells []string
		for _, r := range entries {
			cells = append(cells, r.filled()...)
		}
		s.table.keepsColons = c.guessColons(cells)
	}
	if !c.hasGuessedLines {
		c.guessHyphens(s, entries)
	}
	switch {
	case c.hasGuessedLines || s.table.headings != nil:
	case len(s.table.columns) == 1:
		c.guessSpaces(s, entries)
	case len(s.table.columns) == 2 && s.table.word == 0 && separator != byHintMark:
		c.guessSecondColumn(s, entries)
	}
}

// guessHyphens is for a list like "cat-gato", in which nearly every entry has a hyphen or a hint after a dash.
func (c *collector) guessHyphens(s *shape, entries []row) {
	var cells, hyphenated []string
	withDashes := 0
	for _, r := range entries {
		switch {
		case s.hasNoHint(r):
			cells = append(cells, r.filled()...)
		case strings.ContainsAny(r.text, "–—") || strings.Contains(r.text, " -") || strings.Contains(r.text, "- "):
			withDashes++
		default:
			return
		}
	}
	for _, cell := range cells {
		if strings.Contains(cell, "-") && !strings.Contains(cell, " - ") {
			hyphenated = append(hyphenated, cell)
		}
	}
	i := slices.IndexFunc(hyphenated, isHyphenatedPair)
	alike, all := len(hyphenated)+withDashes, len(cells)+withDashes
	if i < 0 || 2*alike <= all {
		return
	}
	isLikely := alike > 1 && 5*alike >= 4*all && 4*count(hyphenated, looksCompound) < len(hyphenated)
	if c.guessLines(hyphenated[i], eitherWay(isLikely, preview.WithHint, preview.Whole)...) == preview.WithHint {
		s.hintAfter = "-"
	}
}

// hasNoHint reports whether a row is still to be parted. Quotes say that it is whole.
func (s *shape) hasNoHint(r row) bool {
	return r.cell(s.table.hint) == "" && s.table.word <= 0 && !strings.Contains(r.text, `"`)
}

func isHyphenatedPair(cell string) bool {
	start, end, _ := strings.Cut(cell, "-")
	return hasLetter(start) && hasLetter(end) && !strings.Contains(end, "-")
}

// looksCompound reports whether a hyphen is like those of "x-ray", "co-operate", "yo-yo" and "forget-me-not".
func looksCompound(cell string) bool {
	start, end, _ := strings.Cut(cell, "-")
	isLetter := len([]rune(start)) == 1
	return !isHyphenatedPair(cell) || isLetter || start == end || compoundParts.has(start) || compoundParts.has(end)
}

// guessSpaces is for lines of a few words, which may or may not be phrases.
func (c *collector) guessSpaces(s *shape, entries []row) {
	const longestPhrase = 4
	var several []string
	for _, r := range entries {
		if wordsIn(r.first()) > 1 && s.hasNoHint(r) {
			several = append(several, r.first())
		}
	}
	isLong := func(line string) bool { return wordsIn(line) > longestPhrase }
	isPair := func(line string) bool { return wordsIn(line) == 2 }
	ways := eitherWay(s.bySpaces, preview.Apart, preview.Whole)
	switch {
	case len(several) == 0 || slices.ContainsFunc(several, isLong):
		return
	case !s.bySpaces && 4*count(several, readsAsPhrase) >= len(several):
		return
	case 2*len(several) > len(entries) && nearlyAll(several, isPair):
		ways = append(ways, preview.WithHint)
	case 2*len(several) <= len(entries) && (5*len(several) > len(entries) || most(several, startsWithCapital)):
		return // A few such lines may have been run together by mistake, but not so many, and not names.
	}
	way := c.guessLines(several[0], ways...)
	s.bySpaces = way == preview.Apart
	s.table.use(0)
	c.reading.Column = 1
	if s.bySpaces {
		c.reading.Column = preview.EveryColumn
	}
	if way == preview.WithHint {
		s.hintAfter = " "
	}
}

func readsAsPhrase(line string) bool {
	return smallWords.hasAnyOf(line) || strings.ContainsAny(line, ".,:!?") ||
		strings.ContainsFunc(line, unicode.IsDigit)
}

// guessSecondColumn is for two columns of single words, which may be translations or just more words.
func (c *collector) guessSecondColumn(s *shape, entries []row) {
	first, second := s.table.columns[0], s.table.columns[1]
	isSingle := func(cell string) bool { return wordsIn(cell) == 1 && hasLetter(cell) }
	areAlike := nearlyAll(first.cells, isSingle) && nearlyAll(second.cells, isSingle) &&
		most(first.cells, isLatin) == most(second.cells, isLatin)
	if !areAlike || hasRepeats(second.cells) || 2*len(second.cells) <= len(entries) {
		return
	}
	if c.guessLines(entries[0].text, preview.WithHint, preview.Apart) == preview.Apart {
		s.table.use(none)
		c.reading.Column = preview.EveryColumn
	}
}

// withHintMarks returns a row in which the hyphen or space that starts each hint is a dash.
func (s *shape) withHintMarks(r row) row {
	r.cells = slices.Clone(r.cells)
	for i, cell := range r.cells {
		if s.hintAfter == " " || isHyphenatedPair(cell) && !strings.Contains(cell, " - ") {
			r.cells[i] = strings.Replace(cell, s.hintAfter, " - ", 1)
		}
	}
	return r
}
