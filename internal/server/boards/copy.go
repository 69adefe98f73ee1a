package boards

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"pocketarcade/internal/store/sqldb"
)

// copiedTables is every table that holds something worth keeping. The owner's keys are left out, so that
// loading a backup cannot undo a signing out.
var copiedTables = []string{
	"server",
	"players",
	"tokens",
	"scores",
	"bests",
	"tallies",
	"terms",
	"barred",
	"deleted_runs",
	"kept_players",
	"kept_items",
	"rooms",
	"room_seats",
	"room_runs",
	"room_lists",
	"room_changes",
	"room_instances",
}

// CopyTo copies everything, as of one moment, to a database that has no player. Either may be SQLite or
// PostgreSQL, and the source may be in use.
func (b *Boards) CopyTo(ctx context.Context, destination *Boards) error {
	oneMoment := &sql.TxOptions{ReadOnly: true, Isolation: b.snapshot}
	return sqldb.Transact(ctx, b.readers, oneMoment, func(from *sql.Tx) error {
		return destination.write(ctx, func(to *sql.Tx) error {
			players, err := queryValue[int](ctx, to, `SELECT count(*) FROM players`)
			if err != nil {
				return err
			}
			if players > 0 {
				return fmt.Errorf("%s has players already; use an empty database", destination.name)
			}
			// A database that is about to be upgraded lacks the newer tables.
			present, err := queryColumn[string](ctx, from, b.tablesQuery)
			if err != nil {
				return err
			}
			for _, table := range copiedTables {
				if !slices.Contains(present, table) {
					continue
				}
				if err := copyTable(ctx, from, to, table); err != nil {
					return fmt.Errorf("cannot copy the %s: %w", table, err)
				}
			}
			if !slices.Contains(present, "kept_players") {
				return nil
			}
			return destination.markLostRevisions(ctx, to)
		})
	})
}

func copyTable(ctx context.Context, from, to *sql.Tx, table string) error {
	if err := exec(ctx, to, `DELETE FROM `+table); err != nil {
		return err
	}
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	insert := `INSERT INTO ` + table + ` (` + strings.Join(columns, ", ") + `) VALUES %s`

	var pending [][]any
	for rows.Next() {
		row, err := scanAnyRow(rows, len(columns))
		if err != nil {
			return err
		}
		pending = append(pending, row)
		if len(pending) == rowsPerStatement {
			if err := insertRows(ctx, to, insert, pending); err != nil {
				return err
			}
			pending = nil
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	return insertRows(ctx, to, insert, pending)
}

func scanAnyRow(rows *sql.Rows, columns int) ([]any, error) {
	values := make([]any, columns)
	pointers := make([]any, columns)
	for i := range values {
		pointers[i] = &values[i]
	}
	err := rows.Scan(pointers...)
	return values, err
}
