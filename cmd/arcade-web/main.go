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
	"pocketarcade/internal/store/indexeddb"
)

func main() {
	page := bridge.Find()
	lib, err := openLibrary(page)
	if err != nil {
		page.Fail(fmt.Errorf("this browser's saved games cannot be opened: %w", err))
		return
	}
	lib.Connect(page.Server())
	arcade := app.New(games.All, lib)
	arcade.Download = page.Download
	page.Show(arcade)
	select {}
}

func openLibrary(page bridge.Page) (*library.Library, error) {
	saved, err := indexeddb.Open("pocket-arcade")
	if err != nil {
		return nil, err
	}
	return library.Open(library.Config{Store: saved, Now: time.Now, Random: rand.Reader, Written: page.Wake})
}
