package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
)

// gameCommand opens one game.
type gameCommand struct {
	Amount []string `arg:"" optional:"" name:"n"`
	fileFlags
	game *shell.Game
}

// gameCommands gives each game a command, with only its own flags and argument.
func gameCommands(registry shell.Registry) []kong.Option {
	var options []kong.Option
	for _, g := range registry {
		command := &gameCommand{game: g, fileFlags: flagsToPlay(registry)}
		options = append(options, kong.DynamicCommand(g.ID(), "Open "+g.Info.Title.English()+".", "Games:", command))
	}
	return append(options, kong.PostBuild(func(k *kong.Kong) error {
		for _, node := range k.Model.Children {
			g, err := registry.Find(node.Name)
			if err == nil {
				fitToGame(node, g)
			}
		}
		return nil
	}))
}

// fitToGame hides other games' flags, which stay so that using one gets a clear refusal. It takes
// away the argument of a game that has none.
func fitToGame(node *kong.Node, g *shell.Game) {
	for _, flag := range node.Flags {
		flag.Hidden = g.Files == nil || flag.Name != g.Files.Flag
	}
	key := argumentOf(g)
	if key == "" {
		node.Positional = nil
		return
	}
	node.Positional[0].Help = fmt.Sprintf("Play one run at once with this many %s, and print its score.", key)
	for _, option := range g.Rules.Current().Options {
		if option.Key == key && len(option.Choices) > 0 {
			choices := strings.Join(option.Choices, ", ")
			help := fmt.Sprintf("Play one run at once with this %s (%s), and print its score.", key, choices)
			node.Positional[0].Help = help
		}
	}
}

// argumentOf returns the key of the option that a game's command takes as its argument, or "".
func argumentOf(g *shell.Game) string {
	options := g.Options.At(game.OnMainScreen)
	if len(options) == 0 {
		return ""
	}
	return options[0].Key
}

var negativeNumber = regexp.MustCompile(`^-\d`)

// shieldNegatives keeps "chase -3" from being read as a flag, so that it is refused as the number
// that it is.
func shieldNegatives(args []string, registry shell.Registry) []string {
	command := slices.IndexFunc(args, func(arg string) bool {
		g, err := registry.Find(arg)
		return err == nil && argumentOf(g) != ""
	})
	number := slices.IndexFunc(args, negativeNumber.MatchString)
	if command < 0 || number < command || strings.HasPrefix(args[number-1], "--") {
		return args
	}
	return slices.Concat(args[:command+1], []string{"--"}, args[command+1:number+1])
}

func (c *gameCommand) Run(d *device) error {
	var launch shell.Launch
	if len(c.Amount) > 0 {
		launch.Options = sim.Settings{{Key: argumentOf(c.game), Value: strings.Join(c.Amount, " ")}}
		if _, err := c.game.Rules.Current().Resolve(launch.Options); err != nil {
			return usageError{err}
		}
		launch.Once = func(score int) { fmt.Println(score) }
	}
	own, err := c.readFor(c.game)
	if err != nil {
		return err
	}
	launch.Own = own
	return openWindow(d, gameDestination(c.game, launch))
}
