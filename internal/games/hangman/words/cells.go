package words

import (
	"bufio"
	"encoding/csv"
	"iter"
	"regexp"
	"strings"
)

// maxCSVInput bounds what encoding/csv is given at once. It takes forty bytes for each
// cell, and one row can be the whole file.
const maxCSVInput = 32 << 10

// cell is a piece of text between separators.
type cell struct {
	row, column int
	text        string
}

// cells yields the cells that are not blank, trimmed and unquoted. Each of the
// separators ends a cell.
//
// A cell in double quotes may hold separators and line ends, and encoding/csv says
// where it ends. A quote that breaks CSV's rules is an ordinary character, so that a
// stray one cannot swallow the rest of the list.
func cells(text, separators string) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		uniform := withOneSeparator(text, separators)
		buffer := bufio.NewReader(nil)
		ends := separators + "\n"

		var next cell
		var ahead []string // These are the fields from start onwards that are known to be valid CSV.
		for start := 0; start < len(text); {
			rest := text[start:]
			if len(ahead) == 0 && rest[0] == '"' {
				ahead = validFields(uniform[start:], rune(separators[0]), buffer)
			}
			var size int
			switch {
			case len(ahead) > 0 && rest[0] == '"':
				size = quotedSize(ahead[0])
				next.text = trim(rest[1 : size-1])
			case strings.IndexByte(ends, rest[0]) >= 0:
				next.text = "" // A file can hold millions of empty cells, so they are passed quickly.
			default:
				size = sizeBefore(ends, rest)
				next.text = unquote(rest[:size])
			}
			if len(ahead) > 0 {
				ahead = ahead[1:]
			}
			if next.text != "" && !yield(next) {
				return
			}
			next.column++
			if strings.HasPrefix(rest[size:], "\n") {
				next = cell{row: next.row + 1}
			}
			start += size + 1
		}
	}
}

// withOneSeparator turns every separator into the first, since encoding/csv takes only
// one. Only a text with quotes is ever given to it.
func withOneSeparator(text, separators string) string {
	if !strings.Contains(text, `"`) {
		return text
	}
	for other := range strings.SplitSeq(separators[1:], "") {
		text = strings.ReplaceAll(text, other, separators[:1])
	}
	return text
}

// validFields returns the fields of the text's first row, as far as it is valid CSV.
func validFields(text string, separator rune, buffer *bufio.Reader) []string {
	buffer.Reset(strings.NewReader(text[:min(len(text), maxCSVInput)]))
	reader := csv.NewReader(buffer)
	reader.Comma = separator
	fields, err := reader.Read() // With an error, it still returns the fields before the fault.
	if err == nil && reader.InputOffset() == maxCSVInput {
		return fields[:len(fields)-1] // The last may be cut short.
	}
	return fields
}

// quotedSize returns the length of a field when it is written in quotes.
func quotedSize(field string) int {
	return len(`""`) + len(field) + strings.Count(field, `"`)
}

// sizeBefore returns the length of the text before the first of some characters.
func sizeBefore(ends, text string) int {
	size := strings.IndexAny(text, ends)
	if size < 0 {
		return len(text)
	}
	return size
}

var (
	spaceBeforeQuote = regexp.MustCompile(`([,;\t\n]|^) +"`)
	spaceAfterQuote  = regexp.MustCompile(`" +([,;\t\n]|$)`)
)

// withoutPadding drops the space around quoted cells, which CSV forbids and people type.
func withoutPadding(text string) string {
	if strings.Contains(text, ` "`) {
		text = spaceBeforeQuote.ReplaceAllString(text, `$1"`)
	}
	if strings.Contains(text, `" `) {
		text = spaceAfterQuote.ReplaceAllString(text, `"$1`)
	}
	return text
}

var quotePairs = []struct{ opening, closing string }{{"'", "'"}, {`"`, `"`}, {"“", "”"}, {"‘", "’"}}

// unquote trims a field, and removes one pair of quotes of any style from around it.
func unquote(field string) string {
	field = trim(field)
	for _, pair := range quotePairs {
		inside, opened := strings.CutPrefix(field, pair.opening)
		if opened && strings.HasSuffix(inside, pair.closing) {
			return trim(strings.TrimSuffix(inside, pair.closing))
		}
	}
	return field
}
