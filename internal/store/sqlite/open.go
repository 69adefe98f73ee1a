// Package sqlite keeps a device's data in one SQLite file.
package sqlite

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"pocketarcade/internal/store"
)

// FileName is the database's name in the data folder.
const FileName = "arcade.db"

// A released migration never changes. The database's user_version counts those
// that it has had.
//
//go:embed migrations/*.sql
var migrations embed.FS

// Store is a [store.Store]. Several processes may have one folder open.
type Store struct{ db *sql.DB }

// Open opens the database in a folder, making and migrating it as needed.
func Open(folder string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	// Profiles' secrets are kept here.
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)",
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	s := &Store{db}
	if err := s.prepare(); err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

func (s *Store) prepare() error {
	pending, err := pendingMigrations(s.db)
	if err != nil || len(pending) == 0 {
		return err
	}
	if err := s.useWAL(); err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		// Asked again under the write lock: another window may have got here first.
		pending, err := pendingMigrations(tx)
		if err != nil {
			return err
		}
		for _, script := range pending {
			if _, err := tx.Exec(script); err != nil {
				return fmt.Errorf("cannot upgrade the database: %w", err)
			}
		}
		return nil
	})
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

func pendingMigrations(q querier) ([]string, error) {
	var version int
	if err := q.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return nil, err
	}
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	if version > len(names) {
		return nil, store.ErrNewer
	}
	var scripts []string
	for i := max(version, 0); i < len(names); i++ {
		script, err := migrations.ReadFile(names[i])
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, fmt.Sprintf("%s\nPRAGMA user_version = %d;", script, i+1))
	}
	return scripts, nil
}

// useWAL retries, because SQLite does not wait for the lock that this needs.
func (s *Store) useWAL() error {
	for tries := 0; ; tries++ {
		_, err := s.db.Exec("PRAGMA journal_mode = WAL")
		if failure, ok := errors.AsType[*driver.Error](err); !ok || failure.Code()&0xff != codes.SQLITE_BUSY || tries == 250 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}
