package words

import (
	"slices"
	"strings"
	"unicode"
)

const (
	// headingRows is how far down a table's headings may be, under titles and notes.
	headingRows = 20
	// maxColumns is how many columns of a table are looked at.
	maxColumns = 100
	none       = -1
)

// table is what the columns of a list hold. A plain list is a table of one column.
type table struct {
	headings []string
	columns  []column
	// word and hint are columns, counting from 0. word is none if every cell is a word.
	word, hint int
	// hasTypedHints is set if any commas after the first belong to the hint, as in "dog, big, and barks".
	hasTypedHints bool
	// keepsColons is set if a colon in a cell starts no hint.
	keepsColons bool
}

// column is the heading of a column, and those of its first cells that are not empty.
type column struct {
	heading string
	cells   []string
}

func (c column) isText() bool { return most(c.cells, hasLetter) }

// isWordy reports whether the cells are like hints.
func (c column) isWordy() bool {
	return most(c.cells, func(cell string) bool { return wordsIn(cell) >= 3 })
}

// repeats reports whether the cells are like the names of groups.
func (c column) repeats() bool {
	different := slices.Compact(slices.Sorted(slices.Values(c.cells)))
	isGrammar := len(different) < len(c.cells) && nearlyAll(c.cells, partsOfSpeech.has)
	return len(c.cells) >= 3 && (isGrammar || 2*len(different) <= len(c.cells))
}

// name is how a player knows the column.
func (c column) name() string {
	if c.heading != "" {
		return shorten(c.heading)
	}
	return shorten(strings.Join(c.cells[:min(len(c.cells), 3)], ", "))
}

// findHeadings returns the index of a table's row of headings, or none. A row of known headings may
// be under titles. Any other has to be the first row of several cells.
func findHeadings(rows []row) int {
	fullRows := 0
	for i, r := range rows[:min(len(rows), headingRows)] {
		if len(r.cells) < 2 || len(r.cells) > maxColumns || len(r.filled()) < 2 || r.marked {
			continue
		}
		cells := r.filled()
		isShort := !slices.ContainsFunc(cells, func(cell string) bool { return wordsIn(cell) > 3 })
		isKnown := isShort && slices.ContainsFunc(cells, namesWords) && count(cells, isKnownHeading) >= 2
		// Further down, "word,palabra" is an entry like the rows above it.
		isUnmistakable := count(cells, namesWords) < count(cells, isKnownHeading) || count(cells, languageNames.has) > 1
		mayBeHere := fullRows == 0 || fullRows <= 3 && isUnmistakable
		if isKnown && mayBeHere && (i < len(rows)-1 || len(cells) == 2) {
			return i
		}
		fullRows++
	}
	first := slices.IndexFunc(rows, func(r row) bool { return len(r.filled()) > 1 && !isFormLine(r.text, false) })
	if first >= 0 && first < headingRows && headsTheRest(rows[first], rows[first+1:]) {
		return first
	}
	return none
}

func headsTheRest(top row, rest []row) bool {
	cells := top.filled()
	if len(rest) == 0 || top.marked || len(top.cells) > maxColumns || slices.ContainsFunc(cells, isNumber) {
		return false
	}
	if top.underlined || !slices.ContainsFunc(cells, func(cell string) bool { return !isTitle(cell) }) {
		return true
	}
	isShort := !slices.ContainsFunc(cells, func(cell string) bool { return wordsIn(cell) > 3 })
	capitals := count(cells, startsWithCapital) == len(cells)
	if isShort && capitals && len(cells) > 2 && isWordHeading(cells[0]) {
		return true
	}
	if !isShort || !most(rest, func(r row) bool { return len(r.filled()) > 1 }) {
		return false
	}
	if differsFromColumns(top, rest, capitals) {
		return true
	}
	// "word" may be an entry, with a hint such as "a unit of language".
	return slices.ContainsFunc(cells, isWordHeading) && (capitals || !slices.ContainsFunc(cells, smallWords.hasAnyOf))
}

// differsFromColumns reports whether a row has a word above a column of numbers or, if it has
// capitals throughout, starts above a column that has none.
func differsFromColumns(top row, rest []row, capitals bool) bool {
	start := slices.Index(top.cells, top.first())
	for i, c := range columnsOf(nil, rest) {
		overNumbers := hasLetter(top.cell(i)) && nearlyAll(c.cells, isNumber)
		isLowerCase := len(c.cells) > 1 && c.isText() && !slices.ContainsFunc(c.cells, startsWithCapital)
		if overNumbers || i == start && capitals && isLowerCase && !c.isWordy() {
			return true
		}
	}
	return false
}

func columnsOf(headings []string, rows []row) []column {
	width := len(headings)
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	columns := make([]column, min(width, maxColumns))
	for i := range columns {
		columns[i].heading = row{cells: headings}.cell(i)
		for _, r := range rows {
			cell, _ := cleanWord(r.cell(i))
			if cell != "" {
				columns[i].cells = append(columns[i].cells, cell)
			}
		}
	}
	for len(columns) > 0 && columns[len(columns)-1].name() == "" {
		columns = columns[:len(columns)-1]
	}
	return columns
}

// findTable chooses the columns of words and hints from a table's first rows.
func findTable(headings []string, rows []row) table {
	t := table{headings: headings, columns: columnsOf(headings, rows)}
	if t.isGrid(rows) {
		t.use(none)
		return t
	}
	isTyped := func(r row) bool { return strings.Contains(r.text, r.cell(0)+", ") }
	isPair := func(r row) bool { return len(r.cells) == 2 }
	t.hasTypedHints = headings == nil && len(t.columns) > 2 && most(rows, isTyped) && slices.ContainsFunc(rows, isPair)
	if t.hasTypedHints {
		t.columns = t.columns[:2]
	}
	t.use(max(0, t.firstColumn(
		func(c column) bool { return isWordHeading(c.heading) },
		func(c column) bool { return c.isText() && likelyHeadings.has(c.heading) },
		func(c column) bool { return c.mayHoldWords() && !c.isWordy() && !c.repeats() },
		func(c column) bool { return c.mayHoldWords() },
		column.isText,
	)))
	return t
}

func (c column) mayHoldWords() bool {
	return c.isText() && !hintHeadings.has(c.heading) && !otherHeadings.has(c.heading)
}

// use takes the words from a column, and finds their hints.
func (t *table) use(word int) {
	t.word = word
	t.hint = none
	if word == none {
		return
	}
	others := table{columns: slices.Clone(t.columns)}
	if word < len(others.columns) {
		others.columns[word] = column{}
	}
	t.hint = others.firstColumn(
		func(c column) bool { return hintHeadings.has(c.heading) },
		func(c column) bool { return c.mayHoldWords() && !c.repeats() },
		column.mayHoldWords,
	)
}

// firstColumn returns the first column that passes the first test that any passes, or none.
func (t *table) firstColumn(tests ...func(column) bool) int {
	for _, test := range tests {
		i := slices.IndexFunc(t.columns, test)
		if i >= 0 {
			return i
		}
	}
	return none
}

// isGrid reports whether the cells are all words, set out in rows only to save room.
func (t *table) isGrid(rows []row) bool {
	var cells, headings []string
	var texts, numbers int
	for _, c := range t.columns {
		switch {
		case c.isText() && (c.repeats() || c.isWordy() && len(rows) > 1):
			return false
		case c.isText() && len(rows) > 1 && texts > 0 && most(c.cells, isLatin) != most(cells, isLatin):
			return false // It has translations.
		case c.isText():
			texts++
			cells = append(cells, c.cells...)
			headings = append(headings, c.heading)
		case len(c.cells) > 0 || c.heading != "":
			numbers++
		}
	}
	if t.headings != nil {
		return texts > 1 &&
			(count(headings, isTitle) == texts || count(headings, isWordHeading) == texts && isSame(headings))
	}
	return t.isGridWithoutHeadings(rows, cells, texts, numbers)
}

// isGridWithoutHeadings is given the cells of the columns of text, and how many columns have text and numbers.
func (t *table) isGridWithoutHeadings(rows []row, cells []string, texts, numbers int) bool {
	isSingle := func(cell string) bool { return wordsIn(cell) == 1 }
	areFull := most(rows, func(r row) bool { return len(r.filled()) > 2 })
	short := nearlyAll(cells, isSingle) || areFull && most(cells, isSingle)
	switch {
	case len(rows) == 1:
		return texts > 2 || len(rows[0].cells) > maxColumns || texts == 2 && isSingle(cells[1])
	case texts == 2 && numbers == 2:
		return short && t.columns[1].isText() && t.columns[len(t.columns)-1].isText() // Each has its numbers.
	default:
		return texts > 2 && short && (numbers == 0 || numbers == texts)
	}
}

// isSame reports whether headings differ only by their numbers.
func isSame(headings []string) bool {
	return !slices.ContainsFunc(headings, func(heading string) bool {
		return strings.TrimFunc(heading, unicode.IsDigit) != strings.TrimFunc(headings[0], unicode.IsDigit)
	})
}
