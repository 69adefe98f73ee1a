package words

import (
	"encoding/json"
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/words/preview"
)

// Text returns a packed list as text to edit, in the plainest form that reads back as the same list.
func Text(packed string) (string, error) {
	list, err := lexicon.Open(packed)
	if err != nil {
		return "", err
	}
	entries, err := list.Entries()
	if err != nil {
		return "", err
	}
	// Bullets and headings keep an entry such as "word" from being taken for a heading itself, and quotes keep one
	// with a hyphen or a colon whole.
	forms := []struct{ heading, before, after string }{{}, {"Word - Hint\n", "- ", ""}, {"", `"`, `"`}}
	for _, form := range forms {
		text := form.heading + asLines(entries, form.before, form.after)
		again, err := Read([]byte(text), preview.Choices{})
		if err == nil && again.List.Skipped <= 1 && hasEntries(again, entries) {
			return text, nil
		}
	}
	return asJSON(entries), nil
}

// hasEntries compares entries and not hashes, since a list may have been packed for another alphabet.
func hasEntries(reading preview.Reading, entries []lexicon.Entry) bool {
	if len(reading.Entries) != len(entries) {
		return false
	}
	for i, entry := range reading.Entries {
		if entry.Word != entries[i].Word || entry.Hint != entries[i].Hint {
			return false
		}
	}
	return true
}

func asLines(entries []lexicon.Entry, before, after string) string {
	var text strings.Builder
	for _, entry := range entries {
		text.WriteString(before + entry.Word + after)
		if entry.Hint != "" {
			text.WriteString(" - " + entry.Hint)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// asJSON writes the one form from which nothing is ever taken off.
func asJSON(entries []lexicon.Entry) string {
	records := make([]string, len(entries))
	for i, entry := range entries {
		record, _ := json.Marshal(struct { // Strings always marshal.
			Word string `json:"word"`
			Hint string `json:"hint"`
		}(entry))
		records[i] = string(record)
	}
	return "[\n" + strings.Join(records, ",\n") + "\n]\n"
}
