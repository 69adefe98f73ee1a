// Package backups keeps a bounded number of dated backups of a server's database.
package backups

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"pocketarcade/internal/server/boards"
)

// Kind is why a backup was made. It is the last word in the file's name.
type Kind string

// Each kind is counted by itself, so that many of one kind cannot push out those of another.
const (
	Daily   Kind = "daily"
	Manual  Kind = "manual"
	Upgrade Kind = "upgrade"
)

// Kept is how many backups of each kind stay.
var Kept = map[Kind]int{Daily: 14, Manual: 5, Upgrade: 3}

// ErrNoRoom refuses a backup that would leave the database too little room to grow.
var ErrNoRoom = errors.New("the disk is too full for another backup")

const (
	timeLayout = "2006-01-02-150405"
	// spareBytes must stay free after a backup.
	spareBytes = 64 << 20
)

// Backup is one file in a folder.
type Backup struct {
	Name  string
	Kind  Kind
	Made  time.Time
	Bytes int64
}

// Folder holds the backups of one server. It is safe for concurrent use.
type Folder struct {
	Path string

	db     *boards.Boards
	making sync.Mutex

	mu      sync.Mutex // for failure
	failure error
}

// Open returns a server's own folder inside parent, and makes nothing yet. The folder is named after the server's
// id, so a database that has been started afresh never pushes out the backups of the one that was lost.
func Open(ctx context.Context, parent string, db *boards.Boards) (*Folder, error) {
	id, err := db.ID(ctx)
	if err != nil {
		return nil, err
	}
	return &Folder{Path: filepath.Join(parent, fmt.Sprintf("server-%.8s", id)), db: db}, nil
}

// List returns the backups, latest first. It passes over any other file.
func (f *Folder) List() ([]Backup, error) {
	entries, err := os.ReadDir(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var list []Backup
	for _, entry := range slices.Backward(entries) {
		backup, isBackup := parseName(entry.Name())
		info, err := entry.Info()
		if isBackup && err == nil && info.Mode().IsRegular() {
			backup.Bytes = info.Size()
			list = append(list, backup)
		}
	}
	return list, nil
}

func fileName(made time.Time, kind Kind) string {
	return made.UTC().Format(timeLayout) + "-" + string(kind) + ".db"
}

func parseName(name string) (Backup, bool) {
	for kind := range Kept {
		date, isOfKind := strings.CutSuffix(name, "-"+string(kind)+".db")
		made, err := time.Parse(timeLayout, date)
		if isOfKind && err == nil {
			return Backup{Name: name, Kind: kind, Made: made}, true
		}
	}
	return Backup{}, false
}

// Locate returns a backup's path. Any name but a backup's gives [fs.ErrNotExist].
func (f *Folder) Locate(name string) (string, error) {
	_, isBackup := parseName(name)
	if !isBackup {
		return "", fs.ErrNotExist
	}
	path := filepath.Join(f.Path, name)
	_, err := os.Stat(path)
	return path, err
}

// Make backs the database up. Only once that has worked does it delete the oldest backups of the same kind.
func (f *Folder) Make(ctx context.Context, kind Kind) error {
	f.making.Lock()
	defer f.making.Unlock()
	err := f.write(ctx, kind)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.failure = err
	return err
}

// Failure returns why the latest attempt failed, or nil.
func (f *Folder) Failure() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.failure
}

func (f *Folder) write(ctx context.Context, kind Kind) error {
	if err := os.MkdirAll(f.Path, 0o700); err != nil {
		return err
	}
	f.removeLeftovers()
	if err := f.checkRoom(ctx); err != nil {
		return err
	}
	name := fileName(f.db.Now(), kind)
	if err := f.db.BackUp(ctx, filepath.Join(f.Path, name)); err != nil {
		return err
	}
	return f.prune(kind, name)
}

// checkRoom keeps a backup from filling the disk, which the database may be on too.
func (f *Folder) checkRoom(ctx context.Context) error {
	size, err := f.db.Size(ctx)
	if err != nil {
		return err
	}
	free, err := freeBytes(f.Path)
	if err != nil {
		return err
	}
	if free < 2*uint64(size)+spareBytes {
		return ErrNoRoom
	}
	return nil
}

// removeLeftovers deletes what a killed program left of a backup. A recent one may be another instance's work.
func (f *Folder) removeLeftovers() {
	entries, _ := os.ReadDir(f.Path) // If the folder cannot be read, the backup will say so.
	for _, entry := range entries {
		info, err := entry.Info()
		isOld := err == nil && time.Since(info.ModTime()) > 24*time.Hour
		if isOld && strings.HasPrefix(entry.Name(), boards.ScratchPrefix) {
			_ = os.RemoveAll(filepath.Join(f.Path, entry.Name()))
		}
	}
}

// prune always spares the backup just made, which is not the latest by name if the clock has been set back.
func (f *Folder) prune(kind Kind, justMade string) error {
	list, err := f.List()
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(list, func(b Backup) bool { return b.Kind != kind || b.Name == justMade })
	staying := min(len(others), Kept[kind]-1)
	for _, old := range others[staying:] {
		err := os.Remove(filepath.Join(f.Path, old.Name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
