package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"pocketarcade/internal/app"
	"pocketarcade/internal/front/desktop"
	"pocketarcade/internal/games"
)

type homeCommand struct{}

func (homeCommand) Run(d *device) error { return openWindow(d, app.Launch{}) }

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
	err = window.Run(ctx, arcade, func() error {
		switch {
		case launch.Once != nil:
			return arcade.Start(launch)
		case launch.Game != nil:
			arcade.Open(launch)
		}
		return nil
	})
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
