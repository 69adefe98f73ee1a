//go:build linux

package released_test

import (
	"encoding/json"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/server/servertest"
)

func serve(t *testing.T, database string) *harness.Instance {
	return harness.NewInstance(t, harness.BoardsOnly, "--db", database, "--rate-limit", "0")
}

// expectWholeServer checks that a database holds all that the release's did, and still takes scores.
func expectWholeServer(t *testing.T, database string) {
	t.Helper()
	address := serve(t, database).Address
	for path, recorded := range decode[map[string]json.RawMessage](t, read(t, "server/answers.json")) {
		_, body := harness.APICall{Method: http.MethodGet, URL: address + path}.Send(http.DefaultClient)
		expectRecorded(t, path, decode[any](t, body), recorded)
	}
	harness.ExpectText(t, string(command(t, "admin", "verify", "--db", database)), "11 replayed, 0 wrong")
	harness.ExpectText(t, string(command(t, "admin", "scores", "--db", database)), "(hidden)", "(banned)", "(autumn)")

	// The token is that of the second player whom servertest makes up.
	status, body := harness.APICall{
		Method: http.MethodPost,
		URL:    address + "/high_scores",
		Token:  strings.TrimSpace(string(read(t, "server/token.txt"))),
		Body:   harness.RunBody(harness.SnakeRun(t, 2, 1)),
	}.Send(http.DefaultClient)
	if status != http.StatusCreated || decode[harness.APIScore](t, body).ID != 12 {
		t.Errorf("a new score with the release's token got %d %s", status, body)
	}
}

func TestTheSQLiteServerOpensWhole(t *testing.T) {
	t.Parallel()
	expectWholeServer(t, copyOf(t, "server/server.db"))
}

// releasedPostgres returns a new database that holds what the release's did.
func releasedPostgres(t *testing.T) string {
	psql := harness.Need(t, "psql")
	database := servertest.StartPostgres(t).NewDatabase(t)
	dump := fixture("server/postgres.sql")
	restore := exec.Command(psql, "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file", dump, database)
	said, err := restore.CombinedOutput()
	if err != nil {
		t.Fatalf("psql: %v\n%s", err, said)
	}
	return database
}

func TestThePostgreSQLServerOpensWhole(t *testing.T) {
	t.Parallel()
	expectWholeServer(t, releasedPostgres(t))
}

func TestTheBackupLoadsWhole(t *testing.T) {
	t.Parallel()
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		database := newDatabase(t)
		command(t, "admin", "load", copyOf(t, "server/backup.db"), "--db", database)
		expectWholeServer(t, database)
	})
}
