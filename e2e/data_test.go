//go:build linux

package e2e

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

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func awaitExport(t *testing.T, folder string) string {
	var files []string
	if !within(patience, func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, "*.arcade"))
		return len(files) > 0
	}) {
		t.Fatal("no file came")
	}
	return files[0]
}

// inDatabase runs a function of one of the page's object stores.
func inDatabase[T any](b *browser, table, function string) T {
	return evaluate[T](b, `new Promise((done, fail) => Object.assign(indexedDB.open("pocket-arcade"), { onerror: fail, onsuccess({ target: { result: db } }) {
		const tx = db.transaction(%[1]q, "readwrite"), request = (%[2]s)(tx.objectStore(%[1]q));
		tx.oncomplete = () => (db.close(), done(JSON.parse(JSON.stringify(request.result, (_, v) => v instanceof Uint8Array ? btoa(String.fromCharCode(...v)) : v))));
	} }))`, table, function)
}

func TestAProfileGoesFromABrowserToTheDesktopAndBackAndOutlivesDamage(t *testing.T) {
	t.Parallel()
	b, downloads := openArcade(t, smallPhone), t.TempDir()
	must.Get(chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}))(t)
	playing := b.await("Players").Value
	b.tap("Evil Hangman")
	guessByTouch(b, "zq")
	b.tap("Back", "Chase")
	loseAtChase(b, "Start Game")
	b.tap("Back", "Back")
	best := b.await("Chase").Value
	expectEverything := func() {
		t.Helper()
		if !within(patience, func() bool { return b.await("Players").Value == playing }) || b.await("Chase").Value != best || b.await("Evil Hangman").Value != "Guess 3 saved" {
			t.Fatalf("Home has %v", b.controls())
		}
	}
	b.tap("Settings", "Data", "Export")
	b.await("Exported")

	w, home := newDisplay(t), t.TempDir()
	must.Do(t, os.Rename(awaitExport(t, downloads), filepath.Join(home, "phone.arcade")))
	w.env = []string{"XDG_DOWNLOAD_DIR=" + home}
	w.open()
	press := func(at ui.Rect, title string) {
		w.click(at.Center())
		awaitTitle(t, w, title)
		time.Sleep(400 * time.Millisecond)
	}
	press(layoutOf(t)("Settings"), "Settings")
	press(layoutOf(t, "Settings")("Data").Shift(30, 0), "Your data") // Online is beside it here
	exportButton := layoutOf(t, "Settings", "Data")("Export").At(0.02, 0.5)
	within(patience, func() bool { return w.pixel(exportButton).R > 240 })
	w.click(layoutOf(t, "Settings", "Data")("Import").Center())
	within(patience, func() bool { return w.pixel(exportButton).R < 200 }) // behind the question
	w.screenshot("import")
	w.key("Return")
	if !within(patience, func() bool {
		return strings.Contains(output(t, nil, "", "scores", "--data", w.data), strings.TrimPrefix(playing, "Playing as ")) &&
			w.query("SELECT count(*) FROM profiles") == "1"
	}) {
		t.Fatal("the desktop does not have the score, or still has its own profile")
	}
	back := filepath.Join(downloads, "desktop.arcade")
	expectText(t, output(t, nil, "", "export", back, "--data", w.data)+"done", "done")

	b.do(chromedp.Navigate("about:blank"))
	call(b, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: strings.TrimSuffix(b.address, "/"), StorageTypes: "all"})
	b.visit("")
	b.tap("Settings", "Data")
	b.await("Import")
	b.do(chromedp.SetUploadFiles(chromedp.CSS(`input[aria-label="Import"]`), []string{back}))
	b.await("Added 1 player, 1 finished run and 1 unfinished run.")
	b.tap("OK", "Back", "Back")
	expectEverything()

	inDatabase[any](b, "profiles", `(table) => table.put({ id: "rubbish" })`)
	b.reload()
	awaitMatch(b, `Your saved data was damaged, and is kept as .* The last good copy has been restored.`)
	b.screenshot("recovered")
	b.audit()
	b.tap("OK")
	expectEverything()
	b.awaitTrue(`indexedDB.databases().then((all) => all.some(({ name }) => name.includes("damaged")))`)
}

func TestTwoTabsLoseNoFinishedRun(t *testing.T) {
	t.Parallel()
	first := openArcade(t, smallPhone)
	first.tap("Chase", "Start Game", "Pause")
	ctx, closeTab := chromedp.NewContext(first.ctx)
	defer closeTab()
	second := &browser{t: t, ctx: ctx, address: first.address}
	second.resize(smallPhone)
	second.visit("#/chase")
	loseAtChase(second, "Start Game")
	call(first, page.BringToFront, cdp.Empty{})
	loseAtChase(first, "Resume")
	if got := inDatabase[int](first, "results", `(table) => table.count()`); got != 2 {
		t.Errorf("%d of 2 runs are stored", got)
	}
}

func TestAFullDiskLosesNothingSavedAndSavingResumes(t *testing.T) {
	t.Parallel()
	w := newDisplay(t)
	w.wrap = func(command *exec.Cmd) *exec.Cmd {
		return isolated(t, command, "--mount", "mount -t tmpfs -o size=8m none "+w.data)
	}
	w.open("hangman")
	inside := fmt.Sprintf("/proc/%d/root%s", w.command.Process.Pid, w.data)
	movesOnDisk := func() int {
		copied := t.TempDir() + "/copy"
		if os.CopyFS(copied, os.DirFS(inside)) != nil {
			return -1
		}
		return len(readFolder(t, copied).unfinished["hangman"].Moves)
	}
	warned := func() bool { return w.pixel(ui.Pt(2, ui.BarHeight)).R == 0xff }
	w.guess("zq", 0)
	free := fillDisk(t, inside)
	w.guess("xj", 2)
	if w.screenshot("disk-full"); !within(patience, warned) || movesOnDisk() != 2 {
		t.Fatalf("the warning is %v, with %d moves on disk", warned(), movesOnDisk())
	}
	if free(); !within(patience, func() bool { return !warned() }) || !within(patience, func() bool { return movesOnDisk() == 4 }) {
		t.Fatalf("the warning is %v, with %d moves on disk", warned(), movesOnDisk())
	}
}
