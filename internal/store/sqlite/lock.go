package sqlite

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"pocketarcade/internal/msg"
)

const (
	lockName = "arcade.lock"
	// lockPatience leaves another process time to restore a large database.
	lockPatience = 30 * time.Second
	lockInterval = 2 * time.Millisecond
)

// Lock implements [guard.Place]. The system releases the lock if its process dies.
func (f Folder) Lock() (unlock func(), err error) {
	// Only the owner may look inside: profiles' secrets are kept there.
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, msg.Error("store.folder-unmade", "cannot make the data folder: {reason}", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(string(f), lockName))
	_, err = lock.TryLockContext(ctx, lockInterval)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, msg.Error("store.folder-busy", "another arcade is keeping {folder} busy", string(f))
	}
	if err != nil {
		return nil, msg.Error("store.folder-unusable", "cannot use the data folder: {reason}", err)
	}
	return func() { _ = lock.Close() }, nil
}

// Visit implements [guard.Place]. A file must not be renamed in the middle of a
// transaction, so a visit takes the same lock as a repair.
func (f Folder) Visit() (leave func(), err error) { return f.Lock() }
