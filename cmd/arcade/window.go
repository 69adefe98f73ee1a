//go:build !nogui

package main

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"

	"pocketarcade/internal/app"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/front/desktop"
	"pocketarcade/internal/front/speech"
	"pocketarcade/internal/games"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online/nethttp"
)

func openWindow(d *device, to destination) error {
	server, err := d.server()
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	var window desktop.Window
	lib, err := d.openData(window.Wake)
	if err != nil {
		return err
	}
	lib.Connect(server)
	arcade := app.New(games.All, lib)
	arcade.Platform = shell.Platform{
		SaveFile:     saveDownload,
		Dial:         nethttp.Dial,
		LatestExport: latestExport,
		Copy:         func(text string) bool { return clipboard.WriteAll(text) == nil },
		Paste:        readClipboard,
		Voice:        speech.New(window.Wake),
	}
	arcade.Reconnect()
	err = window.Run(ctx, arcade, lib, func() error {
		defer arcade.TellAboutData(d.recovery)
		return to.open(arcade)
	})
	arcade.Leave()
	if closeErr := lib.Close(); closeErr != nil {
		return fmt.Errorf("the latest play could not be saved: %w", closeErr)
	}
	if errors.Is(err, desktop.ErrNoWindow) {
		return serveInstead(ctx, d, to, err)
	}
	return err
}

func readClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", msg.Error("paste.no-program",
			"to paste, install xclip or wl-clipboard and start the arcade again. Dropping a file works without them")
	}
	// The programs that read a clipboard fail if it holds no text.
	text, _ := clipboard.ReadAll()
	return text, nil
}
