package sqldb

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
)

// Snapshot copies a SQLite database to a new file, as of one moment. It writes
// nothing to the source, which may be in use or in a read-only folder.
func Snapshot(ctx context.Context, source, destination string) error {
	idle, err := isIdleWAL(source)
	if err != nil {
		return err
	}
	if idle {
		// SQLite would have to make files beside it, even to read it.
		return copyWithLog(source, destination)
	}
	db, err := connect(source, "mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", destination)
	return Explain(err)
}

// isIdleWAL reports whether a database is in WAL mode with no program using it,
// which would have a -shm file.
func isIdleWAL(path string) (bool, error) {
	// The header's write version is 2 for WAL.
	const (
		versionOffset = 18
		walVersion    = 2
	)
	_, err := os.Stat(path + "-shm")
	if err == nil {
		return false, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	var version [1]byte
	_, err = file.ReadAt(version[:], versionOffset)
	if err != nil && !errors.Is(err, io.EOF) {
		return false, err
	}
	return version[0] == walVersion, nil
}

func copyWithLog(source, destination string) error {
	if err := copyFile(source, destination); err != nil {
		return err
	}
	err := copyFile(source+"-wal", destination+"-wal")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func copyFile(source, destination string) error {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.Create(destination)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}
