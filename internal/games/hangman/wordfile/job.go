//go:build !lean

package wordfile

import (
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/words"
)

func readWords(input []byte) ([]byte, error) {
	request := newReader(input)
	data := request.text()
	request.number()
	struck := request.texts()
	if request.err != nil {
		return nil, request.err
	}
	list, err := words.Read([]byte(data))
	if err != nil {
		return nil, err
	}
	text, err := words.Text(list.Packed)
	if err != nil {
		return nil, err
	}
	var reading Reading
	var kept []string
	for _, word := range strings.Fields(text) {
		entry := Entry{Word: word, Struck: slices.Contains(struck, word)}
		if len(reading.Entries) < MaxShown {
			reading.Entries = append(reading.Entries, entry)
		}
		if !entry.Struck {
			kept = append(kept, word)
		}
	}
	if len(struck) > 0 {
		list, _ = words.Read([]byte(strings.Join(kept, "\n")))
	}
	reading.List = List(list)
	var reply writer
	reply.reading(reading)
	return reply.bytes(), nil
}

func writeWords(packed []byte) ([]byte, error) {
	text, err := words.Text(string(packed))
	return []byte(text), err
}
