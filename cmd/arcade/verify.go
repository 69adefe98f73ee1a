package main

import (
	"encoding/json"
	"fmt"
	"os"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/run"
)

type verifyCommand struct {
	Files []string `arg:"" name:"file" help:"Run files, as script --record writes them."`
	playedWith
}

// playedWith is the flag of the commands that replay runs.
type playedWith struct {
	Words []string `help:"A word list that a run was played with (repeatable)." placeholder:"FILE" sep:"none"`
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
	brought, err := c.wordLists()
	if err != nil {
		return err
	}
	out := json.NewEncoder(os.Stdout)
	for _, path := range c.Files {
		session, err := replayFile(path, brought)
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

func (c playedWith) wordLists() (lists []game.Content, err error) {
	for _, g := range games.All {
		if !takesFlag(g, "words") {
			continue
		}
		for _, path := range c.Words {
			list, err := ownFiles{Words: []string{path}}.read(g)
			if err != nil {
				return nil, err
			}
			lists = append(lists, list)
		}
	}
	return lists, nil
}

func replayFile(path string, brought []game.Content) (*run.Session, error) {
	data, err := readAtMost(path, run.MaxSize, run.ErrTooLarge)
	if err != nil {
		return nil, err
	}
	return games.All.Replay(data, brought...)
}
