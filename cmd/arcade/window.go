//go:build !nogui

package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
	"github.com/jeandeaual/go-locale"

	"pocketarcade/internal/app"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/front/desktop"
	"pocketarcade/internal/front/speech"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/thinkers"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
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
	choice := d.languages()
	msg.Use(languages.Find(cmp.Or(choice.Forced, choice.System))) // A first profile is named in it.
	lib, err := d.openData(window.Wake)
	if err != nil {
		return err
	}
	lib.Connect(server)
	arcade := app.New(games.All, lib)
	arcade.Platform = shell.Platform{
		Thinker:      thinkers.NewJob(),
		SaveFile:     saveDownload,
		Dial:         nethttp.Dial,
		LatestExport: latestExport,
		Copy:         func(text string) bool { return clipboard.WriteAll(text) == nil },
		Paste:        readClipboard,
		Voice:        speech.New(window.Wake),
	}
	arcade.UseLanguages(choice)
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

func (d *device) languages() shell.Languages {
	preferred, _ := locale.GetLocales() // A system that does not say gets English.
	return shell.Languages{System: msg.Match(preferred...), Forced: d.Language.code(), Load: languages.Load}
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
