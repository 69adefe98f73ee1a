package words

import (
	"bufio"
	"encoding/csv"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// maxCells is the most cells in a row. One row can be the whole list.
	maxCells = 1_000_001
	// maxQuotedLines is how far, in bytes, a cell in quotes may run on past the end of its line.
	maxQuotedLines = 8 << 10
)

// row is a line of a text, or a record of a JSON file or a property list.
type row struct {
	// text is the line as it is written.
	text  string
	cells []string
	// marked is set if it has a bullet or a number, and indented if it stands in from the margin.
	marked, indented bool
	// opens and closes are set if a blank line is before it or after it.
	opens, closes bool
	// underlined is set if a line of dashes follows it.
	underlined bool
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// filled returns the cells that are not empty.
func (r row) filled() []string {
	if !slices.Contains(r.cells, "") {
		return r.cells
	}
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// String is how a row that is left out is reported.
func (r row) String() string {
	if r.text != "" && len(r.filled()) != 1 {
		return r.text
	}
	return strings.Join(r.filled(), ", ")
}

// startsWithASCIILetter spares nearly every line of a long list the slower tests.
func startsWithASCIILetter(line string) bool {
	return line != "" && line[0] < utf8.RuneSelf && unicode.IsLetter(rune(line[0]))
}

func isBlank(line string) bool {
	return !startsWithASCIILetter(line) && trim(strings.TrimLeft(line, " \t,;\"")) == ""
}

// isRule reports whether a line is only drawn, as the one under a Markdown table's headings is.
func isRule(line string) bool {
	return line != "" && !startsWithASCIILetter(line) && strings.TrimLeft(line, " \t-=_*|:+~`—─,;") == ""
}

// rows yields the lines that have something on them, cut into cells.
func (s syntax) rows(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		buffer := bufio.NewReader(nil)
		opens := true
		for rest := text; rest != ""; {
			var line string
			var cells []string
			line, cells, rest = s.cutLine(rest, buffer)
			if isBlank(line) || isRule(line) {
				opens = true
				continue
			}
			next, _, _ := strings.Cut(rest, "\n")
			parts := splitLine(line)
			if parts == nil {
				parts = []string{line}
			} else {
				cells = nil
			}
			for i, part := range parts {
				r := s.row(part, cells)
				isLast := i == len(parts)-1
				r.opens = opens
				r.closes = isLast && isBlank(next)
				r.underlined = isLast && !isBlank(next) && isRule(next)
				opens = false
				if !yield(r) {
					return
				}
			}
		}
	}
}

// cutLine takes the first line from a text. If that has quotes and is valid CSV, it takes the
// whole record, and returns its cells too. Otherwise a quote is an ordinary character, so that a
// stray one cannot swallow the rest of the list.
func (s syntax) cutLine(text string, buffer *bufio.Reader) (line string, cells []string, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	separator, size := utf8.DecodeRuneInString(s.separator)
	isCSV := s.separator != byHintMark && size == len(s.separator)
	if !isCSV || !strings.Contains(line, `"`) || strings.Count(line, s.separator) >= maxCells {
		return line, nil, rest
	}
	record, length := readRecord(text[:min(len(text), len(line)+maxQuotedLines)], separator, buffer)
	if record != nil {
		return strings.TrimSuffix(text[:length], "\n"), record, text[length:]
	}
	// People type spaces around quotes, and inches as 5", though CSV forbids both.
	buffer.Reset(strings.NewReader(spaceAfterQuote.ReplaceAllString(line, `"$1`)))
	reader := newCSVReader(buffer, separator)
	reader.LazyQuotes = true
	cells, _ = reader.Read()
	return line, cells, rest
}

var spaceAfterQuote = regexp.MustCompile(`" +([,;\t]|$)`)

func readRecord(text string, separator rune, buffer *bufio.Reader) (record []string, length int) {
	buffer.Reset(strings.NewReader(text))
	reader := newCSVReader(buffer, separator)
	record, err := reader.Read()
	if err != nil {
		return nil, 0
	}
	return record, int(reader.InputOffset())
}

func newCSVReader(buffer *bufio.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(buffer)
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// row makes a row of a line. cells is nil unless they are known already.
func (s syntax) row(line string, cells []string) row {
	if isBare(line) {
		return row{text: line, cells: []string{line}}
	}
	r := row{text: trim(line), cells: cells}
	r.indented = strings.HasPrefix(line, "  ") || strings.HasPrefix(line, "\t")
	unmarked, marked := cutMark(line, s.lettered)
	r.marked = marked
	if cells == nil {
		r.cells = s.split(line, unmarked)
	}
	for i, cell := range r.cells {
		r.cells[i] = cleanCell(cell)
		if slices.Contains(s.hidden, i) {
			r.cells[i] = ""
		}
	}
	return r
}

var gap = regexp.MustCompile(`\s{2,}|\t`)

// split cuts a line, which is also given without its bullet or number.
func (s syntax) split(line, unmarked string) []string {
	if s.hasFlags {
		word, _, _ := strings.Cut(trim(line), "/")
		word, _, _ = strings.Cut(word, "\t")
		return []string{word}
	}
	switch s.separator {
	case byHintMark:
		return s.splitAtHint(unmarked)
	case byGap:
		return gap.Split(unmarked, maxCells)
	case "|":
		return splitCells(strings.TrimSuffix(strings.TrimPrefix(unmarked, "|"), "|"), "|")
	case "\t":
		return splitCells(line, "\t") // A number may have a column of its own.
	default:
		return splitCells(unmarked, s.separator)
	}
}

func splitCells(line, separator string) []string {
	return strings.SplitN(line, separator, min(strings.Count(line, separator)+1, maxCells))
}

func (s syntax) splitAtHint(line string) []string {
	if len(line) > maxEntrySize {
		word, hint, _ := cutHint(line)
		return []string{trim(word), hint}
	}
	if isBare(line) {
		return []string{line}
	}
	if s.countFirst {
		line = line[len(countAtStart.FindString(line)):]
	}
	if s.countLast && !isTitle(line) {
		line = line[:len(line)-len(countAtEnd.FindString(line))]
	}
	if _, quoted := unquote(line); quoted {
		return []string{line}
	}
	word, hint, found := cutHintAt(hintMarksFor(s.keepsColons), withoutMarkup(line))
	if !found && s.alphabetHints {
		word, hint, found = cutAtAlphabet(word)
	}
	if !found && s.hyphenHints {
		word, hint, found = strings.Cut(word, "-")
	}
	if !found {
		return []string{word}
	}
	return []string{word, hint}
}
