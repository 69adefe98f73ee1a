//go:build linux

package server_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
)

// readOnly returns a script that keeps even root from writing to a folder.
func readOnly(folder string) string {
	return fmt.Sprintf("mount --bind %[1]s %[1]s && mount -o remount,bind,ro %[1]s", folder)
}

// awaitHealth waits for the health check to give a status, and returns what it says.
func awaitHealth(t *testing.T, address string, want int) string {
	t.Helper()
	var said []byte
	servertest.Eventually(t, fmt.Sprint("the health check gives ", want), func() bool {
		var status int
		status, said = harness.APICall{Method: http.MethodGet, URL: address + "/healthz"}.Send(http.DefaultClient)
		return status == want
	})
	return string(said)
}

func postRun(address, token, body string) (status int, said []byte) {
	call := harness.APICall{Method: http.MethodPost, URL: address + "/high_scores", Token: token, Body: body}
	return call.Send(http.DefaultClient)
}

// killedServer leaves in a folder the database of a server that had one score.
func killedServer(t *testing.T, folder string) {
	t.Helper()
	s := harness.NewInstance(t, harness.BoardsOnly, "--data", folder)
	status, said := postRun(s.Address, harness.Join(t, s.Address, 1), harness.RunBody(harness.SnakeRun(t, 1, 1)))
	if status != http.StatusCreated {
		t.Fatalf("posting gave %d %s", status, said)
	}
	s.Kill()
}

func TestAServerOnAReadOnlyFolderSaysSoAndRecoversWithNoRestart(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	killedServer(t, folder)
	serve := harness.Arcade(t, nil, "serve", "--addr", "127.0.0.1:0", "--data", folder)
	address := harness.FirstMatch(t, harness.Isolated(t, serve, "--mount", readOnly(folder)), `http://[\d.:]+`)
	harness.ExpectText(t, awaitHealth(t, address, http.StatusServiceUnavailable), "read-only")
	if len(harness.ListScores(t, address, "game=snake")) != 1 {
		t.Error("the scores cannot be read meanwhile")
	}

	mend := exec.Command(harness.Need(t, "nsenter"), "--target", strconv.Itoa(serve.Process.Pid),
		"--user", "--mount", "--preserve-credentials", "mount", "-o", "remount,bind,rw", folder)
	said, err := mend.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	awaitHealth(t, address, http.StatusOK)
	status, said := postRun(address, harness.Join(t, address, 2), harness.RunBody(harness.SnakeRun(t, 2, 1)))
	if status != http.StatusCreated || len(harness.ListScores(t, address, "game=snake")) != 2 {
		t.Errorf("once the folder is mended, posting gives %d %s", status, said)
	}
}

func TestEveryKindOfSourceLoadsFromAReadOnlyFolder(t *testing.T) {
	t.Parallel()
	killed, stopped, backups := t.TempDir(), t.TempDir(), t.TempDir()
	killedServer(t, killed)
	killedServer(t, stopped)
	// Closing the database folds its log in, and leaves it in WAL mode.
	backup := filepath.Join(backups, "friday.db")
	said := harness.Output(t, nil, "", "admin", "--data", stopped, "backup", backup)
	if said != "" {
		t.Fatal(said)
	}
	// The header's write version is 1 for a rollback journal, and 2 for WAL.
	if must.Get(os.ReadFile(backup))(t)[18] != 1 || len(must.Get(os.ReadDir(backups))(t)) != 1 {
		t.Error("the backup is not one file that stands alone")
	}

	for _, source := range []string{backup, filepath.Join(killed, "server.db"), filepath.Join(stopped, "server.db")} {
		loaded := t.TempDir()
		load := harness.Arcade(t, nil, "admin", "--data", loaded, "load", source)
		said, err := harness.Isolated(t, load, "--mount", readOnly(filepath.Dir(source))).CombinedOutput()
		if err != nil {
			t.Fatalf("loading %s: %v: %s", source, err, said)
		}
		harness.ExpectText(t, harness.Output(t, nil, "", "admin", "--data", loaded, "verify"), "1 replayed, 0 wrong")
	}
}
