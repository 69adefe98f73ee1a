//go:build js

// Command arcade-web is the arcade in a browser. "arcade serve" builds and
// serves it.
package main

import (
	"crypto/rand"
	"fmt"
	"time"

	"pocketarcade/internal/app"
	"pocketarcade/internal/front/web/bridge"
	"pocketarcade/internal/games"
	"pocketarcade/internal/library"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/indexeddb"
)

func main() {
	page := bridge.Find()
	if err := start(page); err != nil {
		page.Fail(fmt.Errorf("this browser's saved games cannot be opened: %w", err))
		return
	}
	select {}
}

func start(page bridge.Page) error {
	saved, recovery, err := guard.Open(indexeddb.Named("pocket-arcade"))
	if err != nil {
		return err
	}
	lib, err := library.Open(library.Config{Store: saved, Now: time.Now, Random: rand.Reader, Written: page.Wake})
	if err != nil {
		return err
	}
	lib.Connect(page.Server())
	arcade := app.New(games.All, lib)
	arcade.Platform = page.Platform()
	arcade.Tell("Saved data", recovery)
	page.Show(arcade)
	return nil
}
