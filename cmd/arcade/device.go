package main

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/userdata"
)

const folderName = "pocket-arcade"

// device is the flags that every command takes.
type device struct {
	Data   string `help:"Folder for saves and scores (default: the data folder)." env:"ARCADE_DATA" placeholder:"DIR"`
	Server string `help:"The high-score server to share scores with." env:"ARCADE_SERVER" placeholder:"URL"`

	Language language `help:"The language of the window or of the server's pages, such as es." placeholder:"CODE"`

	recovery string
}

func (d *device) folder() string { return cmp.Or(d.Data, filepath.Join(xdg.DataHome, folderName)) }

// server returns nil if none was named.
func (d *device) server() (*online.Client, error) {
	if d.Server == "" {
		return nil, nil
	}
	client, err := nethttp.Dial(d.Server)
	if err != nil {
		return nil, usageError{fmt.Errorf("--server: %w", err)}
	}
	return client, nil
}

// openStore says so if it had to recover, and keeps that for a window to show.
func (d *device) openStore() (*guard.Store, error) {
	saved, notice, err := guard.Open(sqlite.Folder(d.folder()))
	if notice != "" {
		say(notice)
		d.recovery = notice
	}
	return saved, err
}

// closeStore tells of any recovery that was made while the store was in use.
func closeStore(saved *guard.Store) {
	notice := saved.TakeNotice()
	if notice != "" {
		say(notice)
	}
	_ = saved.Close() // every write was on disk when it returned
}

func (d *device) openData(written func()) (*userdata.Data, error) {
	saved, err := d.openStore()
	if err != nil {
		return nil, err
	}
	return userdata.Open(userdata.Config{
		Store:      saved,
		TakeNotice: saved.TakeNotice,
		Now:        time.Now,
		Random:     rand.Reader,
		Written:    written,
	})
}

// markUsed keeps an import from taking the profile for one that nobody wants.
func markUsed(lib *userdata.Data) { lib.SetPref("command-line", "yes") }
