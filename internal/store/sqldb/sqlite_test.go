package sqldb_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	driver "modernc.org/sqlite"

	"pocketarcade/internal/must"
	"pocketarcade/internal/store/sqldb"
)

var migrations = fstest.MapFS{"migrations/001.sql": {Data: []byte(`CREATE TABLE notes (text BLOB);`)}}

func open(t *testing.T, path string, statements ...string) *sql.DB {
	t.Helper()
	db := must.Get(sqldb.OpenSQLite(path))(t)
	t.Cleanup(func() { _ = db.Close() })
	must.Do(t, sqldb.SQLiteSchema(migrations).Migrate(t.Context(), db))
	for _, statement := range statements {
		must.Get(db.Exec(statement))(t)
	}
	return db
}

func expect(t *testing.T, db *sql.DB, query, want string) {
	t.Helper()
	got := must.Get(sqldb.Value[string](t.Context(), db, query))(t)
	if got != want {
		t.Errorf("%s gives %s, want %s", query, got, want)
	}
}

func addNote(t *testing.T, db *sql.DB) error {
	return sqldb.Transact(t.Context(), db, nil, func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO notes VALUES (zeroblob(100000))`)
		return err
	})
}

func TestCommitsGetPastTheDrivesCache(t *testing.T) {
	db := open(t, filepath.Join(t.TempDir(), "notes.db"))
	expect(t, db, `PRAGMA fullfsync`, "1")
	expect(t, db, `PRAGMA checkpoint_fullfsync`, "1")
}

func TestAWriteAheadLogLeftByAKillIsKeptWholeAndThenGivenUp(t *testing.T) {
	running := t.TempDir()
	open(t, filepath.Join(running, "notes.db"), `PRAGMA journal_mode = WAL`, `INSERT INTO notes VALUES ('kept')`)
	killed := filepath.Join(t.TempDir(), "killed")
	must.Do(t, os.CopyFS(killed, os.DirFS(running)))

	db := open(t, filepath.Join(killed, "notes.db"))
	expect(t, db, `SELECT text FROM notes`, "kept")
	expect(t, db, `PRAGMA journal_mode`, "truncate")
}

func TestAWriteAheadLogThatIsInUseIsShared(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.db")
	first := open(t, path, `PRAGMA journal_mode = WAL`, `INSERT INTO notes VALUES ('first')`)
	must.Do(t, addNote(t, open(t, path)))
	expect(t, first, `SELECT count(*) FROM notes`, "2")
}

func TestAFullDiskIsCalledThat(t *testing.T) {
	err := addNote(t, open(t, filepath.Join(t.TempDir(), "notes.db"), `PRAGMA max_page_count = 3`))
	if err == nil || err.Error() != "the disk is full" || !errors.As(err, new(*driver.Error)) {
		t.Errorf("got %v", err)
	}
}

func TestAConnectionThatCannotWriteIsReplaced(t *testing.T) {
	db := open(t, filepath.Join(t.TempDir(), "notes.db"), `PRAGMA query_only = ON`)
	err := addNote(t, db)
	if err == nil || err.Error() != "the folder or its files are read-only" {
		t.Errorf("got %v", err)
	}
	must.Do(t, addNote(t, db))
}
