package sqldb

import (
	"context"
	"database/sql"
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
)

// OpenSQLite opens a file with durable commits and one connection, making its
// folder if need be. Several processes may have it open.
func OpenSQLite(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// Only the owner may look inside: profiles' secrets are kept there.
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)",
	}
	db, err := sql.Open("sqlite", address.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// SQLiteSchema counts migrations in user_version.
func SQLiteSchema(files fs.FS) Schema {
	return Schema{
		Files: files, Prepare: useWAL,
		Version: func(ctx context.Context, q Querier) (int, error) { return Value[int](ctx, q, "PRAGMA user_version") },
		Script: func(migration string, version int) string {
			return fmt.Sprintf("%s\nPRAGMA user_version = %d;", migration, version)
		},
	}
}

// useWAL retries, because SQLite does not wait for the lock that this needs.
func useWAL(ctx context.Context, db *sql.DB) error {
	for tries := 0; ; tries++ {
		_, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		if sqliteCode(err) != codes.SQLITE_BUSY || tries == 250 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & 0xff
	}
	return codes.SQLITE_OK
}

// Damaged tells a file that is corrupt from one that is busy, full or unreadable.
func Damaged(err error) bool {
	code := sqliteCode(err)
	return code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB
}
