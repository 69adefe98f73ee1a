package sqldb

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"pocketarcade/internal/msg"
)

// durable makes a commit survive a loss of power. On macOS only fullfsync gets past
// the drive's cache. EXTRA covers a connection that deletes its journal to commit.
const durable = "_pragma=synchronous(EXTRA)&_pragma=fullfsync(1)&_pragma=checkpoint_fullfsync(1)"

// OpenSQLite opens a file with durable commits and one connection, making its
// folder if need be. Several processes may have it open.
func OpenSQLite(path string) (*sql.DB, error) {
	// Only the owner may look inside: profiles' secrets are kept there.
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, msg.Error("store.folder-unmade", "cannot make the data folder: {reason}", err)
	}
	return connect(path, "_txlock=immediate&"+durable)
}

func connect(path, parameters string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(5000)&" + parameters,
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// SQLiteSchema reads migrations/*.sql, keeps its version in user_version, and prepares the database with
// [UseRollbackJournal].
func SQLiteSchema(files fs.FS) Schema {
	return Schema{
		Files:   files,
		Folder:  "migrations",
		Prepare: UseRollbackJournal,
		Version: func(ctx context.Context, q Querier) (int, error) {
			return Value[int](ctx, q, "PRAGMA user_version")
		},
		Script: func(migration string, version int) string {
			return fmt.Sprintf("%s\nPRAGMA user_version = %d;", migration, version)
		},
	}
}
