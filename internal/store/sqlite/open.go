// Package sqlite keeps a device's data in one SQLite file.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"path/filepath"

	"pocketarcade/internal/store/sqldb"
)

// FileName is the database's name in the data folder.
const FileName = "arcade.db"

//go:embed migrations/*.sql
var migrations embed.FS

// Store is a [store.Store]. Several processes may have one folder open.
type Store struct{ db *sql.DB }

// Open opens the database in a folder, making and migrating it as needed.
func Open(folder string) (*Store, error) { return openFile(filepath.Join(folder, FileName)) }

func openFile(path string) (*Store, error) {
	db, err := sqldb.OpenSQLite(path)
	if err != nil {
		return nil, err
	}
	if err := sqldb.SQLiteSchema(migrations).Migrate(context.Background(), db); err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Store{db}, nil
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }
