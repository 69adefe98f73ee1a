package boards

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"

	"pocketarcade/internal/store/sqldb"
)

// database is the connections to SQLite or PostgreSQL, with the few things in which the two differ.
type database struct {
	// name is for messages, and has no password in it.
	name string
	// writer has a single connection, and readers has several.
	writer  *sql.DB
	readers *sql.DB
	schema  sqldb.Schema
	// writeLock is a statement that keeps other processes from writing until the transaction ends.
	// SQLite needs none, because beginning a transaction does that.
	writeLock string
	// sizeQuery gives how many bytes the tables take, and tablesQuery gives their names.
	sizeQuery, tablesQuery string
	rowsQuery              rowsQuery
	// snapshot is the isolation level at which a transaction sees a single moment.
	snapshot sql.IsolationLevel

	// prepared has a *sql.Stmt for the text of each query that the readers have run.
	prepared sync.Map
	// writeFailed tells the next health check to try a large write.
	writeFailed atomic.Bool
}

// Close ends its connections.
func (d *database) Close() error { return errors.Join(d.readers.Close(), d.writer.Close()) }

// QueryContext reads outside any transaction. It prepares each text once, because SQLite takes longer to
// parse these queries than to run them.
func (d *database) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := d.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (d *database) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := d.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := d.readers.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	known, preparedMeanwhile := d.prepared.LoadOrStore(query, statement)
	if preparedMeanwhile {
		_ = statement.Close()
	}
	return known.(*sql.Stmt), nil
}
