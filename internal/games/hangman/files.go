package hangman

import (
	"path"
	"strings"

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
	reading, err := wordfile.Preview(file.Data, wordfile.Choices{})
	if err != nil {
		return game.Content{}, msg.InFile(file.Name, err)
	}
	list := reading.List
	description := wordCount(list.Words)
	if file.Name != "" {
		description = msg.Join(msg.Verbatim(path.Base(strings.ReplaceAll(file.Name, `\`, "/"))), description)
	}
	content := game.Content{Data: list.Hash, Asset: list.Packed, Description: description.String()}
	var notes []string
	for _, guess := range reading.Guesses {
		notes = append(notes, msg.Text(
			"hangman.file.guessed",
			"{file}: {guess}. To change that, open the file under “{screen}”.",
			file.Name,
			guess.Message(),
			ownWordsName,
		))
	}
	if list.Skipped > 0 {
		notes = append(notes, msg.Plural("hangman.file.skipped",
			"{file}: {count} entry was skipped: {entries}",
			"{file}: {count} entries were skipped: {entries}",
			file.Name, list.Skipped, firstSkipped(reading.Skipped)).String())
	}
	content.Note = strings.Join(notes, " ")
	return content, nil
}

// firstSkipped names a few of the entries that were skipped, with the reasons.
func firstSkipped(skipped []wordfile.Skip) msg.Message {
	const most = 3
	var parts []msg.Message
	for _, skip := range skipped[:min(len(skipped), most)] {
		parts = append(parts, msg.New("hangman.file.skipped-entry", "{entry} ({reason})", skip.Entry, skip.Why))
	}
	if len(skipped) > most {
		parts = append(parts, msg.Verbatim("…"))
	}
	return msg.Join(parts...)
}

// earlierWords returns the lists by which a stored run may name a file that has hints or phrases.
func earlierWords(file ui.File) []game.Content {
	var all []game.Content
	for _, list := range wordfile.Earlier(file.Data) {
		if list.Words > 0 {
			all = append(all, game.Content{Data: list.Hash, Asset: list.Packed})
		}
	}
	return all
}
