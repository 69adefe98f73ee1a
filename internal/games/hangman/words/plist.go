package words

import (
	"errors"
	"strings"
)

// Property lists are read here, not by howett.net/plist, because that package
// and encoding/xml add about 220 KB to the browser's gzipped download. A list
// of words also needs no tree: each format yields its values as a stream.

var (
	errIncomplete = errors.New("an incomplete property list: the file stops part of the way through")
	errNoList     = errors.New("a property list of words must be an array or a dictionary")
)

// value is one value of a property list.
type value struct {
	kind kind
	// depth is 0 for the outermost value.
	depth int
	// key is what the value is stored under, if it is in a dictionary.
	key string
	// text is the value, if it is a string.
	text string
}

type kind uint8

const (
	otherKind kind = iota
	stringKind
	arrayKind
	dictionaryKind
)

// deepestWord is the depth of a word in a record, in an array that a dictionary
// wraps. Nothing deeper need be visited.
const deepestWord = 3

// stream visits a property list's values, each before its contents, until the
// first error.
type stream func(visit func(value) error) error

func (c *collector) readPropertyList(values stream) error {
	list, err := findList(values)
	if err != nil {
		return err
	}
	inside, inRecord := false, false
	return values(func(v value) error {
		switch depth := v.depth - list.depth; {
		case depth <= 0:
			inside = v == list
		case !inside:
		case depth == 1 && list.kind == dictionaryKind:
			return c.add(v.key)
		case depth == 1 && v.kind == stringKind:
			inRecord = false
			return c.add(v.text)
		case depth == 1:
			inRecord = v.kind == dictionaryKind
			c.skipped++ // unless it proves to be a record with a word
		case depth == 2 && inRecord && v.kind == stringKind && strings.EqualFold(trim(v.key), "word"):
			inRecord = false
			c.skipped--
			return c.add(v.text)
		}
		return nil
	})
}

// findList returns the value that holds the words. That is the outermost one,
// unless it is a dictionary that only wraps an array, as Xcode's new files do:
// its one array is then its only value, or is under the key "words".
func findList(values stream) (value, error) {
	var outermost, array value
	arrays, entries := 0, 0
	err := values(func(v value) error {
		switch v.depth {
		case 0:
			outermost = v
		case 1:
			if entries++; v.kind == arrayKind {
				array, arrays = v, arrays+1
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return value{}, err
	case outermost.kind == dictionaryKind && arrays == 1 && (entries == 1 || strings.EqualFold(array.key, "words")):
		return array, nil
	case outermost.kind == dictionaryKind, outermost.kind == arrayKind:
		return outermost, nil
	default:
		return value{}, errNoList
	}
}
