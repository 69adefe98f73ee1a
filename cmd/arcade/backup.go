package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"pocketarcade/internal/server/boards"
)

type backupCommand struct {
	File string `arg:"" help:"The file to make."`
}

// Run gives the file its name only once it is whole.
func (c *backupCommand) Run(admin *adminCommand, d *device) error {
	if _, err := os.Lstat(c.File); err == nil {
		return fmt.Errorf("%s exists already; a backup never replaces a file", c.File)
	}
	return admin.use(d, func(ctx context.Context, kept *boards.Boards) error {
		scratch, err := os.MkdirTemp(filepath.Dir(c.File), ".arcade-")
		if err != nil {
			return fmt.Errorf("cannot back up to %s: %w", c.File, errors.Unwrap(err))
		}
		defer os.RemoveAll(scratch)
		partial := filepath.Join(scratch, serverFile)
		backup, err := boards.Open(ctx, partial)
		if err != nil {
			return err
		}
		if err := errors.Join(kept.CopyTo(ctx, backup), backup.Close()); err != nil {
			return err
		}
		return os.Rename(partial, c.File)
	})
}

type loadCommand struct {
	File string `arg:"" help:"A backup, or a server's SQLite file."`
}

func (c *loadCommand) Run(admin *adminCommand, d *device) error {
	ctx, stop := interruptible()
	defer stop()
	backup, err := openExisting(ctx, c.File)
	if err != nil {
		return err
	}
	defer backup.Close()
	kept, err := admin.open(ctx, d)
	if err != nil {
		return err
	}
	return errors.Join(backup.CopyTo(ctx, kept), kept.Close())
}
