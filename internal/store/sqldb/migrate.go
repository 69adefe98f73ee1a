package sqldb

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"

	"pocketarcade/internal/store"
)

// Schema brings a database up to date. Its version counts the migrations that it
// has had, and a released migration never changes.
type Schema struct {
	// Files holds migrations/*.sql, which run in the order of their names.
	Files   fs.FS
	Version func(context.Context, Querier) (int, error)
	// Prepare, if set, runs first, unless the database is newer.
	Prepare func(context.Context, *sql.DB) error
	// Lock, if set, is a statement that keeps other programs from migrating.
	Lock string
	// Script returns what applies one migration and records the version after it.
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
			if _, err := tx.ExecContext(ctx, s.Lock); err != nil {
				return err
			}
		}
		// Asked again under the lock: another copy may have got here first.
		scripts, err := s.pending(ctx, tx)
		if err != nil {
			return err
		}
		for _, script := range scripts {
			if _, err := tx.ExecContext(ctx, script); err != nil {
				return fmt.Errorf("cannot upgrade the database: %w", err)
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
	names, err := fs.Glob(s.Files, "migrations/*.sql")
	if err != nil {
		return nil, err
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
