package main

import (
	"fmt"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"pocketarcade/internal/completion"
	"pocketarcade/internal/games"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (c *completionCommand) Run() error {
	_, err := fmt.Print(completion.Scripts[c.Shell])
	return err
}

// offerCompletions exits, if it is a shell that is asking.
func offerCompletions(parser *kong.Kong) {
	var ids []string
	for _, g := range games.All {
		ids = append(ids, g.ID())
	}
	kongplete.Complete(parser, kongplete.WithPredictor("game", complete.PredictSet(ids...)))
}
