package sqldb

import (
	"context"
	"database/sql"
	"time"

	codes "modernc.org/sqlite/lib"
)

// UseRollbackJournal chooses the journal that is safe in any folder, a network's
// included, and folds a write-ahead log into the file if it has one. It commits by
// truncating the journal, which every system can sync, unlike a deletion.
func UseRollbackJournal(ctx context.Context, db *sql.DB) error {
	_, err := db.ExecContext(ctx, "PRAGMA journal_mode = TRUNCATE")
	return ignoreBusyOrReadOnly(err)
}

// UseWAL lets readers work beside a writer. It needs memory that is shared between
// processes, so it is only for a folder that [IsLocal].
func UseWAL(ctx context.Context, db *sql.DB) error {
	// SQLite does not wait for the lock that this needs.
	const (
		tries = 250
		pause = 20 * time.Millisecond
	)
	var err error
	for range tries {
		_, err = db.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		if primaryCode(err) != codes.SQLITE_BUSY {
			break
		}
		time.Sleep(pause)
	}
	return ignoreBusyOrReadOnly(err)
}

// ignoreBusyOrReadOnly lets a database keep its journal until a later opening, if it
// is read-only or another program is using it.
func ignoreBusyOrReadOnly(err error) error {
	switch primaryCode(err) {
	case codes.SQLITE_BUSY, codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return nil
	}
	return err
}
