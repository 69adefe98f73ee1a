package words

import (
	"maps"
	"slices"

	"pocketarcade/internal/msg"
)

var (
	errDamaged    = msg.Error("hangman.file.damaged", "a damaged or incomplete property list")
	errIncomplete = msg.Error("hangman.file.incomplete",
		"an incomplete property list: the file stops part of the way through")
	errNoList = msg.Error("hangman.file.no-list", "a property list of words must be an array or a dictionary")
)

// withObjects turns the library's maps into objects, in place. They take a fraction of the memory.
func withObjects(value any) any {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			value[i] = withObjects(item)
		}
	case map[string]any:
		fields := make(object, 0, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			fields = append(fields, field{key: key, value: withObjects(value[key])})
		}
		return fields
	}
	return value
}

// joinPieces adds the next piece of a property list to those before it. cutKey is the key of the
// array that the cut went through, if it did.
func joinPieces(before, piece any, cutKey string) any {
	switch before := before.(type) {
	case []any:
		items, _ := piece.([]any)
		return append(before, items...)
	case object:
		fields, _ := piece.(object)
		for _, f := range fields {
			before = withField(before, f, cutKey != "" && f.key == cutKey)
		}
		return before
	default:
		return piece
	}
}

func withField(o object, f field, continues bool) object {
	for i := len(o) - 1; continues && i >= 0; i-- {
		if o[i].key == f.key {
			o[i].value = joinPieces(o[i].value, f.value, "")
			return o
		}
	}
	return append(o, f)
}
