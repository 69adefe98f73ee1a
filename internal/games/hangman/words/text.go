package words

import (
	"slices"
	"strings"
)

const (
	// separators are in the order in which they are tried on a table.
	separators = "\t;,"
	// headingRows is how far down a table's heading may be, under titles and notes.
	headingRows = 20
	// headingColumns is the most cells in a row of headings.
	headingColumns = 100
	noRow          = -1
)

var usualHeadings = []string{"hint", "clue", "meaning", "definition"}

// readText reads the word column of a table or, if there is none, every cell.
func (c *collector) readText(text string) error {
	text = withoutSeparatorHint(text)
	text = withoutPadding(text)
	for separator := range strings.SplitSeq(separators, "") {
		heading, found := findHeading(text, separator)
		if found {
			return c.readColumn(text, separator, heading)
		}
	}
	return c.readEveryCell(text)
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

// readEveryCell reads a list that is not a table, and so may mix its separators.
func (c *collector) readEveryCell(text string) error {
	title := titleRow(text)
	for cell := range cells(text, separators) {
		if cell.row == title {
			continue
		}
		if err := c.add(cell.text); err != nil {
			return err
		}
	}
	return nil
}

// titleRow returns the row of a "word" that stands alone above the other words,
// as it does in a table of one column, or noRow.
func titleRow(text string) int {
	title := noRow
	for cell := range cells(text, separators) {
		switch {
		case title != noRow && cell.row > title:
			return title
		case title == noRow && isHeading(cell.text):
			title = cell.row
		case title != noRow || isWord(cell.text):
			return noRow
		}
	}
	return noRow
}

// readColumn reads the cells under a heading. A row that has something in it, but
// nothing in that column, counts as a skipped entry.
func (c *collector) readColumn(text, separator string, heading cell) error {
	var rows, entries int
	lastRow := heading.row
	for cell := range cells(text, separator) {
		if cell.row <= heading.row {
			continue
		}
		if cell.row != lastRow {
			rows++
			lastRow = cell.row
		}
		if cell.column != heading.column {
			continue
		}
		entries++
		if err := c.add(cell.text); err != nil {
			return err
		}
	}
	c.skipped += rows - entries
	return nil
}

// findHeading finds the cell that heads a table's column of words. "word" may also
// be an entry like any other, so it is a heading only if it shares its row, and no
// row of words comes before it.
func findHeading(text, separator string) (heading cell, found bool) {
	var row []cell
	for next := range cells(text, separator) {
		rowEnded := len(row) > 0 && next.row != row[0].row
		if rowEnded {
			heading, found = headingIn(row)
			if found {
				return heading, true
			}
			if next.row > headingRows || isRowOfWords(row) {
				return cell{}, false
			}
			row = row[:0]
		}
		row = append(row, next)
		if len(row) > headingColumns {
			return cell{}, false
		}
	}
	// The last row has nothing under it. It is a table only if it starts as tables
	// usually do, with "word" and then something like "hint".
	heading, found = headingIn(row)
	if !found || heading != row[0] {
		return cell{}, false
	}
	return heading, slices.Contains(usualHeadings, strings.ToLower(row[1].text))
}

func headingIn(row []cell) (heading cell, found bool) {
	i := slices.IndexFunc(row, func(c cell) bool { return isHeading(c.text) })
	if i < 0 || len(row) < 2 {
		return cell{}, false
	}
	return row[i], true
}

// isRowOfWords reports whether a row has several cells, and all of them are words.
func isRowOfWords(row []cell) bool {
	for _, cell := range row {
		if !isWord(cell.text) {
			return false
		}
	}
	return len(row) > 1
}

func isWord(text string) bool {
	_, playable := spell(text)
	return playable
}

func isHeading(text string) bool {
	text = strings.TrimSpace(strings.Trim(text, "#:"))
	return strings.EqualFold(text, "word") || strings.EqualFold(text, "words")
}
