package backups_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/server/backups"
	"pocketarcade/internal/server/servertest"
)

func TestEachDayHasOneBackupAndTheOldestGo(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		ctx := t.Context()
		now := time.Date(2030, 1, 1, 9, 0, 0, 0, time.UTC)
		db := servertest.Open(t, newDatabase(t))
		db.Now = func() time.Time { return now }
		parent := t.TempDir()
		folder := must.Get(backups.Open(ctx, parent, db))(t)
		must.Do(t, folder.MakeDaily(ctx))
		if len(must.Get(folder.List())(t)) != 0 {
			t.Fatal("a server with no players was backed up")
		}
		_, _, err := db.Register(ctx, "id", "Ann", "hash")
		must.Do(t, err)
		must.Do(t, folder.Make(ctx, backups.Manual))
		notes := filepath.Join(folder.Path, "notes-daily.db")
		must.Do(t, os.WriteFile(notes, nil, 0o600))
		for range 2 * 16 {
			must.Do(t, folder.MakeDaily(ctx))
			now = now.Add(12 * time.Hour)
		}

		list := must.Get(folder.List())(t)
		if len(list) != 15 || list[0].Name != "2030-01-16-090000-daily.db" ||
			list[13].Name != "2030-01-03-090000-daily.db" ||
			list[14].Kind != backups.Manual {
			t.Fatalf("the backups are %v", list)
		}
		must.Get(os.Stat(notes))(t)
		info := must.Get(os.Stat(must.Get(folder.Locate(list[0].Name))(t)))(t)
		if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("a backup has the mode %v", info.Mode())
		}

		now = now.AddDate(-5, 0, 0)
		must.Do(t, folder.MakeDaily(ctx))
		must.Get(folder.Locate("2025-01-17-090000-daily.db"))(t)

		afresh := must.Get(backups.Open(ctx, parent, servertest.Open(t, newDatabase(t))))(t)
		if afresh.Path == folder.Path {
			t.Error("a new database would push out the backups of the old")
		}
	})
}
