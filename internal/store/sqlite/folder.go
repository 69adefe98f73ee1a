package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"pocketarcade/internal/store"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/sqldb"
)

// CopyName is the last good copy's name in the data folder.
const CopyName = "last-good.db"

// Folder is a [guard.Place].
type Folder string

func (f Folder) path(role guard.Role) string {
	return filepath.Join(string(f), [...]string{guard.Main: FileName, guard.Copy: CopyName}[role])
}

// Open implements [guard.Place].
func (f Folder) Open(role guard.Role) (store.Store, error) {
	// To SQLite an empty file is a new database, but the copy is made second.
	if _, err := os.Stat(f.path(guard.Copy)); err == nil && role == guard.Main {
		if file, err := os.Stat(f.path(role)); err == nil && file.Size() == 0 {
			return nil, fmt.Errorf("%w: %s is empty", store.ErrDamaged, f.path(role))
		}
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
		if err := os.Rename(path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return filepath.Base(aside), nil
}
