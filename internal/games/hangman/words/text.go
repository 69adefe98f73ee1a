package words

import (
	"iter"
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/packer"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/msg"
)

// shape is all that a text's first lines say about the way to read it.
type shape struct {
	// headingRow is the index of the row of headings, or none.
	headingRow int
	// closingRow is the index of the row from which on a letter is signed, or none.
	closingRow int
	outline    outline
	table      table
	// bySpaces is set if spaces part the words of a line.
	bySpaces bool
	// hintAfter is a hyphen or a space, if one of those starts a hint.
	hintAfter string
	// hasSingleWords is set for a list with no headings and few phrases, in which a comma ends a word.
	hasSingleWords bool
}

// readText reads anything that is written in lines.
func (c *collector) readText(text string) error {
	syntax, text := c.findSyntax(text)
	rows := syntax.rows(text)
	shape, err := c.findShape(firstRows(rows), syntax.separator)
	if err != nil {
		return err
	}
	c.expect(min(strings.Count(text, "\n"), len(text)/len("a word\n")))
	at := place{atTop: true}
	index := none
	for r := range rows {
		index++
		why := shape.aside(r, index, at)
		switch {
		case len(r.cells) == maxCells:
			return packer.ErrTooManyWords
		case why.IsZero():
			sentences := c.sentences
			c.addRow(r, shape)
			at.afterSentence = c.sentences > sentences
			at.atTop = len(c.entries) == 0
			at.headed = at.headed || at.afterSentence
		default:
			c.setAside(r, why, at.atTop && index != shape.headingRow)
			at.headed = true
		}
		if c.err != nil {
			return c.err
		}
	}
	return nil
}

func firstRows(rows iter.Seq[row]) []row {
	var sample []row
	for r := range rows {
		r.cells = r.cells[:min(len(r.cells), maxColumns+1)]
		sample = append(sample, r)
		if len(sample) == sampleSize {
			break
		}
	}
	return sample
}

func (c *collector) findShape(sample []row, separator string) (shape, error) {
	s := shape{closingRow: findClosing(sample)}
	if s.closingRow != none {
		sample = sample[:s.closingRow]
	}
	s.headingRow = findHeadings(sample)
	var headings []string
	if s.headingRow != none {
		headings = sample[s.headingRow].cells
		sample = sample[s.headingRow+1:]
	}
	s.outline = findOutline(sample)
	if headings == nil {
		c.guessTitle(&s.outline, sample)
	}
	var entries []row
	at := place{atTop: headings == nil}
	for _, r := range sample {
		isAside := !s.outline.aside(r, at).IsZero()
		if !isAside && !isProse(r) {
			entries = append(entries, r)
		}
		at.headed = at.headed || isAside
		at.atTop = at.atTop && len(entries) == 0
	}
	s.table = findTable(headings, entries)
	s.hasSingleWords = headings == nil && most(entries, func(r row) bool { return wordsIn(r.first()) == 1 })

	// Whether lines of several words are phrases is for the player to settle.
	mayBeRuns := len(s.table.columns) == 1 && most(entries, func(r row) bool { return wordsIn(r.first()) > 1 })
	if mayBeRuns && !s.outline.marked && areRunsOfWords(entries) {
		s.table.use(none)
	}
	err := c.choose(&s.table, mayBeRuns || len(s.table.columns) > 1 && (len(entries) > 1 || s.table.word != none))
	s.bySpaces = mayBeRuns && s.table.word == none
	c.guessEntries(&s, entries, separator)
	return s, err
}

// isProse reports whether a row is a sentence, which its commas may have cut into cells.
func isProse(r row) bool {
	if len(r.cells) == 1 {
		return isSentence(r.first()) && strings.ContainsAny(r.text, ".,!?")
	}
	startsLong := wordsIn(r.first()) > 2 && strings.HasPrefix(r.text, r.first()+", ")
	return startsLong && isSentence(r.text) && smallWords.hasAnyOf(r.first())
}

// areRunsOfWords reports whether lines hold words with spaces between, and not a phrase each.
func areRunsOfWords(rows []row) bool {
	if len(rows) == 1 {
		text := rows[0].first()
		return wordsIn(text) >= 3 && !strings.ContainsAny(rows[0].text, `.,:!?"`)
	}
	isName := func(r row) bool {
		words := strings.Fields(r.first())
		return len(words) <= 4 && count(words, startsWithCapital) > 1 && strings.ToUpper(r.first()) != r.first()
	}
	if isBlockOfWords(rows) {
		return true
	}
	// The last line holds what is left over.
	fullLines := rows[:len(rows)-1]
	if wordsIn(rows[len(rows)-1].first()) >= 3 {
		fullLines = rows
	}
	isLongEnough := len(fullLines) > 1 || wordsIn(rows[0].first()) > 4
	return isLongEnough && nearlyAll(fullLines, func(r row) bool { return isRunOfWords(r.first()) && !isName(r) })
}

// isBlockOfWords reports whether lines have four or more small-lettered words each, as many on every one, and none
// twice. Phrases would differ in length, or share their small words.
func isBlockOfWords(rows []row) bool {
	width := wordsIn(rows[0].first())
	var words []string
	for _, r := range rows {
		if wordsIn(r.first()) != width || r.hasCapital() || strings.ContainsAny(r.text, ".,!?") {
			return false
		}
		words = append(words, strings.Fields(r.first())...)
	}
	slices.Sort(words)
	return len(rows) >= 3 && width >= 4 && len(slices.Compact(words)) == width*len(rows)
}

func (s *shape) aside(r row, index int, at place) msg.Message {
	headings := s.table.headings
	if index <= s.headingRow || headings != nil && slices.Equal(r.cells, headings) {
		return whyHeading
	}
	if s.closingRow != none && index >= s.closingRow {
		return msg.New("hangman.skip.closing", "the end of a letter")
	}
	at.atTop = at.atTop && headings == nil
	return s.outline.aside(r, at)
}

// setAside reports a row that is no entry. The first heading above the list is its title.
func (c *collector) setAside(r row, why msg.Message, isAboveList bool) {
	text := r.String()
	if len(r.filled()) == 1 && !isFormLine(r.text, false) {
		text = strings.Trim(text, "#: ")
	}
	c.skip(text, why)
	title := strings.Trim(cleanCell(text), "#:/ ")
	if c.reading.Title == "" && isAboveList && why == whyHeading && !isKnownHeading(title) {
		c.reading.Title = shorten(title)
	}
}

// choose applies the player's choice of column, and records what there is to choose from.
func (c *collector) choose(t *table, isOffered bool) error {
	chosen := c.choices.Column
	switch {
	case chosen == preview.EveryColumn, isOffered && chosen == len(t.columns)+1:
		t.use(none)
	case chosen < 0 || chosen > max(1, len(t.columns)):
		return msg.Error("hangman.file.no-column", "there is no column {number}", chosen)
	case chosen > 0:
		t.use(chosen - 1)
	}
	if !isOffered {
		return nil
	}
	for i, column := range t.columns {
		c.reading.Columns = append(c.reading.Columns, column.name())
		if t.word != none && i != t.word && i != t.hint && column.isText() {
			c.skip(column.name(), msg.New("hangman.skip.column", "a column that is neither the words nor their hints"))
		}
	}
	c.reading.Column = t.word + 1
	if t.word == none {
		c.reading.Column = preview.EveryColumn
	}
	return nil
}

func (c *collector) addRow(r row, s shape) {
	switch {
	case isProse(r):
		c.sentences++
		c.skip(r.text, whySentence)
	case s.bySpaces:
		for word := range strings.FieldsSeq(r.first()) {
			c.addCell(word, "")
		}
	case s.hintAfter != "" && s.hasNoHint(r):
		c.addEveryCell(s.withHintMarks(r), s.table)
	case s.table.word == none:
		c.addEveryCell(r, s.table)
	case r.cell(s.table.word) == "":
		c.skip(r.String(), whyNoWord)
	case r.cell(s.table.hint) == "" && s.hasSingleWords && isSeveralWords(r.cell(s.table.word), r):
		c.addEveryCell(r, s.table)
	case s.table.hasTypedHints && s.table.word == 0:
		c.addCell(r.cells[0], strings.TrimRight(strings.Join(r.cells[1:], ", "), ", "))
	default:
		c.addCell(r.cell(s.table.word), r.cell(s.table.hint))
		c.skipStrayCells(r, s.table)
	}
}

// skipStrayCells reports text that is to the right of all that the first rows had.
func (c *collector) skipStrayCells(r row, t table) {
	for _, cell := range r.cells[min(len(r.cells), max(1, len(t.columns))):] {
		if hasLetter(cell) {
			c.skip(cell, msg.New("hangman.skip.stray", "outside the table's columns"))
		}
	}
}

// isSeveralWords reports whether a line of a plain list has more words than one, as "cat, dog" has.
func isSeveralWords(cell string, r row) bool {
	end := strings.IndexAny(cell, ",;")
	return end > 0 && !strings.ContainsAny(r.text, `"(`) && !strings.ContainsAny(cell, "!?")
}

// addEveryCell also cuts the cells at any other separators, which a typed list may mix.
func (c *collector) addEveryCell(r row, t table) {
	hasQuotes := strings.Contains(r.text, `"`)
	isSeparator := func(r rune) bool { return !hasQuotes && (r == ',' || r == ';' || r == '\t') }
	for i, cell := range r.cells {
		isNumbering := i < len(t.columns) && len(t.columns[i].cells) > 1 && isNumber(cell) && !t.columns[i].isText()
		if isNumbering {
			continue
		}
		if i > 1 && i == len(r.cells)-1 && !hasQuotes && strings.Contains(r.text, ", ") {
			cell = withoutConjunction(cell, r.cells[:i])
		}
		for piece := range strings.FieldsFuncSeq(cell, isSeparator) {
			word, hint, _ := cutHintAt(hintMarksFor(t.keepsColons), cleanCell(piece))
			c.addCell(trim(word), trim(hint))
		}
	}
}

// withoutConjunction tidies the last cell of "cat, dog, and emu". In "cat, dog, emu and fox", where the others are
// single words, it puts a comma for the "and".
func withoutConjunction(last string, others []string) string {
	if wordsIn(last) == 3 && !slices.ContainsFunc(others, func(cell string) bool { return wordsIn(cell) > 1 }) {
		words := strings.Split(last, " ")
		if conjunctions.has(words[1]) {
			return words[0] + "," + words[2]
		}
	}
	return strings.TrimPrefix(last, "and ")
}

// addCell adds the word in a cell. A note in brackets after it goes with the hint.
func (c *collector) addCell(cell, hint string) {
	word, note := cleanWord(cell)
	switch {
	case word == "" && cell != "":
		c.skip(cell, whyNoWord)
	case note != "" && hint != "":
		c.add(word, "("+note+") "+hint)
	default:
		c.add(word, note+hint)
	}
}
