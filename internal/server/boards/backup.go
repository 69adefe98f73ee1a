package boards

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"pocketarcade/internal/store/sqldb"
)

// ScratchPrefix begins the name of the folder in which an unfinished backup is, beside where it will go.
const ScratchPrefix = ".arcade-"

// Size returns about how many bytes a backup will take.
func (b *Boards) Size(ctx context.Context) (int64, error) {
	return queryValue[int64](ctx, b, b.sizeQuery)
}

// BackUp writes everything to a SQLite file that needs no other file beside it, and that only this user can read.
// The file gets its name only once it is whole. Its tables are of the same version as the database's, so the
// release that wrote the one can load the other.
func (b *Boards) BackUp(ctx context.Context, path string) error {
	version, err := b.schema.Version(ctx, b.readers)
	if err != nil {
		return sqldb.Explain(err)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(path), ScratchPrefix)
	if err != nil {
		return errors.Unwrap(err) // The caller does not know the scratch folder's name.
	}
	defer os.RemoveAll(scratch)
	partial := filepath.Join(scratch, "backup.db")
	backup, err := createBackupFile(ctx, partial, version)
	if err != nil {
		return err
	}
	if err := errors.Join(b.CopyTo(ctx, backup), backup.Close()); err != nil {
		return err
	}
	// Some disks have no permissions, such as a memory stick, and a backup there is still wanted.
	_ = os.Chmod(partial, 0o600)
	return os.Rename(partial, path)
}

// Load fills a database that has no player from a backup, or from a server's SQLite
// file. It migrates a copy of that file, so the file itself is only read. The
// destination is what [Open] takes, and is not made unless the backup can be opened.
func Load(ctx context.Context, path, destination string) error {
	scratch, err := os.MkdirTemp("", "arcade-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	snapshot := filepath.Join(scratch, "backup.db")
	if err := sqldb.Snapshot(ctx, path, snapshot); err != nil {
		return err
	}
	db, err := openSQLite(snapshot)
	if err != nil {
		return err
	}
	backup := newBoards(db)
	defer backup.Close()
	version, err := backup.schema.Version(ctx, backup.writer)
	if err != nil {
		return err
	}
	if version == 0 {
		return errors.New("it is empty, or is not a score server's database")
	}
	if err := backup.migrate(ctx); err != nil {
		return err
	}
	loaded, err := Open(ctx, destination)
	if err != nil {
		return err
	}
	return errors.Join(backup.CopyTo(ctx, loaded), loaded.Close())
}

// createBackupFile makes an empty database that has no write-ahead log, so that it is a single file.
func createBackupFile(ctx context.Context, path string, version int) (*Boards, error) {
	db, err := openSQLite(path)
	if err != nil {
		return nil, err
	}
	b := newBoards(db)
	b.schema.Prepare = sqldb.UseRollbackJournal
	b.schema.Target = version
	if err := b.migrate(ctx); err != nil {
		_ = b.Close()
		return nil, err
	}
	return b, nil
}
