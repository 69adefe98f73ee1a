package boards

import (
	"context"
	"database/sql"
	"database/sql/driver"

	"pocketarcade/internal/store/sqldb"
)

// querier is the database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// queryAll returns a query's rows. fields gives a pointer into a T for each column, in order.
func queryAll[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, sqldb.Explain(err)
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
	return all, sqldb.Explain(rows.Err())
}

// queryOne returns a query's first row, or ErrNotFound.
func queryOne[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) (T, error) {
	var none T
	all, err := queryAll(ctx, q, fields, query, args...)
	if err != nil {
		return none, err
	}
	if len(all) == 0 {
		return none, ErrNotFound
	}
	return all[0], nil
}

// queryColumn is [queryAll] for a query of one column.
func queryColumn[T any](ctx context.Context, q querier, query string, args ...any) ([]T, error) {
	return queryAll(ctx, q, onlyField[T], query, args...)
}

// queryValue is [queryOne] for a query of one column.
func queryValue[T any](ctx context.Context, q querier, query string, args ...any) (T, error) {
	return queryOne(ctx, q, onlyField[T], query, args...)
}

func onlyField[T any](value *T) []any { return []any{value} }

// intBool is a bool that is stored as 0 or 1.
type intBool bool

func (b intBool) number() int64 {
	if b {
		return 1
	}
	return 0
}

func (b intBool) Value() (driver.Value, error) { return b.number(), nil }

func (b *intBool) Scan(stored any) error {
	*b = stored != int64(0)
	return nil
}
