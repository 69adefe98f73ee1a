package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"pocketarcade/internal/server/boards"
)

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
