package boards

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"sync"

	"pocketarcade/internal/store/sqldb"
)

// database runs statements that are written in SQLite's dialect. As a
// [sqldb.Querier] it reads outside any transaction.
type database struct {
	name            string // with no password
	writer, readers *sql.DB
	schema          sqldb.Schema
	dialect         *strings.Replacer
	// snapshot is the isolation at which a transaction sees one moment.
	snapshot sql.IsolationLevel
	prepared sync.Map // of *sql.Stmt, by query
}

// Close ends its connections.
func (d *database) Close() error { return errors.Join(d.readers.Close(), d.writer.Close()) }

func (d *database) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, found := d.prepared.Load(query)
	if !found {
		made, err := d.readers.PrepareContext(ctx, d.dialect.Replace(query))
		if err != nil {
			return nil, err
		}
		if statement, found = d.prepared.LoadOrStore(query, made); found {
			_ = made.Close()
		}
	}
	return statement.(*sql.Stmt).QueryContext(ctx, args...)
}

// write runs do as the only writer, among all processes. With one writer at a
// time, ids rise in the order of commits and no two transactions deadlock.
func (d *database) write(ctx context.Context, do func(*transaction) error) error {
	return d.writeTakingIDs(ctx, 0, func(tx *transaction, _ int64) error { return do(tx) })
}

// writeTakingIDs is write, with some consecutive score ids set aside.
func (d *database) writeTakingIDs(ctx context.Context, count int, do func(tx *transaction, firstID int64) error) error {
	return sqldb.Transact(ctx, d.writer, nil, func(inner *sql.Tx) error {
		tx := &transaction{ctx, inner, d.dialect}
		last, err := sqldb.Value[int64](ctx, tx, `UPDATE server SET last_score = last_score + $1 RETURNING last_score`, count)
		if err != nil {
			return err
		}
		return do(tx, last-int64(count)+1)
	})
}

type transaction struct {
	ctx     context.Context
	inner   *sql.Tx
	dialect *strings.Replacer
}

func (tx *transaction) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return tx.inner.QueryContext(ctx, tx.dialect.Replace(query), args...)
}

func (tx *transaction) exec(statement string, args ...any) error {
	_, err := tx.inner.ExecContext(tx.ctx, tx.dialect.Replace(statement), args...)
	return err
}

// execRows runs a statement on some rows, if there are any.
func (tx *transaction) execRows(statement string, r rows) error {
	if len(r) == 0 {
		return nil
	}
	return tx.exec(statement, r.json())
}

// rows is a table of strings and integers to be given as one parameter, so that
// a batch of any size is one statement. SQL reads it with json_each, in which
// value->>0 is a row's first column.
type rows [][]any

func (r *rows) add(columns ...any) { *r = append(*r, columns) }

func (r rows) json() string {
	if len(r) == 0 {
		return "[]"
	}
	text, _ := json.Marshal(r) // strings and integers always marshal
	return string(text)
}
