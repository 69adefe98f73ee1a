package boards

import (
	"context"
	"database/sql"
	"errors"

	"pocketarcade/internal/store/sqldb"
)

// transaction holds statements back until a result is needed, so that they reach
// PostgreSQL in one round trip. Their errors come from that read, or the commit.
type transaction struct {
	*database
	connection *sql.Conn
	queued     []statement
}

// write runs do as the only writer, among all processes. With one writer at a
// time, ids rise in the order of commits and no two transactions deadlock.
func (d *database) write(ctx context.Context, do func(*transaction) error) error {
	connection, err := d.writer.Conn(ctx)
	if err != nil {
		d.writeFailed.Store(true)
		return sqldb.Explain(err)
	}
	defer connection.Close()
	tx := &transaction{database: d, connection: connection}
	tx.exec(d.begin)
	tx.exec(`UPDATE server SET last_score = last_score`)
	err = do(tx)
	if err == nil {
		tx.exec(`COMMIT`)
		err = tx.flush(ctx)
	}
	if err != nil {
		tx.abandon(ctx, err)
	}
	return err
}

// abandon rolls back, and leaves the next write a connection that can work.
func (tx *transaction) abandon(ctx context.Context, cause error) {
	if errors.Is(cause, sqldb.ErrReadOnly) {
		sqldb.Discard(tx.connection)
		tx.closeIdleReaders()
		return
	}
	if _, err := tx.connection.ExecContext(ctx, `ROLLBACK`); err != nil {
		sqldb.Discard(tx.connection) // Closing it rolls back too.
	}
}

func (d *database) exec(ctx context.Context, text string, args ...any) error {
	return d.write(ctx, func(tx *transaction) error {
		tx.exec(text, args...)
		return nil
	})
}

func (tx *transaction) queue(s statement) {
	s.text = tx.dialect.Replace(s.text)
	tx.queued = append(tx.queued, s)
}

func (tx *transaction) exec(text string, args ...any) { tx.queue(statement{text: text, args: args}) }

// execRows queues a statement on some rows, if there are any.
func (tx *transaction) execRows(text string, r rows) {
	if len(r) > 0 {
		tx.exec(text, r.json())
	}
}

func (tx *transaction) flush(ctx context.Context) error {
	queued := tx.queued
	tx.queued = nil
	err := tx.send(ctx, tx.connection, queued)
	if err != nil {
		tx.writeFailed.Store(true)
	}
	return sqldb.Explain(err)
}

func (tx *transaction) read(ctx context.Context, s statement) error {
	tx.queue(s)
	return tx.flush(ctx)
}
