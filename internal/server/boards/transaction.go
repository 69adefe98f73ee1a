package boards

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"pocketarcade/internal/store/sqldb"
)

// write runs do in a transaction, as the only writer among all processes. With one writer at a time, what do
// reads stays true until it commits, ids rise in the order of commits, and no two transactions deadlock.
func (d *database) write(ctx context.Context, do func(*sql.Tx) error) error {
	return d.writeWithOwnLock(ctx, func(tx *sql.Tx) error {
		if d.writeLock != "" {
			if err := exec(ctx, tx, d.writeLock); err != nil {
				return err
			}
		}
		return do(tx)
	})
}

// writeWithOwnLock is write for a transaction whose first statement updates the server table. That takes the same
// lock, and saves a round trip.
func (d *database) writeWithOwnLock(ctx context.Context, do func(*sql.Tx) error) error {
	err := sqldb.Transact(ctx, d.writer, nil, do)
	if err != nil && !isRefusal(err) {
		d.writeFailed.Store(true)
	}
	if errors.Is(err, sqldb.ErrReadOnly) {
		d.closeIdleReaders()
	}
	return err
}

// isRefusal reports whether a write failed by the server's rules, with nothing wrong in the database.
func isRefusal(err error) bool {
	refusals := []error{ErrNotFound, ErrNotOwner, ErrStale, ErrFull, ErrClosed, ErrNameLocked, ErrTermTaken}
	return slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) })
}

// writeOne runs one statement in a transaction of its own.
func (d *database) writeOne(ctx context.Context, statement string, args ...any) error {
	return d.write(ctx, func(tx *sql.Tx) error {
		return exec(ctx, tx, statement, args...)
	})
}

func exec(ctx context.Context, tx *sql.Tx, statement string, args ...any) error {
	_, err := tx.ExecContext(ctx, statement, args...)
	return err
}

// updateOne runs a statement that is meant to change a row, and returns ErrNotFound if it changes none.
func updateOne(ctx context.Context, tx *sql.Tx, statement string, args ...any) error {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err != nil {
		return err
	}
	if changed == 0 {
		return ErrNotFound
	}
	return nil
}
