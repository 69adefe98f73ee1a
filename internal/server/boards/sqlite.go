package boards

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"pocketarcade/internal/store/sqldb"
)

func openSQLite(path string) (*database, error) {
	writer, err := sqldb.OpenSQLite(path)
	if err != nil {
		return nil, err
	}
	readers, err := sqldb.OpenSQLite(path)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readerCount := 2 * runtime.GOMAXPROCS(0)
	readers.SetMaxOpenConns(readerCount)
	readers.SetMaxIdleConns(readerCount)

	schema := sqldb.SQLiteSchema(migrations)
	schema.Folder = "migrations/sqlite"
	if sqldb.IsLocal(filepath.Dir(path)) {
		schema.Prepare = sqldb.UseWAL
	}
	return &database{
		name:        path,
		writer:      writer,
		readers:     readers,
		schema:      schema,
		rowsQuery:   listedRows,
		sizeQuery:   `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`,
		tablesQuery: `SELECT name FROM sqlite_schema WHERE type = 'table'`,
	}, nil
}

// closeIdleReaders lets SQLite find that a file has become writable again. All of a process's connections
// share one handle on the write-ahead log's index, and it stays read-only until every one of them is closed.
func (d *database) closeIdleReaders() {
	d.readers.SetMaxIdleConns(0)
	d.readers.SetMaxIdleConns(d.readers.Stats().MaxOpenConnections)
}

// makePrivate keeps a database, which holds kept players' secrets, from the computer's other users. SQLite gives
// its other files the same mode. A file that is not open to everyone has the mode that its owner chose.
func makePrivate(path string) {
	for _, file := range []string{path, path + "-wal", path + "-shm"} {
		info, err := os.Stat(file)
		if err == nil && info.Mode().Perm()&0o007 != 0 {
			_ = os.Chmod(file, info.Mode().Perm()&0o700) // Some file systems have no modes.
		}
	}
}
