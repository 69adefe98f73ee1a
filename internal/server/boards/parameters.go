package boards

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// rowsPerStatement keeps a statement well within both databases' limits on parameters.
const rowsPerStatement = 64

// parameters collects the arguments of a statement whose length varies, and numbers their placeholders.
type parameters []any

// add returns the placeholder for a value, such as "$3".
func (p *parameters) add(value any) string {
	*p = append(*p, value)
	return "$" + strconv.Itoa(len(*p))
}

// addList returns the placeholders for some values, such as "($3, $4)". There must be at least one.
func (p *parameters) addList(values []any) string {
	placeholders := make([]string, len(values))
	for i, value := range values {
		placeholders[i] = p.add(value)
	}
	return "(" + strings.Join(placeholders, ", ") + ")"
}

// addRows returns what follows VALUES, such as "($1, $2), ($3, $4)". There must be at least one row.
func (p *parameters) addRows(rows [][]any) string {
	lists := make([]string, len(rows))
	for i, row := range rows {
		lists[i] = p.addList(row)
	}
	return strings.Join(lists, ", ")
}

// insertRows runs an INSERT for any number of rows. The statement has "VALUES %s" where they go.
func insertRows(ctx context.Context, tx *sql.Tx, statement string, rows [][]any) error {
	for chunk := range slices.Chunk(rows, rowsPerStatement) {
		var args parameters
		values := args.addRows(chunk)
		if err := exec(ctx, tx, fmt.Sprintf(statement, values), args...); err != nil {
			return err
		}
	}
	return nil
}
