package main

import (
	"cmp"
	"crypto/rand"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"pocketarcade/internal/library"
	"pocketarcade/internal/store/sqlite"
)

const folderName = "pocket-arcade"

// device is the flags that every command takes.
type device struct {
	Data string `help:"Folder for saves and scores (default: the system's user data folder)." env:"ARCADE_DATA" placeholder:"DIR"`
}

func (d *device) openStore() (*sqlite.Store, error) {
	return sqlite.Open(cmp.Or(d.Data, filepath.Join(xdg.DataHome, folderName)))
}

func (d *device) openLibrary(written func()) (*library.Library, error) {
	saved, err := d.openStore()
	if err != nil {
		return nil, err
	}
	return library.Open(library.Config{Store: saved, Now: time.Now, Random: rand.Reader, Written: written})
}
