package boards

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"runtime"
	"strings"

	"pocketarcade/internal/store/sqldb"
)

func openSQLite(d *database, path string) (err error) {
	d.name = path
	d.dialect = strings.NewReplacer()
	d.begin = `BEGIN IMMEDIATE`
	d.send = sendInTurn
	d.writer, err = sqldb.OpenSQLite(path)
	if err != nil {
		return err
	}
	d.readers, err = sqldb.OpenSQLite(path)
	if err != nil {
		return errors.Join(err, d.writer.Close())
	}
	d.readers.SetMaxOpenConns(2 * runtime.GOMAXPROCS(0))
	d.readers.SetMaxIdleConns(2 * runtime.GOMAXPROCS(0))
	d.schema = sqldb.SQLiteSchema(migrations)
	if sqldb.IsLocal(filepath.Dir(path)) {
		d.schema.Prepare = sqldb.UseWAL
	}
	return nil
}

// closeIdleReaders lets SQLite find that a file has become writable. A process's
// connections share one handle on the WAL's index, which lasts until all are closed.
func (d *database) closeIdleReaders() {
	d.readers.SetMaxIdleConns(0)
	d.readers.SetMaxIdleConns(d.readers.Stats().MaxOpenConnections)
}

func sendInTurn(ctx context.Context, connection *sql.Conn, statements []statement) (err error) {
	for _, s := range statements {
		if s.fields == nil {
			_, err = connection.ExecContext(ctx, s.text, s.args...)
		} else {
			err = s.scanAndClose(connection.QueryContext(ctx, s.text, s.args...))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
