package boards

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"pocketarcade/internal/store/sqldb"
)

// database runs statements that are written in SQLite's dialect. As a
// [reader] it reads outside any transaction.
type database struct {
	name            string // with no password
	writer, readers *sql.DB
	schema          sqldb.Schema
	dialect         *strings.Replacer
	// begin starts a transaction that writes, and send runs its statements.
	begin string
	send  func(context.Context, *sql.Conn, []statement) error
	// snapshot is the isolation at which a transaction sees one moment.
	snapshot sql.IsolationLevel
	prepared sync.Map // of *sql.Stmt, by text
	// writeFailed is set until a health check has tried a large write.
	writeFailed atomic.Bool
}

// Close ends its connections.
func (d *database) Close() error { return errors.Join(d.readers.Close(), d.writer.Close()) }

type statement struct {
	text string
	args []any
	// fields, if it gives rows, says where the columns of the next one go.
	fields func() []any
}

// into returns a query that adds its rows to a list.
func into[T any](list *[]T, text string, fields func(*T) []any, args ...any) statement {
	return statement{text, args, func() []any {
		*list = append(*list, *new(T))
		return fields(&(*list)[len(*list)-1])
	}}
}

// result is what database/sql and pgx both return.
type result interface {
	Next() bool
	Scan(...any) error
	Err() error
}

func (s statement) scan(r result) error {
	for r.Next() {
		if err := r.Scan(s.fields()...); err != nil {
			return err
		}
	}
	return r.Err()
}

func (s statement) scanAndClose(r *sql.Rows, err error) error {
	if err != nil {
		return err
	}
	defer r.Close()
	return s.scan(r)
}

// reader is a database or a transaction.
type reader interface {
	read(context.Context, statement) error
}

func (d *database) read(ctx context.Context, s statement) error {
	prepared, found := d.prepared.Load(s.text)
	if !found {
		made, err := d.readers.PrepareContext(ctx, d.dialect.Replace(s.text))
		if err != nil {
			return sqldb.Explain(err)
		}
		if prepared, found = d.prepared.LoadOrStore(s.text, made); found {
			_ = made.Close()
		}
	}
	return sqldb.Explain(s.scanAndClose(prepared.(*sql.Stmt).QueryContext(ctx, s.args...)))
}

func collect[T any](ctx context.Context, from reader, text string, fields func(*T) []any, args ...any) (list []T, err error) {
	err = from.read(ctx, into(&list, text, fields, args...))
	return list, err
}

// first returns a query's first row, or ErrNotFound.
func first[T any](ctx context.Context, from reader, text string, fields func(*T) []any, args ...any) (row T, err error) {
	list, err := collect(ctx, from, text, fields, args...)
	switch {
	case err != nil:
		return row, err
	case len(list) == 0:
		return row, ErrNotFound
	}
	return list[0], nil
}

func value[T any](ctx context.Context, from reader, text string, args ...any) (T, error) {
	return first(ctx, from, text, column[T], args...)
}

func column[T any](only *T) []any { return []any{only} }

// flag is a bool that is stored as 0 or 1.
type flag bool

func (f flag) Value() (driver.Value, error) {
	if f {
		return int64(1), nil
	}
	return int64(0), nil
}

func (f *flag) Scan(stored any) error {
	*f = stored != int64(0)
	return nil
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
