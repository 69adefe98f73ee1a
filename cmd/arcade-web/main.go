//go:build js

// Command arcade-web is the arcade in a browser. "arcade serve" builds and
// serves it.
package main

import (
	"context"
	"crypto/rand"
	"time"

	"pocketarcade/internal/app"
	"pocketarcade/internal/front/web/bridge"
	"pocketarcade/internal/games"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/userdata"
	"pocketarcade/internal/worker"
)

func main() {
	page := bridge.Find()
	worker.Connect(page.RunJob)
	page.UseFirstLanguage()
	if err := start(page); err != nil {
		page.Fail(msg.Error("browser.cannot-open", "this browser's saved games cannot be opened: {reason}", err))
		return
	}
	select {}
}

func start(page bridge.Page) error {
	config, notice, err := openStorage(page)
	if err != nil {
		return err
	}
	saved := config.Store
	if config.Temporary {
		saved = nil
	}
	if page.ContinueMove(saved) {
		return nil
	}
	config.Now = time.Now
	config.Random = rand.Reader
	config.Written = page.Wake
	server := page.Server()
	if server != nil {
		// This comes before a new profile can be made in their place. If it fails, the uploader tries again.
		_ = server.WelcomeBack(context.Background(), config.Store, time.Now())
	}
	lib, err := userdata.Open(config)
	if err != nil {
		return err
	}
	lib.Connect(server)
	arcade := app.New(games.All, lib)
	arcade.Platform = page.Platform()
	arcade.UseLanguages(page.Languages())
	arcade.TellAboutData(notice)
	page.Show(arcade)
	return nil
}
