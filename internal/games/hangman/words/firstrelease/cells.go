// Package firstrelease finds the words in a text exactly as release 0.1.0 did. That release's runs name a list by those
// words, so what this package finds must never change.
package firstrelease

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/rules/lexicon"
)

const (
	separators = "\t;,"
	// headingRows is how far down a table's heading may be, under titles and notes.
	headingRows = 20
	// headingColumns is the most cells in a row of headings.
	headingColumns = 100
)

var usualHeadings = []string{"hint", "clue", "meaning", "definition"}

// Cells returns the cells of a table's column of words or, if there is no such column, every cell.
func Cells(text string) []string {
	start := trim(text)
	if isEnclosed(start, "[", "]") || isEnclosed(start, "(", ")") {
		text = start[1 : len(start)-1]
	}
	text = withoutSeparatorHint(text)
	for separator := range strings.SplitSeq(separators, "") {
		heading, found := findHeading(text, separator)
		if found {
			return cellsUnder(heading, text, separator)
		}
	}
	var texts []string
	title := titleRow(text)
	for cell := range cells(text, separators) {
		if cell.row != title {
			texts = append(texts, cell.text)
		}
	}
	return texts
}

func isEnclosed(text, opening, closing string) bool {
	return strings.HasPrefix(text, opening) && strings.Index(text, closing) == len(text)-1
}

// titleRow returns the row of a "word" that stands alone above the other words,
// as it does in a table of one column, or -1.
func titleRow(text string) int {
	title := -1
	for cell := range cells(text, separators) {
		switch {
		case title >= 0 && cell.row > title:
			return title
		case title < 0 && isHeading(cell.text):
			title = cell.row
		case title >= 0 || isWord(cell.text):
			return -1
		}
	}
	return -1
}

// withoutSeparatorHint drops the line, such as "sep=;", that some spreadsheets
// put first.
func withoutSeparatorHint(text string) string {
	first, rest, _ := strings.Cut(text, "\n")
	if strings.HasPrefix(strings.TrimPrefix(first, `"`), "sep=") {
		return rest
	}
	return text
}

func cellsUnder(heading cell, text, separator string) []string {
	var texts []string
	for cell := range cells(text, separator) {
		if cell.row > heading.row && cell.column == heading.column {
			texts = append(texts, cell.text)
		}
	}
	return texts
}

// findHeading finds the cell that heads a table's column of words. As "word"
// may be an entry like any other, it must be in a row of headings that no row
// of words comes before. Either more rows follow, or a neighbour is one of the
// usual headings.
func findHeading(text, separator string) (heading cell, found bool) {
	var row []cell
	for next := range cells(text, separator) {
		if len(row) > 0 && next.row != row[0].row {
			heading, found = headingIn(row)
			if found {
				return heading, true
			}
			notWord := func(c cell) bool { return !isWord(c.text) }
			if next.row > headingRows || len(row) > 1 && !slices.ContainsFunc(row, notWord) {
				return cell{}, false
			}
			row = row[:0]
		}
		row = append(row, next)
		if len(row) > headingColumns {
			return cell{}, false
		}
	}
	heading, found = headingIn(row)
	return heading, found && heading == row[0] && slices.Contains(usualHeadings, strings.ToLower(row[1].text))
}

func headingIn(row []cell) (heading cell, found bool) {
	i := slices.IndexFunc(row, func(c cell) bool { return isHeading(c.text) })
	if i < 0 || len(row) < 2 {
		return cell{}, false
	}
	return row[i], true
}

func isWord(text string) bool {
	_, playable := lexicon.Spell(text)
	return playable
}

func isHeading(text string) bool {
	text = strings.TrimSpace(strings.Trim(text, "#:"))
	return strings.EqualFold(text, "word") || strings.EqualFold(text, "words")
}

type cell struct {
	row, column int
	text        string
}

// cells yields the cells that are not blank, trimmed and unquoted.
func cells(text, separators string) iter.Seq[cell] {
	ends := separators + "\n"
	return func(yield func(cell) bool) {
		var at cell
		for rest := text; rest != ""; {
			at.text, rest = cutCell(rest, ends)
			if at.text != "" && !yield(at) {
				return
			}
			at.column++
			if strings.HasPrefix(rest, "\n") {
				at.row++
				at.column = 0
			}
			rest = rest[min(1, len(rest)):]
		}
	}
}

// cutCell returns the first cell, and the text from the mark that ends it.
func cutCell(text, ends string) (cell, rest string) {
	inside, rest, quoted := cutQuoted(strings.TrimLeft(text, " "), ends)
	if quoted {
		return trim(inside), rest
	}
	end := strings.IndexAny(text, ends)
	if end < 0 {
		end = len(text)
	}
	cell = trim(text[:end])
	for _, quotes := range [...][2]string{{"'", "'"}, {`"`, `"`}, {"“", "”"}, {"‘", "’"}} {
		inside, opened := strings.CutPrefix(cell, quotes[0])
		if opened && strings.HasSuffix(inside, quotes[1]) {
			return trim(strings.TrimSuffix(inside, quotes[1])), text[end:]
		}
	}
	return cell, text[end:]
}

// cutQuoted cuts off a cell in double quotes, which may hold separators, line
// ends and doubled quotes. A quote that does not close at the end of a cell is
// an ordinary character, so that a stray one cannot swallow the list.
func cutQuoted(text, ends string) (inside, rest string, quoted bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", "", false
	}
	for rest = text[1:]; ; rest = rest[1:] {
		_, rest, quoted = strings.Cut(rest, `"`)
		if !strings.HasPrefix(rest, `"`) {
			break
		}
	}
	if !quoted {
		return "", "", false
	}
	inside = text[1 : len(text)-len(rest)-1]
	rest = strings.TrimLeft(rest, " ")
	return inside, rest, rest == "" || strings.Contains(ends, rest[:1])
}

// trim removes space from both ends, including the invisible kinds that come
// with pasted text.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r >= '\u200b' && r <= '\u200f' || r == '\u2060'
	})
}
