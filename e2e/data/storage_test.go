//go:build linux

package data_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/store/sqlite"
)

func TestGuessesInTwoTabsAllCount(t *testing.T) {
	t.Parallel()
	first := harness.OpenArcade(t, harness.SmallPhone)
	first.Tap("Evil Hangman")
	harness.GuessByTouch(first, "z")
	harness.GuessByTouch(first.OpenTab("#/hangman"), "xq")
	harness.Call(first, page.BringToFront, cdp.Empty{})
	harness.GuessByTouch(first, "j")
	first.Screenshot("two-tabs")
	first.Reload()
	first.Tap("Evil Hangman")
	for _, letter := range []string{"Z", "X", "Q", "J"} {
		if got := first.Await(letter).Value; got != "not in the word" {
			t.Errorf("%s is %q", letter, got)
		}
	}
}

func TestTabsThatFindDamageAtOnceRecoverOnce(t *testing.T) {
	t.Parallel()
	first := harness.OpenArcade(t, harness.SmallPhone)
	first.Tap("Evil Hangman")
	harness.GuessByTouch(first, "zq")
	first.Tap("Back")
	tabs := []*harness.Browser{first, first.OpenTab(""), first.OpenTab("")}
	harness.InDatabase[any](first, "profiles", `(table) => table.put({ id: "rubbish" })`)
	var wait sync.WaitGroup
	for _, tab := range tabs {
		wait.Go(tab.Reload)
	}
	wait.Wait()
	for _, tab := range tabs {
		harness.Call(tab, page.BringToFront, cdp.Empty{})
		harness.AwaitMatch(tab, ".*has been restored.*|Evil Hangman")
	}
	const setAside = `indexedDB.databases().then((all) => all.filter(({ name }) => name.includes("damaged")).length)`
	if got := harness.Evaluate[int](first, setAside); got != 1 {
		t.Errorf("%d databases were set aside", got)
	}
	if got := first.OpenTab("").Await("Evil Hangman").Value; got != "Paused: Guess 3" {
		t.Errorf("Home says %q", got)
	}
}

func TestAPageThatLosesItsStorageReloadsAndLosesNothing(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	b.Tap("Evil Hangman")
	harness.GuessByTouch(b, "z")
	// This is what WebKit does until the page is loaded again.
	harness.Evaluate[bool](
		b,
		`window.isBroken = !!(IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
		throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
	})`,
	)
	b.Tap("Q", "Guess")
	if !harness.Within(harness.Patience, func() bool {
		isBroken, err := chromedp.Run(b.Ctx, chromedp.Evaluate[bool](`!!window.isBroken`)) // fails during the load
		return err == nil && !isBroken
	}) {
		t.Fatal("the page did not reload")
	}
	if got := b.Await("Q").Value; got != "not in the word" {
		t.Errorf("Q is %q", got)
	}
	b.Reload()
	b.Tap("Evil Hangman")
	if got := b.Await("Q").Value; got != "not in the word" {
		t.Errorf("Q was carried but not stored: it is %q", got)
	}
}

func TestTwoImportsIntoADamagedFolderBothLast(t *testing.T) {
	t.Parallel()
	newPlayer := func() (folder, file string) {
		folder = t.TempDir()
		harness.Output(t, nil, "", "script", "snake", "--data", folder)
		file = filepath.Join(t.TempDir(), "player.arcade")
		harness.Output(t, nil, "", "export", file, "--data", folder)
		return folder, file
	}
	_, first := newPlayer()
	_, second := newPlayer()
	for range 12 {
		folder, _ := newPlayer()
		database := filepath.Join(folder, sqlite.FileName)
		must.Do(t, os.Truncate(database, must.Get(os.Stat(database))(t).Size()/2))
		var wait sync.WaitGroup
		for _, file := range []string{first, second} {
			wait.Go(func() {
				said, err := harness.Arcade(t, nil, "import", file, "--data", folder).CombinedOutput()
				if err != nil || !strings.Contains(string(said), "Added 1 player") {
					t.Errorf("it says %s, %v", said, err)
				}
			})
		}
		wait.Wait()
		contents := must.Get(must.Get(sqlite.Open(folder))(t).Load())(t)
		setAside, _ := filepath.Glob(database + ".damaged-*[0-9]")
		if len(contents.Profiles) != 3 || len(setAside) != 1 {
			t.Fatalf("there are %d players, and %q were set aside", len(contents.Profiles), setAside)
		}
	}
}
