package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"pocketarcade/internal/games"
	"pocketarcade/internal/run"
)

type verifyCommand struct {
	Files []string `arg:"" name:"file" help:"Run files, as script --record writes them."`
}

type verdict struct {
	File  string `json:"file"`
	Game  string `json:"game"`
	Score int    `json:"score"`
	Ticks int    `json:"ticks"`
	Over  bool   `json:"over"`
	Won   bool   `json:"won"`
}

// Run goes on past a bad file, and fails at the end.
func (c *verifyCommand) Run() (failure error) {
	out := json.NewEncoder(os.Stdout)
	for _, path := range c.Files {
		session, err := replayFile(path)
		if withPath, ok := errors.AsType[*fs.PathError](err); ok {
			err = withPath.Err
		}
		if err != nil {
			complain(fmt.Errorf("%s: %w", path, err))
			failure = errReported
			continue
		}
		status, played := session.Status(), session.Run()
		if err := out.Encode(verdict{path, played.Game, status.Score, played.Ticks, status.Over, status.Won}); err != nil {
			return err
		}
	}
	return failure
}

// replayFile reads only enough of a file to tell that it is too large.
func replayFile(path string) (*run.Session, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, run.MaxSize+1))
	if err != nil {
		return nil, err
	}
	return games.All.Replay(data)
}
