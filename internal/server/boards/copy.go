package boards

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"pocketarcade/internal/store/sqldb"
)

var tables = []string{"server", "players", "tokens", "scores", "bests", "tallies", "terms", "barred", "deleted_runs"}

// CopyTo fills boards that have no player with everything in these, as of one
// moment. Either may be SQLite or PostgreSQL, and these may be in use.
func (b *Boards) CopyTo(ctx context.Context, to *Boards) error {
	return sqldb.Transact(ctx, b.readers, &sql.TxOptions{ReadOnly: true, Isolation: b.snapshot}, func(from *sql.Tx) error {
		return to.write(ctx, func(tx *transaction) error {
			if players, err := value[int](ctx, tx, `SELECT count(*) FROM players`); err != nil {
				return err
			} else if players > 0 {
				return fmt.Errorf("%s has players already; use an empty database", to.name)
			}
			for _, table := range tables {
				if err := copyTable(ctx, from, tx, table); err != nil {
					return fmt.Errorf("cannot copy the %s: %w", table, err)
				}
			}
			return nil
		})
	})
}

func copyTable(ctx context.Context, from *sql.Tx, to *transaction, table string) error {
	const rowsAtOnce = 200
	to.exec(`DELETE FROM ` + table)
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	values, fields, marks := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
	for i := range columns {
		fields[i], marks[i] = &values[i], fmt.Sprint("$", i+1)
	}
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		to.exec(`INSERT INTO `+table+` VALUES (`+strings.Join(marks, ", ")+`)`, slices.Clone(values)...)
		if len(to.queued) >= rowsAtOnce {
			if err := to.flush(ctx); err != nil {
				return err
			}
		}
	}
	return rows.Err()
}
