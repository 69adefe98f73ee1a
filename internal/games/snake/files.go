package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/textfile"
	"pocketarcade/internal/ui"
)

const maxLevelFileSize = 64 << 10

var errLevelTooLarge = msg.Error("snake.file.too-large", "larger than the 64 KiB limit for a level")

func readLevels(files []ui.File) (game.Content, error) {
	var levels []*rules.Level
	for _, file := range files {
		level, err := readLevel(file, rules.ParseLevel)
		if err != nil {
			return game.Content{}, msg.InFile(file.Name, err)
		}
		levels = append(levels, level)
	}
	data, err := rules.Pack(levels)
	description := msg.Plural("snake.file.levels", "{count} level", "{count} levels", len(levels))
	return game.Content{Data: data, Description: description.String()}, err
}

func readLevel(file ui.File, parse func(string) (*rules.Level, error)) (*rules.Level, error) {
	if file.Size > maxLevelFileSize {
		return nil, errLevelTooLarge
	}
	if file.Err != nil {
		return nil, file.Err
	}
	text, err := textfile.Decode(file.Data)
	if err != nil {
		return nil, err
	}
	return parse(text)
}
