package boards

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"pocketarcade/internal/store/sqldb"
)

var tables = []string{"server", "players", "tokens", "scores", "bests", "tallies", "terms"}

// CopyTo fills boards that have no player with everything in these, as of one
// moment. Either may be SQLite or PostgreSQL, and these may be in use.
func (b *Boards) CopyTo(ctx context.Context, to *Boards) error {
	return sqldb.Transact(ctx, b.readers, &sql.TxOptions{ReadOnly: true, Isolation: b.snapshot}, func(from *sql.Tx) error {
		return to.write(ctx, func(tx *transaction) error {
			if players, err := sqldb.Value[int](ctx, tx, `SELECT count(*) FROM players`); err != nil || players > 0 {
				return errors.Join(err, fmt.Errorf("%s has players already; use an empty database", to.name))
			}
			for _, table := range tables {
				if err := copyTable(from, tx, table); err != nil {
					return fmt.Errorf("cannot copy the %s: %w", table, err)
				}
			}
			return nil
		})
	})
}

func copyTable(from *sql.Tx, to *transaction, table string) error {
	if err := to.exec(`DELETE FROM ` + table); err != nil {
		return err
	}
	rows, err := from.QueryContext(to.ctx, `SELECT * FROM `+table)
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
	insert, err := to.inner.PrepareContext(to.ctx, `INSERT INTO `+table+` VALUES (`+strings.Join(marks, ", ")+`)`)
	if err != nil {
		return err
	}
	defer insert.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		if _, err := insert.ExecContext(to.ctx, values...); err != nil {
			return err
		}
	}
	return rows.Err()
}
