package sqlite

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/sqldb"
)

// CopyName is the last good copy's name in the data folder.
const CopyName = "last-good.db"

// Folder is a [guard.Place].
type Folder string

func (f Folder) path(role guard.Role) string {
	if role == guard.Copy {
		return filepath.Join(string(f), CopyName)
	}
	return filepath.Join(string(f), FileName)
}

// mainWasEmptied reports whether the main file has lost everything. To SQLite an empty
// file is a new database, but a new one has no copy yet.
func (f Folder) mainWasEmptied() bool {
	if _, err := os.Stat(f.path(guard.Copy)); err != nil {
		return false
	}
	file, err := os.Stat(f.path(guard.Main))
	return err == nil && file.Size() == 0
}

// Open implements [guard.Place].
func (f Folder) Open(role guard.Role) (store.Store, error) {
	if role == guard.Main && f.mainWasEmptied() {
		return nil, store.DamagedBy(msg.Error("store.file-empty", "{path} is empty", f.path(role)))
	}
	opened, err := openFile(f.path(role))
	if err != nil {
		return nil, err
	}
	return opened, nil
}

// Damaged implements [guard.Place].
func (Folder) Damaged(err error) bool { return errors.Is(err, store.ErrDamaged) || sqldb.Damaged(err) }

// SetAside implements [guard.Place].
func (f Folder) SetAside(role guard.Role) (where string, err error) {
	path := f.path(role)
	aside := path + ".damaged-" + time.Now().Format("20060102-150405.000")
	// The logs go first, so that a kill cannot leave one to be taken for a new file's.
	for _, suffix := range []string{"-journal", "-wal", "-shm", ""} {
		err := os.Rename(path+suffix, aside+suffix)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return filepath.Base(aside), nil
}
