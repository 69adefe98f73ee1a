package words

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"howett.net/plist"

	"pocketarcade/internal/msg"
)

const binaryMark = "bplist00"

var (
	errDamaged = msg.Error("hangman.file.damaged", "a damaged or incomplete property list")
	errNoList  = msg.Error("hangman.file.no-list", "a property list of words must be an array or a dictionary")
)

// ampersands hides each "&" that does not start a numbered character. Lists typed by
// hand have bare ones, which XML forbids. An entry that has one is no word either way.
var ampersands = strings.NewReplacer("&#", "&#", "&", "+")

func (c *collector) readXMLPropertyList(text string) error {
	// The text is UTF-8 by now, whatever encoding its declaration names.
	if strings.HasPrefix(text, "<?xml") {
		text = "<?ignored" + strings.TrimPrefix(text, "<?xml")
	}
	text = ampersands.Replace(text)
	if err := checkXML(text); err != nil {
		return err
	}
	var root any
	_, err := plist.Unmarshal([]byte(text), &root)
	if err != nil {
		return msg.Error("hangman.file.with-detail", "{fault} ({detail})", errDamaged, fmt.Sprintf("%.100q", err))
	}
	return c.addPropertyList(root)
}

func (c *collector) readBinaryPropertyList(data []byte) error {
	root, err := decodeBinary(data)
	if err != nil {
		return err
	}
	return c.addPropertyList(root)
}

func decodeBinary(data []byte) (root any, err error) {
	// An offset that points outside the file makes the check or the library panic.
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	if err := checkBinary(data); err != nil {
		return nil, err
	}
	_, err = plist.Unmarshal(data, &root)
	if err != nil {
		return nil, errDamaged
	}
	return root, nil
}

func (c *collector) addPropertyList(root any) error {
	switch root := root.(type) {
	case []any:
		return c.addArray(root)
	case map[string]any:
		array, ok := wrappedArray(root)
		if ok {
			return c.addArray(array)
		}
		return c.addKeys(root)
	default:
		return errNoList
	}
}

// wrappedArray returns the array in a dictionary that only wraps it, as Xcode's new
// files do. It must be the one array, and be either alone or under the key "words".
func wrappedArray(dictionary map[string]any) (wrapped []any, found bool) {
	arrays := 0
	for key, value := range dictionary {
		array, ok := value.([]any)
		if ok {
			arrays++
			wrapped = array
			found = len(dictionary) == 1 || strings.EqualFold(key, "words")
		}
	}
	return wrapped, found && arrays == 1
}

func (c *collector) addKeys(dictionary map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(dictionary)) {
		if err := c.add(key); err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) addArray(array []any) error {
	for _, item := range array {
		entry, ok := entryOf(item)
		if !ok {
			c.skipped++
			continue
		}
		if err := c.add(entry); err != nil {
			return err
		}
	}
	return nil
}

// entryOf returns an item that is a string, or the "word" of an item that is a record.
func entryOf(item any) (entry string, found bool) {
	record, ok := item.(map[string]any)
	if !ok {
		entry, found = item.(string)
		return entry, found
	}
	for _, key := range slices.Sorted(maps.Keys(record)) {
		entry, found = record[key].(string)
		if found && strings.EqualFold(trim(key), "word") {
			return entry, true
		}
	}
	return "", false
}
