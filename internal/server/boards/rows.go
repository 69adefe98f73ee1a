package boards

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// rowsQuery returns a query whose result is some rows, and its arguments. There must be at least one row. Each
// column must hold only int64, only string or only []byte.
type rowsQuery func(rows [][]any) (query string, args []any)

// listedRows is SQLite's [rowsQuery]. It has a parameter for each value.
func listedRows(rows [][]any) (query string, args []any) {
	row := "(?" + strings.Repeat(", ?", len(rows[0])-1) + ")"
	return "VALUES " + row + strings.Repeat(", "+row, len(rows)-1), slices.Concat(rows...)
}

// unnestedRows is PostgreSQL's [rowsQuery]. It has an array for each column, so its text is the same for any number
// of rows. PostgreSQL then plans a statement once, where it would plan it again for each size of batch.
func unnestedRows(rows [][]any) (query string, args []any) {
	var arrays []string
	var columns parameters
	for i, value := range rows[0] {
		var array string
		switch value.(type) {
		case int64:
			array = columns.add(columnOf[int64](rows, i)) + "::bigint[]"
		case string:
			array = columns.add(columnOf[string](rows, i)) + "::text[]"
		default:
			array = columns.add(columnOf[[]byte](rows, i)) + "::bytea[]"
		}
		// The subquery hides the array's length, which would tempt PostgreSQL to make a new plan each time.
		arrays = append(arrays, "(SELECT "+array+")")
	}
	return "SELECT * FROM unnest(" + strings.Join(arrays, ", ") + ")", columns
}

func columnOf[T any](rows [][]any, index int) []T {
	column := make([]T, len(rows))
	for i, row := range rows {
		column[i] = row[index].(T)
	}
	return column
}

// withRows puts a [rowsQuery] in place of the %s in a statement that has no other parameter.
//
// To look something up for each row, use a subquery in place of a join. That always seeks by the key, whereas the
// plan for a join may be to read a whole table, if that was small when the plan was made.
func (d *database) withRows(statement string, rows [][]any) (string, []any) {
	query, args := d.rowsQuery(rows)
	return fmt.Sprintf(statement, query), args
}

// execRows runs a statement of the kind that [database.withRows] takes, for any number of rows.
func (d *database) execRows(ctx context.Context, tx *sql.Tx, statement string, rows [][]any) error {
	const rowsAtOnce = 256
	for chunk := range slices.Chunk(rows, rowsAtOnce) {
		text, args := d.withRows(statement, chunk)
		if err := exec(ctx, tx, text, args...); err != nil {
			return err
		}
	}
	return nil
}
