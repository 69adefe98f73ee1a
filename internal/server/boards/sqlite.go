package boards

import (
	"context"
	"database/sql"
	"errors"
	"runtime"
	"strings"

	"pocketarcade/internal/store/sqldb"
)

func openSQLite(d *database, path string) (err error) {
	d.name, d.schema, d.dialect = path, sqldb.SQLiteSchema(migrations), strings.NewReplacer()
	d.begin, d.send = `BEGIN IMMEDIATE`, sendInTurn
	if d.writer, err = sqldb.OpenSQLite(path); err != nil {
		return err
	}
	if d.readers, err = sqldb.OpenSQLite(path); err != nil {
		return errors.Join(err, d.writer.Close())
	}
	d.readers.SetMaxOpenConns(2 * runtime.GOMAXPROCS(0))
	d.readers.SetMaxIdleConns(2 * runtime.GOMAXPROCS(0))
	return nil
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
