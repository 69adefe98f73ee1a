package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/app"
	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
)

// gameCommand opens one game.
type gameCommand struct {
	Amount []string `arg:"" optional:"" name:"n"`
	ownFiles
	game *game.Game
}

// gameCommands gives each game a command, with only its own flags and argument.
func gameCommands(registry game.Registry) []kong.Option {
	var options []kong.Option
	for _, g := range registry {
		options = append(options, kong.DynamicCommand(g.ID(), "Open "+g.Title+".", "Games:", &gameCommand{game: g}))
	}
	return append(options, kong.PostBuild(func(k *kong.Kong) error {
		for _, node := range k.Model.Children {
			if g, err := registry.Find(node.Name); err == nil {
				tailor(node, g)
			}
		}
		return nil
	}))
}

func tailor(node *kong.Node, g *game.Game) {
	for _, flag := range node.Flags {
		flag.Hidden = flag.Tag.Has("own") && !takesFlag(g, flag.Name)
	}
	if g.Picker == nil {
		node.Positional = nil
		return
	}
	node.Positional[0].Help = fmt.Sprintf("Play one run at once with this many %s, and print its score.", g.Picker.Key)
}

var negativeNumber = regexp.MustCompile(`^-\d`)

// shieldNegatives keeps "chase -3" from being read as a flag, so that it is
// refused as the number that it is.
func shieldNegatives(args []string, registry game.Registry) []string {
	named := slices.IndexFunc(args, func(arg string) bool {
		g, err := registry.Find(arg)
		return err == nil && g.Picker != nil
	})
	i := slices.IndexFunc(args, negativeNumber.MatchString)
	if named < 0 || i < named || strings.HasPrefix(args[i-1], "--") {
		return args
	}
	return slices.Concat(args[:named+1], []string{"--"}, args[named+1:i+1])
}

func (c *gameCommand) Run(d *device) error {
	launch := app.Launch{Game: c.game}
	if len(c.Amount) > 0 {
		launch.Options = sim.Settings{{Key: c.game.Picker.Key, Value: strings.Join(c.Amount, " ")}}
		if _, err := c.game.Rules().Resolve(launch.Options); err != nil {
			return usageError{err}
		}
		launch.Once = func(score int) { fmt.Println(score) }
	}
	var err error
	if launch.Own, err = c.read(c.game); err != nil {
		return err
	}
	return openWindow(d, gameDestination(launch))
}
