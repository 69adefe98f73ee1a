// Package sqldb is what a device's database and a server's have in common.
package sqldb

import (
	"context"
	"database/sql"
)

// Querier is a database or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Transact commits what do wrote, unless it fails.
func Transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, do func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // which does nothing after a commit
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Value reads a query of one row and one column.
func Value[T any](ctx context.Context, q Querier, query string) (value T, err error) {
	err = q.QueryRowContext(ctx, query).Scan(&value)
	return value, err
}
