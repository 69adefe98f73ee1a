package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

func wordCount(count int) msg.Message {
	return msg.Plural("hangman.word-count", "{count} word", "{count} words", count)
}

func readWords(files []ui.File) (game.Content, error) {
	file := files[0]
	if file.Err != nil {
		return game.Content{}, msg.InFile(file.Name, file.Err)
	}
	list, err := wordfile.Read(file.Data)
	if err != nil {
		return game.Content{}, msg.InFile(file.Name, err)
	}
	content := game.Content{Data: list.Hash, Asset: list.Packed, Description: wordCount(list.Words).String()}
	if list.Skipped > 0 {
		content.Note = msg.Plural("hangman.file.skipped",
			"{file}: {count} entry was skipped, not being one word of Latin letters",
			"{file}: {count} entries were skipped, not being one word of Latin letters",
			file.Name, list.Skipped).String()
	}
	return content, nil
}
