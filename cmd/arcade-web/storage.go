//go:build js

package main

import (
	"errors"

	"pocketarcade/internal/front/web/bridge"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/indexeddb"
	"pocketarcade/internal/store/memory"
	"pocketarcade/internal/userdata"
)

var temporaryNotice = msg.New("browser.temporary",
	"This browser is not letting the arcade save anything, perhaps because site data is blocked. "+
		"You can play, but it will all be forgotten when you leave, unless you export it in Settings.")

// openStorage chooses the library's store, and returns anything that the player must be told of it.
// It fails only for data from a newer release.
func openStorage(page bridge.Page) (config userdata.Config, notice string, err error) {
	// What the last load of the page could not save. With none, this is an empty archive.
	carried, _ := export.Decode(page.Carried())

	saved, notice, err := guard.Open(indexeddb.Named("pocket-arcade"))
	if errors.Is(err, store.ErrNewer) {
		return config, "", err
	}
	if err != nil {
		return temporary(carried), temporaryNotice.String(), nil
	}
	if len(carried.Profiles) > 0 {
		if err := saved.Merge(carried); err != nil {
			// Reloading has not helped. What was carried stays with the tab, for its next load.
			readable, _ := saved.Dump()
			_ = saved.Close()
			return temporary(readable, carried), temporaryNotice.String(), nil
		}
		page.DropCarried()
	}
	return userdata.Config{Store: saved, TakeNotice: saved.TakeNotice}, notice, nil
}

func temporary(archives ...store.Archive) userdata.Config {
	kept := memory.New()
	for _, archive := range archives {
		_ = kept.Merge(archive) // which cannot fail in memory
	}
	return userdata.Config{Store: kept, Temporary: true}
}
