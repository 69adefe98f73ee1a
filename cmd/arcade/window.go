package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/app"
	"pocketarcade/internal/front/desktop"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
)

type homeCommand struct{}

func (homeCommand) Run(d *device) error { return openWindow(d, app.Launch{}) }

type gameCommand struct {
	ownFiles
	game *game.Game
}

// gameCommands gives each game a command, whose help shows only its own flags.
func gameCommands(registry game.Registry) []kong.Option {
	var options []kong.Option
	for _, g := range registry {
		options = append(options, kong.DynamicCommand(g.ID(), "Open "+g.Title+".", "Games:", &gameCommand{game: g}))
	}
	return append(options, kong.PostBuild(func(k *kong.Kong) error {
		for _, node := range k.Model.Children {
			if g, err := registry.Find(node.Name); err == nil {
				for _, flag := range node.Flags {
					flag.Hidden = flag.Tag.Has("own") && !takesFlag(g, flag.Name)
				}
			}
		}
		return nil
	}))
}

func (c *gameCommand) Run(d *device) error {
	own, err := c.read(c.game)
	if err != nil {
		return err
	}
	return openWindow(d, app.Launch{Game: c.game, Own: own})
}

// interruptible returns a context that ends on Ctrl-C or a polite kill.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func openWindow(d *device, launch app.Launch) error {
	ctx, stop := interruptible()
	defer stop()
	var window desktop.Window
	lib, err := d.openLibrary(window.Wake)
	if err != nil {
		return err
	}
	arcade := app.New(games.All, lib)
	if launch.Game != nil {
		arcade.Open(launch)
	}
	err = window.Run(ctx, arcade)
	arcade.Leave()
	if closeErr := lib.Close(); closeErr != nil {
		return fmt.Errorf("the latest play could not be saved: %w", closeErr)
	}
	if errors.Is(err, desktop.ErrNoWindow) {
		complain(fmt.Errorf("%w; serving the browser version instead", err))
		return serveInstead(ctx, launch)
	}
	return err
}
