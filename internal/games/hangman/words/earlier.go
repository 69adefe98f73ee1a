package words

import (
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/words/firstrelease"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/textfile"
)

// Earlier returns the lists that release 0.1.0 may have made of a file, and that its runs name.
// That release kept only single words of Latin letters. From a property list it took the entries that
// [Read] takes. From a text it took the cells that package firstrelease finds.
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
	return append(lists, latinWords(firstrelease.Cells(text)))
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
