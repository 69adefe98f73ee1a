package words

import (
	"fmt"
	"slices"
	"strings"
)

// JSON and property lists are both read into these values: a string, an []any, an object, or
// anything else, which is never a word.

// object is a dictionary whose keys have an order.
type object []field

type field struct {
	key   string
	value any
}

// An object with more keys than these is a dictionary of words, whatever its values are.
const (
	mostWrapperKeys = 5
	mostGroups      = 50
)

var (
	// listKeys name the array of words in an object that wraps it.
	listKeys  = newVocabulary("list items entries data cards terms vocabulary")
	titleKeys = newVocabulary("title name topic theme category")
)

// readValue reads a list of words, a list of records, or an object whose keys are words.
func (c *collector) readValue(root any) error {
	switch root := root.(type) {
	case []any:
		return c.readItems(root)
	case object:
		return c.readObject(root)
	default:
		return errNoList
	}
}

func (c *collector) readObject(o object) error {
	wrapped := o.wrappedList()
	if wrapped == none {
		return c.readPairs(o)
	}
	for i, f := range o {
		text := textOf(f.value)
		if i != wrapped && titleKeys.has(f.key) && c.reading.Title == "" {
			c.reading.Title = shorten(text)
		}
		if i != wrapped {
			c.skip(strings.TrimSuffix(f.key+": "+text, ": "), whyOutside)
		}
	}
	return c.readValue(o[wrapped].value)
}

// wrappedList returns the index of the list in an object that only wraps one, or none. It has a
// key such as "words", or it is the only list there, and is alone or beside a title.
func (o object) wrappedList() int {
	isList := func(f field) bool {
		switch f.value.(type) {
		case []any:
			return true
		case object:
			return isPluralHeading(f.key)
		default:
			return false
		}
	}
	named := slices.IndexFunc(o, func(f field) bool { return isList(f) && isPluralHeading(f.key) })
	if named >= 0 && len(o) <= mostWrapperKeys {
		return named
	}
	if count(o, isList) != 1 {
		return none
	}
	i := slices.IndexFunc(o, isList)
	hasTitle := slices.ContainsFunc(o, func(f field) bool { return strings.EqualFold(f.key, "title") })
	if len(o) == 1 || isPluralHeading(o[i].key) || listKeys.has(o[i].key) || hasTitle {
		return i
	}
	return none
}

// readPairs reads an object of words and their hints, or of groups and their words.
func (c *collector) readPairs(o object) error {
	if len(o) <= mostGroups && nearlyAll(o, isGroup) {
		var items []any
		for _, f := range o {
			group, _ := f.value.([]any)
			c.skip(f.key, whyHeading)
			items = append(items, group...)
		}
		return c.readItems(items)
	}
	headings := []string{"word", "hint"}
	switch {
	case most(o, func(f field) bool { return isNumber(f.key) }):
		headings = []string{"number", "word"}
	case most(o, func(f field) bool { return isNumber(textOf(f.value)) }):
		headings = []string{"word", "count"}
	}
	return c.readRows(headings, len(o), func(i int) row {
		return row{cells: []string{plainText(o[i].key), textOf(o[i].value)}}
	})
}

// isGroup reports whether a field names several words, as "fruit": ["apple", "pear"] does.
func isGroup(f field) bool {
	items, _ := f.value.([]any)
	return len(items) > 1 && most(items, func(item any) bool {
		_, isRecord := item.(object)
		return isRecord || wordsIn(textOf(item)) == 1
	})
}

// readItems reads an array. The keys of its first records are the headings of a table.
func (c *collector) readItems(items []any) error {
	var headings []string
	for _, item := range items[:min(len(items), sampleSize)] {
		record, _ := item.(object)
		for _, f := range record[:min(len(record), maxColumns)] {
			if len(headings) < maxColumns && indexOfKey(headings, f.key) < 0 {
				headings = append(headings, trim(f.key))
			}
		}
	}
	return c.readRows(headings, len(items), func(i int) row {
		switch item := items[i].(type) {
		case object:
			return recordRow(item, headings)
		case []any:
			return row{cells: textsOf(item[:min(len(item), maxColumns)])}
		case string:
			return row{text: plainText(item)}
		default:
			return row{text: describe(item), cells: []string{}}
		}
	})
}

// describe is how a value that is not text is reported.
func describe(value any) string {
	if value == nil {
		return "null"
	}
	return fmt.Sprint(value)
}

func indexOfKey(headings []string, key string) int {
	return slices.IndexFunc(headings, func(heading string) bool { return strings.EqualFold(heading, trim(key)) })
}

func recordRow(record object, headings []string) row {
	cells := make([]string, len(headings))
	for _, f := range record {
		i := indexOfKey(headings, f.key)
		if i >= 0 && cells[i] == "" {
			cells[i] = textOf(f.value)
		}
	}
	return row{cells: cells}
}

// readRows reads rows whose cells are exactly words and hints, with nothing to be taken off them. A
// row with no cells is a word by itself.
func (c *collector) readRows(headings []string, total int, rowAt func(int) row) error {
	var sample []row
	for i := range min(total, sampleSize) {
		r := rowAt(i)
		if len(r.cells) > 0 {
			sample = append(sample, r)
		}
	}
	c.expect(total)
	start := 0
	if headings == nil && len(sample) > 0 && len(rowAt(0).cells) > 0 && findHeadings(sample) == 0 {
		c.skip(sample[0].String(), whyHeading)
		headings = sample[0].cells
		sample = sample[1:]
		start = 1
	}
	t := findTable(headings, sample)
	if err := c.choose(&t, len(t.columns) > 1); err != nil {
		return err
	}
	for i := start; i < total && c.err == nil; i++ {
		r := rowAt(i)
		switch {
		case r.cells == nil:
			c.add(r.text, "")
		case t.word == none && len(r.cells) > 0:
			for _, cell := range r.cells {
				c.add(cell, "")
			}
		case r.cell(t.word) == "":
			c.skip(r.String(), whyNoWord)
		default:
			c.add(r.cell(t.word), r.cell(t.hint))
		}
	}
	return c.err
}

// textOf returns a value as a cell. Of a list it takes the first item, and of a record its hint.
func textOf(value any) string {
	switch value := value.(type) {
	case string:
		return plainText(value)
	case []any:
		if len(value) > 0 {
			return textOf(value[0])
		}
	case object:
		i := slices.IndexFunc(value, func(f field) bool { return hintHeadings.has(f.key) })
		if i >= 0 {
			return textOf(value[i].value)
		}
	case float32, float64, int64, uint64:
		return fmt.Sprint(value)
	}
	return ""
}

func textsOf(values []any) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = textOf(value)
	}
	return texts
}

func plainText(text string) string {
	if isBare(text) {
		return text
	}
	return onOneLine(withPlainCharacters(text))
}
