package words

import (
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"pocketarcade/internal/msg"
)

// maxJSONValues keeps a JSON file within the memory that a property list may take.
const maxJSONValues = 2_500_000

var errJSONTooLarge = msg.Error("hangman.file.json-too-large",
	"JSON with more than 2,500,000 values, or nested more than 64 deep; save the words one to a line instead")

// readJSON reads one value, or a record on each line.
func (c *collector) readJSON(text string) error {
	source := jsonSource{decoder: json.NewDecoder(strings.NewReader(text))}
	var roots []any
	for trim(text[source.decoder.InputOffset():]) != "" {
		root, err := source.value(0)
		if err != nil {
			return explainJSONError(err, text[:source.decoder.InputOffset()])
		}
		roots = append(roots, root)
	}
	if len(roots) == 1 {
		return c.readValue(roots[0])
	}
	return c.readItems(roots)
}

func explainJSONError(err error, before string) error {
	switch {
	case errors.Is(err, errJSONTooLarge):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return msg.Error("hangman.file.json-incomplete", "incomplete JSON: the file stops part of the way through")
	default:
		line := strconv.Itoa(strings.Count(before, "\n") + 1) // which takes no comma
		return msg.Error("hangman.file.json-damaged", "JSON with a mistake at line {line}", line)
	}
}

// jsonSource takes tokens from the decoder, because its maps would lose the order of keys.
type jsonSource struct {
	decoder *json.Decoder
	values  int
}

func (s *jsonSource) value(depth int) (any, error) {
	s.values++
	if s.values > maxJSONValues || depth > maxNesting {
		return nil, errJSONTooLarge
	}
	token, err := s.decoder.Token()
	switch token {
	case json.Delim('['):
		return s.array(depth)
	case json.Delim('{'):
		return s.object(depth)
	default:
		return token, err
	}
}

func (s *jsonSource) array(depth int) ([]any, error) {
	var items []any
	for s.decoder.More() {
		item, err := s.value(depth + 1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := s.decoder.Token()
	return items, err
}

func (s *jsonSource) object(depth int) (object, error) {
	var fields object
	for s.decoder.More() {
		token, err := s.decoder.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string) // The decoder allows no other token here.
		value, err := s.value(depth + 1)
		if err != nil {
			return nil, err
		}
		fields = append(fields, field{key: key, value: value})
	}
	_, err := s.decoder.Token()
	return fields, err
}
