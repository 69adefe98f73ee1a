package main

import (
	"fmt"
	"io/fs"
	"os"

	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
)

// ownFiles is a flag for each kind of file that players bring.
type ownFiles struct {
	Level []string `help:"Play this Snake level (repeatable)." placeholder:"FILE" sep:"none" own:""`
	Words []string `help:"Play Evil Hangman with this word list." placeholder:"FILE" sep:"none" own:""`
}

// read returns the content that the flags give a game.
func (o ownFiles) read(g *game.Game) (game.Content, error) {
	var content game.Content
	for flag, paths := range map[string][]string{"level": o.Level, "words": o.Words} {
		if len(paths) == 0 {
			continue
		}
		if !takesFlag(g, flag) {
			return content, usageError{fmt.Errorf("%s does not take --%s", g.ID(), flag)}
		}
		if len(paths) > 1 && !g.OwnFiles.Several {
			return content, usageError{fmt.Errorf("--%s takes one file", flag)}
		}
		files := make([]ui.File, len(paths))
		for i, path := range paths {
			files[i] = ui.ReadFile(path, openFile)
		}
		var err error
		if content, err = g.OwnFiles.Read(files); err != nil {
			return content, err
		}
		if content.Note != "" {
			say(content.Note)
		}
	}
	return content, nil
}

func takesFlag(g *game.Game, flag string) bool { return g.OwnFiles != nil && g.OwnFiles.Flag == flag }

// readAtMost leaves naming the file to whoever reports its error.
func readAtMost(path string, limit int64, tooLarge error) ([]byte, error) {
	file := ui.ReadLimited(path, openFile, limit, tooLarge)
	return file.Data, file.Err
}

func openFile(path string) (fs.File, error) { return os.Open(path) }
