package words

import (
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/textfile"
)

// Earlier returns the lists that release 0.1.0 may have made of a file, and that its runs name.
// That release kept only single words of Latin letters. It took them from the column or the keys
// that [Read] takes, or else from every cell, with or without a "word" at the top.
func Earlier(data []byte) []preview.List {
	var lists []preview.List
	reading, err := Read(data, preview.Choices{})
	if err == nil {
		var words []string
		for _, entry := range reading.Entries {
			words = append(words, entry.Word)
		}
		lists = append(lists, latinWords(words))
	}
	text, err := textfile.Decode(data)
	if err != nil || len(data) > maxFileSize {
		return lists
	}
	cells := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\n\t;,", r) })
	for i, cell := range cells {
		cells[i], _ = unquote(trim(withPlainCharacters(cell)))
	}
	lists = append(lists, latinWords(cells))
	for i, cell := range cells[:min(len(cells), headingRows)] {
		if strings.EqualFold(cell, "word") || strings.EqualFold(cell, "words") {
			return append(lists, latinWords(cells[i+1:]))
		}
	}
	return lists
}

func latinWords(entries []string) preview.List {
	var words []lexicon.Word
	for _, entry := range entries {
		word, isLatin := lexicon.Spell(entry[:min(len(entry), lexicon.MaxWordBytes)])
		if isLatin && len(word.Letters) <= lexicon.MaxLength {
			words = append(words, word)
		}
	}
	packed, total := lexicon.PackCounting(words)
	return preview.List{Packed: packed, Hash: lexicon.Hash(packed), Words: total}
}
