package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/store"
	"pocketarcade/internal/store/storetest"
)

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() (store.Store, error) {
		folder := filepath.Join(t.TempDir(), "new", "an awkward #name 100%")
		return func() (store.Store, error) { return Open(folder) }
	})
}

func mustOpen(t *testing.T, folder string, statements ...string) *Store {
	t.Helper()
	s, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	for _, statement := range statements {
		if _, err := s.db.Exec(statement); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func expectValue(t *testing.T, s *Store, query, want string) {
	t.Helper()
	var got string
	if err := s.db.QueryRow(query).Scan(&got); err != nil || got != want {
		t.Errorf("%s gave %q, %v; want %q", query, got, err, want)
	}
}

func TestHighScoreHasOneRowAndOneColumn(t *testing.T) {
	const rows = `SELECT group_concat(score) FROM HIGH_SCORE`
	s := mustOpen(t, t.TempDir())
	expectValue(t, s, `SELECT count(*) FROM pragma_table_info('HIGH_SCORE')`, "1")
	expectValue(t, s, rows, "0")
	for edit, want := range map[string]string{
		`UPDATE HIGH_SCORE SET score = 3`:             "40",
		`DELETE FROM HIGH_SCORE`:                      "40",
		`INSERT INTO HIGH_SCORE VALUES (90), ('n/a')`: "90",
	} {
		s := mustOpen(t, t.TempDir(), edit)
		if err := s.Finish(store.Result{Score: 40, RaisesHighScore: true, File: []byte{0}}); err != nil {
			t.Fatal(err)
		}
		expectValue(t, s, rows, want)
	}
}

func TestWritesSurviveAPowerCut(t *testing.T) {
	folder := t.TempDir()
	mustOpen(t, folder)
	s := mustOpen(t, folder)
	expectValue(t, s, `PRAGMA journal_mode`, "delete")
	expectValue(t, s, `PRAGMA synchronous`, "3")
}

func expectRefusedUntouched(t *testing.T, folder string) error {
	t.Helper()
	path := filepath.Join(folder, FileName)
	before, _ := os.ReadFile(path)
	_, err := Open(folder)
	after, _ := os.ReadFile(path)
	if err == nil || !strings.Contains(err.Error(), path) || !bytes.Equal(before, after) {
		t.Errorf("got %v; the file is unchanged: %v", err, bytes.Equal(before, after))
	}
	return err
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	folder := t.TempDir()
	_ = mustOpen(t, folder, `PRAGMA user_version = 999`).Close()
	if err := expectRefusedUntouched(t, folder); !errors.Is(err, store.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestAFileThatIsNoDatabaseIsRefusedUntouched(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, FileName), bytes.Repeat([]byte("nonsense"), 999), 0o600); err != nil {
		t.Fatal(err)
	}
	_ = expectRefusedUntouched(t, folder)
}

func TestManyFirstLaunchesAtOnceAllOpen(t *testing.T) {
	const launches = 8
	folder, errs := t.TempDir(), make(chan error, launches)
	for range launches {
		go func() {
			s, err := Open(folder)
			if err == nil {
				err = s.Close()
			}
			errs <- err
		}()
	}
	for range launches {
		if err := <-errs; err != nil {
			t.Error(err)
		}
	}
	expectValue(t, mustOpen(t, folder), `SELECT count(*) FROM HIGH_SCORE`, "1")
}
