package words

import (
	"maps"
	"slices"
	"strings"

	"pocketarcade/internal/msg"
)

var (
	errDamaged    = msg.Error("hangman.file.damaged", "a damaged or incomplete property list")
	errIncomplete = msg.Error("hangman.file.incomplete",
		"an incomplete property list: the file stops part of the way through")
	errNoList = msg.Error("hangman.file.no-list", "a property list of words must be an array or a dictionary")
)

// entries is what is kept of a property list: the parts that may be its words.
type entries struct {
	// array is set if the list is an array.
	array *arrayEntries
	// dictionary is set if the list is a dictionary. A value is nil unless it was an array.
	dictionary map[string]*arrayEntries
}

// arrayEntries is what is kept of an array.
type arrayEntries struct {
	texts []string
	// skipped counts the items that have no text.
	skipped int
}

// take adds a property list, or the next piece of one. Arrays under the same key are joined.
func (e *entries) take(root any) {
	switch root := root.(type) {
	case []any:
		e.array = withItems(e.array, root)
	case map[string]any:
		if e.dictionary == nil {
			e.dictionary = make(map[string]*arrayEntries, len(root))
		}
		for key, value := range root {
			kept := e.dictionary[key]
			if items, ok := value.([]any); ok {
				kept = withItems(kept, items)
			}
			e.dictionary[key] = kept
		}
	}
}

// withItems adds to an array, which may be nil, and returns it.
func withItems(array *arrayEntries, items []any) *arrayEntries {
	if array == nil {
		array = &arrayEntries{texts: make([]string, 0, len(items))}
	}
	for _, item := range items {
		entry, ok := entryOf(item)
		if ok {
			array.texts = append(array.texts, entry)
		} else {
			array.skipped++
		}
	}
	return array
}

// entryOf returns an item that is a string, or the "word" of an item that is a record.
func entryOf(item any) (entry string, found bool) {
	record, ok := item.(map[string]any)
	if !ok {
		entry, found = item.(string)
		return entry, found
	}
	// Of several keys such as "Word" and "word", the one that sorts first counts.
	var entryKey string
	for key, value := range record {
		text, isText := value.(string)
		if isText && strings.EqualFold(trim(key), "word") && (!found || key < entryKey) {
			entry = text
			entryKey = key
			found = true
		}
	}
	return entry, found
}

func (c *collector) addEntries(found entries) error {
	array := found.array
	if array == nil {
		array = wrappedArray(found.dictionary)
	}
	switch {
	case array != nil:
		c.skipped += array.skipped
		return c.addEach(array.texts)
	case found.dictionary != nil:
		return c.addEach(slices.Sorted(maps.Keys(found.dictionary)))
	default:
		return errNoList
	}
}

// wrappedArray returns the array in a dictionary that only wraps it, as Xcode's new
// files do, or nil. It must be the one array, and be either alone or under the key "words".
func wrappedArray(dictionary map[string]*arrayEntries) *arrayEntries {
	var wrapped *arrayEntries
	arrays := 0
	for key, array := range dictionary {
		if array == nil {
			continue
		}
		arrays++
		if len(dictionary) == 1 || strings.EqualFold(key, "words") {
			wrapped = array
		}
	}
	if arrays != 1 {
		return nil
	}
	return wrapped
}

func (c *collector) addEach(texts []string) error {
	for _, text := range texts {
		if err := c.add(text); err != nil {
			return err
		}
	}
	return nil
}
