package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"pocketarcade/internal/store/export"
)

type exportCommand struct {
	File string `arg:"" help:"The file to write, usually ending in .arcade."`
}

func (c *exportCommand) Run(d *device) error {
	saved, err := d.openStore()
	if err != nil {
		return err
	}
	defer closeStore(saved)
	all, err := saved.Dump()
	if err != nil {
		return err
	}
	file, err := export.Encode(all)
	if err != nil {
		return err
	}
	target, err := os.Stat(c.File)
	if err == nil && d.holds(target) {
		return fmt.Errorf("%s is one of the arcade's own databases; export to another file", c.File)
	}
	if err := writeWhole(c.File, file); err != nil {
		return err
	}
	omissions := export.Omissions(all)
	if omissions != "" {
		say("The export is written. " + omissions)
	}
	return nil
}

func (d *device) holds(file fs.FileInfo) bool {
	entries, _ := os.ReadDir(d.folder()) // which has just been opened
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && filepath.Ext(entry.Name()) == ".db" && os.SameFile(info, file) {
			return true
		}
	}
	return false
}

// writeWhole leaves the old file or the new, never part of one. Only its owner can
// read it, since an export holds profiles' secrets.
func writeWhole(path string, data []byte) error {
	target, err := os.Stat(path)
	if err == nil && !target.Mode().IsRegular() { // a pipe, say
		return os.WriteFile(path, data, 0o600)
	}
	if err := writeAndRename(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err)) // without the temporary name
	}
	return nil
}

func writeAndRename(path string, data []byte) error {
	partial, err := os.CreateTemp(filepath.Dir(path), ".arcade-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, writeErr := partial.Write(data)
	syncErr := partial.Sync()
	closeErr := partial.Close()
	if err := cmp.Or(writeErr, syncErr, closeErr); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}

type importCommand struct {
	File string `arg:"" help:"An export, from this program or from a browser."`
	pinFlag
}

func (c *importCommand) Run(d *device) error {
	file, err := readAtMost(c.File, export.MaxSize, export.ErrTooLarge)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	archive, err := export.Decode(file)
	if err != nil {
		return fmt.Errorf("%s: %w; nothing was imported", c.File, err)
	}
	saved, err := d.openStore()
	if err != nil {
		return err
	}
	defer closeStore(saved)
	if err := c.checkStore(saved); err != nil {
		return fmt.Errorf("nothing was imported: %w", err)
	}
	report, err := export.Merge(saved, archive)
	if err != nil {
		return fmt.Errorf("nothing was imported: %w", err)
	}
	fmt.Println(report)
	return nil
}
