package snake

import (
	"errors"
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/textfile"
	"pocketarcade/internal/ui"
)

const maxLevelFileSize = 64 << 10

func readLevels(files []ui.File) (game.Content, error) {
	levels := make([]*rules.Level, len(files))
	for i, file := range files {
		var err error
		if levels[i], err = readLevel(file, rules.ParseLevel); err != nil {
			return game.Content{}, fmt.Errorf("%s: %w", file.Name, err)
		}
	}
	data, err := rules.Pack(levels)
	return game.Content{Data: data, Description: ui.Count(len(levels), "level", "levels")}, err
}

func readLevel(file ui.File, parse func(string) (*rules.Level, error)) (*rules.Level, error) {
	if file.Size > maxLevelFileSize {
		return nil, errors.New("larger than the 64 KiB limit for a level")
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
