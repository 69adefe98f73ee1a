package sqldb

import (
	"context"
	"database/sql"
	"io/fs"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// Schema brings a database up to date. Its version counts the migrations that it
// has had, and a released migration never changes.
type Schema struct {
	// Files has the migrations as *.sql in Folder. They run in the order of their names.
	Files  fs.FS
	Folder string
	// Target, if set, is the version to stop at.
	Target int
	// Version reads how many migrations a database has had.
	Version func(context.Context, Querier) (int, error)
	// Prepare, if set, runs first, unless the database is newer.
	Prepare func(context.Context, *sql.DB) error
	// Lock, if set, is a statement that keeps other programs from migrating.
	Lock string
	// Script returns the SQL that applies one migration and records the new version.
	Script func(migration string, version int) string
}

// Migrate applies what is pending in one transaction. It refuses a newer
// database with [store.ErrNewer], having written nothing.
func (s Schema) Migrate(ctx context.Context, db *sql.DB) error {
	scripts, err := s.pending(ctx, db)
	if err != nil {
		return Explain(err)
	}
	if s.Prepare != nil {
		if err := s.Prepare(ctx, db); err != nil {
			return Explain(err)
		}
	}
	if len(scripts) == 0 {
		return nil
	}
	return Transact(ctx, db, nil, func(tx *sql.Tx) error {
		if s.Lock != "" {
			_, err := tx.ExecContext(ctx, s.Lock)
			if err != nil {
				return err
			}
		}
		// Another process may have migrated it before we got the lock.
		scripts, err := s.pending(ctx, tx)
		if err != nil {
			return err
		}
		for _, script := range scripts {
			_, err := tx.ExecContext(ctx, script)
			if err != nil {
				return msg.Error("store.cannot-upgrade", "cannot upgrade the database: {reason}", err)
			}
		}
		return nil
	})
}

func (s Schema) pending(ctx context.Context, q Querier) ([]string, error) {
	version, err := s.Version(ctx, q)
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(s.Files, s.Folder+"/*.sql")
	if err != nil {
		return nil, err
	}
	if s.Target > 0 {
		names = names[:min(len(names), s.Target)]
	}
	if version > len(names) {
		return nil, store.ErrNewer
	}
	var scripts []string
	for i := max(version, 0); i < len(names); i++ {
		migration, err := fs.ReadFile(s.Files, names[i])
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, s.Script(string(migration), i+1))
	}
	return scripts, nil
}
