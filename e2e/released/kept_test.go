//go:build linux

package released_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/kept"
)

// onBothReleasedDatabases runs a test on each kind of server database, as the release wrote it.
func onBothReleasedDatabases(t *testing.T, test func(t *testing.T, database string)) {
	t.Run("SQLite", func(t *testing.T) { test(t, copyOf(t, "server/server.db")) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, releasedPostgres(t)) })
}

// clearAllButCookies does what Safari does after seven days, and opens the arcade again.
func clearAllButCookies(b *harness.Browser) {
	b.Do(chromedp.Navigate("about:blank"))
	harness.Call(b, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{
		Origin:       b.Address,
		StorageTypes: "indexeddb,local_storage,cache_storage,service_workers,file_systems",
	})
	b.Visit("")
}

// home returns who is playing, and what Home says of the two games that they have played.
func home(b *harness.Browser) string {
	return b.Await("Players").Value + " | " + b.Await("Chase").Value + " | " + b.Await("Evil Hangman").Value
}

func awaitHome(t *testing.T, b *harness.Browser, want string) {
	t.Helper()
	if !harness.Within(harness.Patience, func() bool { return home(b) == want }) {
		t.Fatalf("Home has %q, want %q", home(b), want)
	}
}

func typeCode(b *harness.Browser, code string) {
	b.Tap("Players", "I have played here before", "Your code")
	harness.Call(b, input.InsertText, input.InsertTextParams{Text: code})
	b.Tap("Get my games")
}

func TestAKeptPlayerComesBackInABrowser(t *testing.T) {
	harness.Serve(t) // which has built the games by the time that it returns
	onBothReleasedDatabases(t, func(t *testing.T, database string) {
		s := harness.NewInstance(t, nil, "--db", database, "--host-name", "arcade.test")
		b := harness.NewBrowser(t, harness.SmallPhone)
		b.Address = strings.Replace(s.Address, "127.0.0.1", "arcade.test", 1)
		b.Visit("")
		b.Tap("Evil Hangman")
		harness.GuessByTouch(b, "zq")
		b.Tap("Back", "Chase")
		harness.LoseAtChase(b, "Start Game")
		b.Await("Can Our Arcade keep your games safe, and show your name and scores?")
		b.Screenshot("keep-question")
		b.Tap("Yes", "Back", "Back")
		want := home(b)
		b.Tap("Settings", "Online", "My games and my code")
		b.Await("Your games are safe.")
		b.Tap("Show my code")
		code := harness.AwaitMatch(b, `^(\w{4}-\w{4}-\w{4})$`)[1]
		b.Audit()
		b.Screenshot("keep-code")
		if cookies := harness.Evaluate[string](b, "document.cookie"); cookies != "" {
			t.Errorf("a script can read %q", cookies)
		}

		clearAllButCookies(b)
		awaitHome(t, b, want)

		other := harness.NewBrowser(t, harness.SmallPhone)
		other.Address = s.Address
		other.Visit("")
		other.Offline.Store(true) // The browser logs the refusal as an error.
		typeCode(other, kept.NewCode())
		other.Await("Nobody here has that code; check each letter and number.")
		other.Audit()
		other.Screenshot("keep-wrong-code")
		other.Tap("Back", "Back")
		typeCode(other, code)
		awaitHome(t, other, want)

		b.Tap("Players", "Leave this device")
		b.Await(code)
		b.Screenshot("keep-leave")
		b.Tap("Leave")
		b.AwaitTrue(`fetch("recover/device").then((reply) => reply.json()).then((players) => players.length === 0)`)
		clearAllButCookies(b)
		if home(b) == want {
			t.Error("a player who left has come back")
		}
		status, page := harness.APICall{Method: http.MethodGet, URL: s.Address + "/owner"}.Send(http.DefaultClient)
		name, _, _ := strings.Cut(want, " | ")
		if status < 400 || strings.Contains(string(page), name) {
			t.Errorf("a stranger at /owner gets %d %s", status, page)
		}
	})
}
