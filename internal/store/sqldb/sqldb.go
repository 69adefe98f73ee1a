// Package sqldb is what a device's database and a server's have in common.
package sqldb

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
)

// Querier is a database or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Transact commits what do wrote, unless it fails. Its errors have been through
// [Explain].
func Transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, do func(*sql.Tx) error) error {
	connection, err := db.Conn(ctx)
	if err != nil {
		return Explain(err)
	}
	defer connection.Close()
	err = Explain(transactOn(ctx, connection, options, do))
	if errors.Is(err, ErrReadOnly) {
		// SQLite opens for reading a file that it cannot write, and never asks again.
		Discard(connection)
	}
	return err
}

func transactOn(ctx context.Context, connection *sql.Conn, options *sql.TxOptions, do func(*sql.Tx) error) error {
	tx, err := connection.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // This does nothing after a commit.
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Discard closes a connection for good, so that its pool makes a new one.
func Discard(connection *sql.Conn) {
	_ = connection.Raw(func(any) error { return driver.ErrBadConn })
}

// Value reads a query of one row and one column.
func Value[T any](ctx context.Context, q Querier, query string) (value T, err error) {
	err = q.QueryRowContext(ctx, query).Scan(&value)
	return value, err
}
