// Package sqlite keeps a device's data in one SQLite file.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"path/filepath"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqldb"
)

// FileName is the database's name in the data folder.
const FileName = "arcade.db"

//go:embed migrations/*.sql
var migrations embed.FS

// schemaVersion counts the migrations.
const schemaVersion = 2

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
		return nil, msg.Error("store.file-unusable", "{path}: {reason}", path, err)
	}
	// The file is open only during a transaction, so that another process can replace
	// a damaged one, and this process goes on with the new one.
	db.SetMaxIdleConns(0)
	return &Store{db}, nil
}

// transact first makes sure that the file has not been emptied or upgraded since it
// was opened.
func (s *Store) transact(options *sql.TxOptions, do func(*sql.Tx) error) error {
	ctx := context.Background()
	return sqldb.Transact(ctx, s.db, options, func(tx *sql.Tx) error {
		version, err := sqldb.Value[int](ctx, tx, "PRAGMA user_version")
		switch {
		case err != nil:
			return err
		case version > schemaVersion:
			return store.ErrNewer
		case version < schemaVersion:
			return store.DamagedBy(msg.Error("store.file-replaced", "its file has been removed or replaced"))
		}
		return do(tx)
	})
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }
