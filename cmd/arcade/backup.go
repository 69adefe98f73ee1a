package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"pocketarcade/internal/server"
	"pocketarcade/internal/server/backups"
	"pocketarcade/internal/server/boards"
)

// backupFolder returns where the server's dated backups go: beside a SQLite file, or else in the data folder.
func (s serverDatabase) backupFolder(ctx context.Context, d *device, db *boards.Boards) (*backups.Folder, error) {
	parent := filepath.Dir(s.source(d))
	if strings.Contains(s.source(d), "://") {
		parent = d.folder()
	}
	return backups.Open(ctx, filepath.Join(parent, "backups"), db)
}

func (s serverDatabase) backUpBeforeUpgrade(ctx context.Context, d *device, old *boards.Boards) error {
	folder, err := s.backupFolder(ctx, d, old)
	if err != nil {
		return err
	}
	return folder.Make(ctx, backups.Upgrade)
}

// startBackups gives a server its folder of backups, and makes the daily ones until stop is called.
func (c *serveCommand) startBackups(ctx context.Context, d *device, config *server.Config) (stop func(), err error) {
	folder, err := c.backupFolder(ctx, d, config.Boards)
	if err != nil {
		return nil, err
	}
	config.Backups = folder
	ctx, cancel := context.WithCancel(ctx)
	var working sync.WaitGroup
	if !c.NoDailyBackups {
		working.Go(func() { folder.KeepDaily(ctx, config.Log) })
	}
	return func() {
		cancel()
		working.Wait()
	}, nil
}

type backupCommand struct {
	File string `arg:"" help:"The file to make."`
}

func (c *backupCommand) Run(admin *adminCommand, d *device) error {
	_, err := os.Lstat(c.File)
	if err == nil {
		return fmt.Errorf("%s exists already; a backup never replaces a file", c.File)
	}
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		if err := db.BackUp(ctx, c.File); err != nil {
			return fmt.Errorf("cannot back up to %s: %w", c.File, err)
		}
		return nil
	})
}

type loadCommand struct {
	File string `arg:"" help:"A backup, or a server's SQLite file."`
}

func (c *loadCommand) Run(admin *adminCommand, d *device) error {
	if strings.Contains(c.File, "://") {
		return usageError{errors.New("load takes a file; make one with arcade admin backup")}
	}
	source, err := os.Stat(c.File)
	if err != nil {
		return fmt.Errorf("there is no server's database at %s", c.File)
	}
	destination, err := os.Stat(admin.source(d))
	if err == nil && os.SameFile(source, destination) {
		return fmt.Errorf("cannot load %s into itself; name an empty database with --db", c.File)
	}
	ctx, stop := interruptible()
	defer stop()
	if err := boards.Load(ctx, c.File, admin.source(d)); err != nil {
		return fmt.Errorf("cannot load %s: %w", c.File, err)
	}
	return nil
}
