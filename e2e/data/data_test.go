//go:build linux

package data_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func awaitExport(t *testing.T, folder string) string {
	var files []string
	if !harness.Within(harness.Patience, func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, "*.arcade"))
		return len(files) > 0
	}) {
		t.Fatal("no file came")
	}
	return files[0]
}

func TestAProfileGoesFromABrowserToTheDesktopAndBackAndOutlivesDamage(t *testing.T) {
	t.Parallel()
	b, downloads := harness.OpenArcade(t, harness.SmallPhone), t.TempDir()
	allowDownloads := cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}
	must.Get(chromedp.CallBrowser(b.Ctx, cdpbrowser.SetDownloadBehavior, allowDownloads))(t)
	playing := b.Await("Players").Value
	b.Tap("Evil Hangman")
	harness.GuessByTouch(b, "zq")
	b.Tap("Back", "Chase")
	harness.LoseAtChase(b, "Start Game")
	b.Tap("Back", "Back")
	best := b.Await("Chase").Value
	expectEverything := func() {
		t.Helper()
		if !harness.Within(harness.Patience, func() bool { return b.Await("Players").Value == playing }) ||
			b.Await("Chase").Value != best ||
			b.Await("Evil Hangman").Value != "Paused: Guess 3" {
			t.Fatalf("Home has %v", b.Controls())
		}
	}
	b.Tap("Settings", "Data", "Export")
	b.Await("Your export")

	w, home := harness.NewDisplay(t), t.TempDir()
	must.Do(t, os.Rename(awaitExport(t, downloads), filepath.Join(home, "phone.arcade")))
	w.Env = []string{"XDG_DOWNLOAD_DIR=" + home}
	w.Open()
	press := func(at ui.Rect, title string) {
		w.Click(at.Center())
		harness.AwaitTitle(t, w, title)
		time.Sleep(400 * time.Millisecond)
	}
	press(harness.LayoutOf(t)("Settings"), "Settings")
	press(harness.LayoutOf(t, "Settings")("Data").Shift(30, 0), "Your data") // Online is beside it here
	exportButton := harness.LayoutOf(t, "Settings", "Data")("Export").At(0.02, 0.5)
	harness.Within(harness.Patience, func() bool { return w.Pixel(exportButton).R > 240 })
	w.Click(harness.LayoutOf(t, "Settings", "Data")("Import").Center())
	harness.Within(harness.Patience, func() bool { return w.Pixel(exportButton).R < 200 }) // behind the question
	w.Screenshot("import")
	w.Key("Return")
	if !harness.Within(harness.Patience, func() bool {
		return strings.Contains(
			harness.Output(t, nil, "", "scores", "--data", w.Data),
			strings.TrimPrefix(playing, "Playing as "),
		) &&
			w.Query("SELECT count(*) FROM profiles") == "1"
	}) {
		t.Fatal("the desktop does not have the score, or still has its own profile")
	}
	back := filepath.Join(downloads, "desktop.arcade")
	harness.ExpectText(t, harness.Output(t, nil, "", "export", back, "--data", w.Data)+"done", "done")

	b.Do(chromedp.Navigate("about:blank"))
	harness.Call(
		b,
		storage.ClearDataForOrigin,
		storage.ClearDataForOriginParams{Origin: strings.TrimSuffix(b.Address, "/"), StorageTypes: "all"},
	)
	b.Visit("")
	b.Tap("Settings", "Data")
	b.Await("Import")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS(`input[aria-label="Import"]`), []string{back}))
	b.Await("Added 1 player, 1 finished run and 1 unfinished run.")
	b.Tap("OK", "Back", "Back")
	expectEverything()

	harness.InDatabase[any](b, "profiles", `(table) => table.put({ id: "rubbish" })`)
	b.Reload()
	harness.AwaitMatch(b, `Your saved data was damaged, and is kept as .* The last good copy has been restored.`)
	b.Screenshot("recovered")
	b.Audit()
	b.Tap("OK")
	expectEverything()
	b.AwaitTrue(`indexedDB.databases().then((all) => all.some(({ name }) => name.includes("damaged")))`)
}

func TestTwoTabsLoseNoFinishedRun(t *testing.T) {
	t.Parallel()
	first := harness.OpenArcade(t, harness.SmallPhone)
	first.Tap("Chase", "Start Game", "Pause")
	second := first.OpenTab("#/chase")
	harness.LoseAtChase(second, "Start Game")
	harness.Call(first, page.BringToFront, cdp.Empty{})
	harness.LoseAtChase(first, "Resume")
	if got := harness.InDatabase[int](first, "results", `(table) => table.count()`); got != 2 {
		t.Errorf("%d of 2 runs are stored", got)
	}
}

func TestAFullDiskLosesNothingSavedAndSavingResumes(t *testing.T) {
	t.Parallel()
	w := harness.NewDisplay(t)
	w.Wrap = func(command *exec.Cmd) *exec.Cmd {
		return harness.Isolated(t, command, "--mount", "mount -t tmpfs -o size=8m none "+w.Data)
	}
	w.Open("hangman")
	inside := fmt.Sprintf("/proc/%d/root%s", w.Command.Process.Pid, w.Data)
	movesOnDisk := func() int {
		copied := t.TempDir() + "/copy"
		if os.CopyFS(copied, os.DirFS(inside)) != nil {
			return -1
		}
		return len(harness.ReadFolder(t, copied).Unfinished["hangman"].Moves)
	}
	warned := func() bool { return w.Pixel(ui.Pt(2, ui.BarHeight)).R == 0xff }
	w.Guess("zq", 0)
	free := harness.FillDisk(t, inside)
	w.Guess("xj", 2)
	if w.Screenshot("disk-full"); !harness.Within(harness.Patience, warned) || movesOnDisk() != 2 {
		t.Fatalf("the warning is %v, with %d moves on disk", warned(), movesOnDisk())
	}
	free()
	if !harness.Within(harness.Patience, func() bool { return !warned() }) ||
		!harness.Within(harness.Patience, func() bool { return movesOnDisk() == 4 }) {
		t.Fatalf("the warning is %v, with %d moves on disk", warned(), movesOnDisk())
	}
}
