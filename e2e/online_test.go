//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/tooltest"
)

// npmFile returns a file of a package that only tests use.
func npmFile(t testing.TB, name string) string {
	text, err := os.ReadFile("../node_modules/" + name)
	if err != nil {
		tooltest.Missing(t, "npm's "+name)
	}
	return string(text)
}

// loseAtChase stands still among many enemies, which takes a few seconds.
func loseAtChase(b *browser, start string) {
	b.tap(start)
	b.await("Pause")
	b.await("Play again")
}

func TestARunPlayedWhileTheServerIsDownArrivesOnce(t *testing.T) {
	t.Parallel()
	serve(t) // which has built the games by the time that it returns
	s := newInstance(t, nil, "--db", servertest.NewSQLite(t), "--rate-limit", "0")
	b := newBrowser(t, smallPhone)
	b.address = strings.Replace(s.address, "127.0.0.1", "arcade.test", 1)
	b.visit("/#/chase")
	loseAtChase(b, "Start Game")
	b.screenshot("online-question")
	if asked := evaluate[[]string](b, `performance.getEntriesByType("resource").map((e) => e.name).filter((name) => !/assets|webmanifest/.test(name))`); len(asked) > 0 {
		t.Errorf("before any yes, the page asked for %q", asked)
	}
	b.tap("Yes")
	b.await("You are 1st online")

	b.offline.Store(true)
	s.kill()
	loseAtChase(b, "Play again")
	b.await("The server is not answering. Your score is kept, to be sent later.")
	b.screenshot("online-down")
	s.start()
	b.tap("See board")
	b.await("You are 1st")
	b.screenshot("online-board")

	s.kill()
	b.tap("Back")
	loseAtChase(b, "Play again")
	b.await("The server is not answering. Your score is kept, to be sent later.")
	b.kill()
	s.start()
	b.crashAndReopen()
	within(patience, func() bool { return len(listScores(t, s.address, "")) >= 3 })
	b.crashAndReopen()
	b.tap("Scores", "Chase", "All time")
	b.await("You are 1st")
	if got := listScores(t, s.address, ""); len(got) != 3 {
		t.Errorf("three runs were played, and the server has %v", got)
	}
}

func TestTheWindowSharesAScoreWithItsServer(t *testing.T) {
	t.Parallel()
	s := newInstance(t, boardsOnly, "--rate-limit", "0")
	w := openWindow(t, "chase", "--server", s.address)
	w.key("Return")
	awaitTitle(t, w, "Results")
	w.screenshot("online-question")
	twin := apptest.Open(t, games.All...) // which can be asked where a button is
	twin.Library.Connect(must.Get(nethttp.Dial(s.address))(t))
	twin.Tap("Chase", "Start Game")
	twin.Until("Yes")
	twin.Wait(2)
	if !within(patience, func() bool {
		w.click(twin.Find("Yes").Box.Center())
		time.Sleep(500 * time.Millisecond)
		return len(listScores(t, s.address, "game=chase")) == 1
	}) {
		t.Error("the score never came")
	}
}

func TestBackboneListsCreatesReadsAndDeletes(t *testing.T) {
	t.Parallel()
	s, b := newInstance(t, boardsOnly), newBrowser(t, smallPhone)
	b.offline.Store(true) // the last request is meant to fail
	b.do(chromedp.Navigate(s.address + "/high_scores"))
	for _, library := range []string{"jquery/dist/jquery.js", "underscore/underscore-umd.js", "backbone/backbone.js"} {
		evaluate[bool](b, "%s\n;true", npmFile(t, library))
	}
	got := evaluate[string](b, `(async () => {
		$.ajaxSetup({ headers: { Authorization: "Bearer %s" } });
		const scores = new (Backbone.Collection.extend({ url: "/high_scores" }))();
		const created = await new Promise((success, error) => scores.create(%s, { wait: true, success, error }));
		await scores.fetch({ reset: true, data: { game: "snake" } });
		const read = new Backbone.Model({ id: created.id }, { collection: scores }), listed = scores.pluck("rank");
		await read.fetch();
		await scores.first().destroy({ wait: true });
		await scores.fetch();
		return [created.id, listed, read.get("name"), read.get("score"), scores.length, await read.fetch().catch((failure) => failure.status)].join();
	})()`, join(t, s.address, 1), runBody(snakeRun(t, 1, 1)))
	if got != "1,1,Player,250,0,404" {
		t.Errorf("Backbone saw %s", got)
	}
}

// classroom returns a server with a class's scores in Snake.
func classroom(t *testing.T) *instance {
	s := newInstance(t, boardsOnly)
	names := append(strings.Split("Mango,Zoë,さくら,Oluwaseun,محمد,Анна,Pip,Pip,Juniper,Otter,Fizz,Nova,Kiwi,Maple,Ziggy,Tango,Mochi,Ember", ","), "<img src=x>", strings.Repeat("W", 16))
	for i, name := range names {
		profile := servertest.Profile(i, name)
		account := must.Get(must.Get(nethttp.Dial(s.address))(t).Register(t.Context(), profile))(t)
		must.Do(t, account.Submit(t.Context(), servertest.Snake(t, runHeader(i, 0), 1+i*7%9).Run().Encode()))
	}
	return s
}

func TestABoardPageFitsAPhoneAndAProjectorAndRefreshesItself(t *testing.T) {
	t.Parallel()
	s, b := classroom(t), newBrowser(t, smallPhone)
	for _, on := range []phone{smallPhone, tallPhone, {1920, 1080, 1}} {
		b.resize(on)
		for i, path := range []string{"", "/1", "?game=chase", "?game=snake"} {
			b.do(chromedp.Navigate(s.address + "/high_scores" + path))
			evaluate[bool](b, `document.fonts.ready.then(() => true)`)
			b.screenshot(fmt.Sprint("page-", i))
			if over := evaluate[int](b, `document.documentElement.scrollWidth - %d + document.images.length`, on.width); over > 0 {
				t.Errorf("%s is too wide for %v, or a name became an image", path, on)
			}
		}
	}
	if !evaluate[bool](b, `document.documentElement.scrollHeight <= 1080 && parseFloat(getComputedStyle(document.querySelector(".who")).fontSize) >= 32`) {
		t.Error("a projector does not show twenty large rows at once")
	}

	best := servertest.Snake(t, runHeader(99, 0), 12).Run()
	if status, _ := (apiCall{http.MethodPost, s.address + "/high_scores", join(t, s.address, 99), runBody(best)}).send(http.DefaultClient); status != http.StatusCreated {
		t.Fatal(status)
	}
	if !within(patience, func() bool { return evaluate[string](b, `document.querySelector("bdi").textContent`) == "Player" }) {
		t.Error("the new leader never showed")
	}
}
