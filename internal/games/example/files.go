package example

import (
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/example/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/textfile"
	"pocketarcade/internal/ui"
)

// readDeck reads a text file of cards, as in "3 9 1 7".
func readDeck(files []ui.File) (game.Content, error) {
	file := files[0]
	if file.Err != nil {
		return game.Content{}, msg.InFile(file.Name, file.Err)
	}
	text, err := textfile.Decode(file.Data)
	if err != nil {
		return game.Content{}, msg.InFile(file.Name, err)
	}
	deck := strings.Join(strings.Fields(text), "")
	if err := rules.CheckDeck(deck); err != nil {
		return game.Content{}, msg.InFile(file.Name, err)
	}
	description := msg.Plural("example.cards", "{count} card", "{count} cards", len(deck))
	return game.Content{Data: deck, Description: description.String()}, nil
}
