//go:build linux

package released_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
)

// restoreDatabases is a function that makes the databases of a dump, given as text.
const restoreDatabases = `async (text) => {
	const bytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
	const dump = JSON.parse(text, (_, value) => (value?.base64 === undefined ? value : bytes(value.base64)));
	for (const { name, version, stores } of dump.databases) {
		const request = indexedDB.open(name, version);
		request.onupgradeneeded = () => {
			for (const { name, keyPath, indexes, records } of stores) {
				const store = request.result.createObjectStore(name, { keyPath });
				indexes.forEach(({ name, keyPath, unique }) => store.createIndex(name, keyPath, { unique }));
				records.forEach((record) => store.add(record));
			}
		};
		await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
		request.result.close();
	}
	return true;
}`

// openWithOldStorage opens the arcade in a browser that has the release's storage. That names the server which
// the page came from, so its address is changed to this one's.
func openWithOldStorage(t *testing.T, s *harness.Instance) *harness.Browser {
	b := harness.NewBrowser(t, harness.SmallPhone)
	b.Address = s.Address
	dump := read(t, "browser.json")
	oldAddress := decode[struct{ Origin string }](t, dump).Origin
	quoted := must.Get(json.Marshal(strings.ReplaceAll(string(dump), oldAddress, b.Address)))(t)
	// A headless browser cannot answer the dialog that asks where to save an export.
	b.OnEveryPage("delete window.showSaveFilePicker")
	b.Visit("/high_scores")
	harness.Evaluate[bool](b, "(%s)(%s)", restoreDatabases, quoted)
	b.Visit("/")
	return b
}

// exportFrom starts at Home, and returns the path of the file.
func exportFrom(t *testing.T, b *harness.Browser) string {
	folder := t.TempDir()
	allow := cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}
	must.Get(chromedp.CallBrowser(b.Ctx, cdpbrowser.SetDownloadBehavior, allow))(t)
	b.Tap("Settings", "Data", "Export")
	var files []string
	servertest.Eventually(t, "the export is downloaded", func() bool {
		files = must.Get(filepath.Glob(filepath.Join(folder, "*.arcade")))(t)
		return len(files) > 0
	})
	return files[0]
}

// The browser has all that the desktop had. Besides, Bob is playing, has begun a hangman, and has said yes to
// sharing while the server was down.
func TestTheBrowsersStorageOpensWholeAndItsUnsentScoresArrive(t *testing.T) {
	t.Parallel()
	harness.Serve(t) // which has built the games by the time that it returns
	s := harness.NewInstance(t, nil, "--db", servertest.NewSQLite(t), "--rate-limit", "0")
	b := openWithOldStorage(t, s)
	for name, want := range map[string]string{"Players": "Playing as Bob", "Evil Hangman": "Paused: Guess 3"} {
		got := b.Await(name).Value
		if got != want {
			t.Errorf("%s says %q, want %q", name, got, want)
		}
	}
	b.Tap("Evil Hangman")
	harness.AwaitTitle(t, b, "Guess 3")
	b.Tap("Back")

	want := []string{"Bob gameboi 68", "Bob snake 1220"}
	if !harness.Within(harness.Patience, func() bool { return slices.Equal(listed(t, s.Address), want) }) {
		t.Errorf("the server has %q, want %q", listed(t, s.Address), want)
	}

	folder := imported(t, exportFrom(t, b))
	expectDeviceBoards(t, folder)
	screens := decode[facts](t, read(t, "screens.json"))
	screens["playing"] = "Playing as Bob"
	seen := tour(apptest.OpenFolder(t, folder, games.All...))
	expectRecorded(t, "the screens", seen, must.Get(json.Marshal(screens))(t))
}
