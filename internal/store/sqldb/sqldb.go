// Package sqldb is what a device's database and a server's have in common.
package sqldb

import (
	"context"
	"database/sql"
)

// Querier is a database or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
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

// Collect reads every row of a query. fields says where each column goes.
func Collect[T any](ctx context.Context, q Querier, query string, fields func(*T) []any, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// First reads a query's first row, or returns [sql.ErrNoRows].
func First[T any](ctx context.Context, q Querier, query string, fields func(*T) []any, args ...any) (first T, err error) {
	all, err := Collect(ctx, q, query, fields, args...)
	switch {
	case err != nil:
		return first, err
	case len(all) == 0:
		return first, sql.ErrNoRows
	}
	return all[0], nil
}

// Value reads a query of one row and one column.
func Value[T any](ctx context.Context, q Querier, query string, args ...any) (T, error) {
	return First(ctx, q, query, func(value *T) []any { return []any{value} }, args...)
}
