//go:build linux

package released_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
)

// expectWhole checks that a data folder holds all that the release's did.
func expectWhole(t *testing.T, folder string) {
	t.Helper()
	expectDeviceBoards(t, folder)
	expectRecorded(t, "the screens", tour(apptest.OpenFolder(t, folder, games.All...)), read(t, "screens.json"))
}

func expectDeviceBoards(t *testing.T, folder string) {
	t.Helper()
	boards := decode[any](t, command(t, "scores", "--json", "--data", folder))
	expectRecorded(t, "the device's boards", boards, read(t, "scores.json"))
}

// imported returns a new data folder into which a file has been imported.
func imported(t *testing.T, file string) string {
	folder := t.TempDir()
	command(t, "import", file, "--data", folder)
	return folder
}

func TestTheDesktopFolderOpensWhole(t *testing.T) {
	t.Parallel()
	expectWhole(t, desktopFolder(t))
}

func TestTheDailyStreakGoesOn(t *testing.T) {
	t.Parallel()
	a := apptest.OpenFolder(t, desktopFolder(t), games.All...)
	dayAfter := time.Date(2026, time.December, 30, 12, 0, 0, 0, time.UTC)
	a.Days = int(math.Floor(dayAfter.Sub(a.Data.Now()).Hours() / 24))
	a.Wait(1)
	harness.ExpectText(t, a.Find("Daily").Value, "0 of 5", "1-day streak")
}

func TestTheLastGoodCopyRestoresTheDesktopFolder(t *testing.T) {
	t.Parallel()
	folder := desktopFolder(t)
	must.Do(t, os.WriteFile(filepath.Join(folder, "arcade.db"), []byte("This is no database."), 0o600))
	harness.ExpectText(t, harness.Output(t, nil, "", "scores", "--data", folder), "restored")
	expectWhole(t, folder)
}

func TestTheExportImportsWhole(t *testing.T) {
	t.Parallel()
	expectWhole(t, imported(t, fixture("export.arcade")))
}

func TestTheDesktopFolderMovesWholeToAnotherDevice(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "moved.arcade")
	command(t, "export", file, "--data", desktopFolder(t))
	expectWhole(t, imported(t, file))
}

func TestEachRunVerifiesToTheSameResult(t *testing.T) {
	t.Parallel()
	for name, recorded := range decode[map[string]json.RawMessage](t, read(t, "runs/verified.json")) {
		result := command(t, "verify", "--words", fixture("runs/own-words.txt"), fixture("runs/"+name))
		expectRecorded(t, name, decode[any](t, result), recorded)
	}
}

func TestEachLinkOpensTheSameGame(t *testing.T) {
	t.Parallel()
	type recordedLink struct {
		Link  string
		Shows json.RawMessage
	}
	for name, recorded := range decode[map[string]recordedLink](t, read(t, "links.json")) {
		t.Run(name, func(t *testing.T) {
			expectRecorded(t, "the link", playLink(apptest.Open(t, games.All...), recorded.Link), recorded.Shows)
		})
	}
}
