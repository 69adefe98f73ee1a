package backups_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/server/backups"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store/sqldb"
	"pocketarcade/internal/tooltest"
)

const released = "../../../e2e/released/testdata/0.1.0/server/"

// fillAsReleased gives an empty database what the first release wrote.
func fillAsReleased(t *testing.T, source string) {
	if !strings.Contains(source, "://") {
		must.Do(t, os.WriteFile(source, must.Get(os.ReadFile(released+"server.db"))(t), 0o600))
		return
	}
	psql, err := exec.LookPath("psql")
	if err != nil {
		tooltest.Missing(t, "psql")
	}
	must.Do(
		t,
		exec.Command(psql, "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file", released+"postgres.sql", source).Run(),
	)
}

func TestADatabaseIsBackedUpAsItWasBeforeAnUpgrade(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		ctx := t.Context()
		source := newDatabase(t)
		fillAsReleased(t, source)
		var folder *backups.Folder
		db := must.Get(boards.OpenAfter(ctx, source, func(old *boards.Boards) {
			folder = must.Get(backups.Open(ctx, t.TempDir(), old))(t)
			must.Do(t, folder.Make(ctx, backups.Upgrade))
		}))(t)
		defer db.Close()
		path := must.Get(folder.Locate(must.Get(folder.List())(t)[0].Name))(t)

		file := must.Get(sqldb.OpenSQLite(path))(t)
		version := must.Get(sqldb.Value[int](ctx, file, `PRAGMA user_version`))(t)
		must.Do(t, file.Close())
		restored := newDatabase(t)
		must.Do(t, boards.Load(ctx, path, restored))
		totals := must.Get(servertest.Open(t, restored).Totals(ctx))(t)
		if version != 1 || totals.Scores != 11 || totals != must.Get(db.Totals(ctx))(t) {
			t.Errorf("the backup is of version %d, and has %+v", version, totals)
		}

		// The upgraded database takes the owner's changes, and can be backed up again.
		must.Do(t, db.LockName(ctx, 1, "Ann"))
		must.Do(t, db.SetClosed(ctx, true))
		must.Do(t, folder.Make(ctx, backups.Manual))
		again := must.Get(boards.OpenAfter(ctx, source, func(*boards.Boards) { t.Error("it was upgraded twice") }))(t)
		must.Do(t, again.Close())
	})
}
