//go:build linux

package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server/servertest"
)

func TestARunPlayedWhileTheServerIsDownArrivesOnce(t *testing.T) {
	t.Parallel()
	harness.Serve(t) // which has built the games by the time that it returns
	s := harness.NewInstance(t, nil, "--db", servertest.NewSQLite(t), "--rate-limit", "0", "--host-name", "arcade.test")
	b := harness.NewBrowser(t, harness.SmallPhone)
	b.Address = strings.Replace(s.Address, "127.0.0.1", "arcade.test", 1)
	b.Visit("/#/chase")
	harness.LoseAtChase(b, "Start Game")
	b.Screenshot("online-question")
	asked := harness.Evaluate[[]string](
		b,
		`performance.getEntriesByType("resource").map((e) => e.name).filter((name) => !/assets|webmanifest|server$|recover.device$/.test(name))`,
	)
	if len(asked) > 0 {
		t.Errorf(
			"before any yes, the page may ask only for the server's name and its own players, and it asked for %q",
			asked,
		)
	}
	b.Tap("Yes")
	b.Await("You are 1st online")

	b.Offline.Store(true)
	s.Kill()
	harness.LoseAtChase(b, "Play again")
	b.Await("The server is not answering. Your score is kept, to be sent later.")
	b.Screenshot("online-down")
	s.Start()
	b.Tap("See board")
	b.Await("You are 1st")
	b.Screenshot("online-board")

	s.Kill()
	b.Tap("Back")
	harness.LoseAtChase(b, "Play again")
	b.Await("The server is not answering. Your score is kept, to be sent later.")
	b.Kill()
	s.Start()
	b.CrashAndReopen()
	harness.Within(harness.Patience, func() bool { return len(harness.ListScores(t, s.Address, "")) >= 3 })
	b.CrashAndReopen()
	b.Tap("Scores", "Chase", "All time")
	b.Await("You are 1st")
	if got := harness.ListScores(t, s.Address, ""); len(got) != 3 {
		t.Errorf("three runs were played, and the server has %v", got)
	}
}

func TestTheWindowSharesAScoreWithItsServer(t *testing.T) {
	t.Parallel()
	s := harness.NewInstance(t, harness.BoardsOnly, "--rate-limit", "0")
	w := harness.OpenWindow(t, "chase", "--server", s.Address)
	w.Key("Return")
	harness.AwaitTitle(t, w, "Results")
	w.Screenshot("online-question")
	twin := apptest.Open(t, games.All...) // which can be asked where a button is
	twin.Data.Connect(must.Get(nethttp.Dial(s.Address))(t))
	twin.Tap("Chase", "Start Game")
	twin.Until("Yes")
	twin.Wait(2)
	if !harness.Within(harness.Patience, func() bool {
		w.Click(twin.Find("Yes").Box.Center())
		time.Sleep(500 * time.Millisecond)
		return len(harness.ListScores(t, s.Address, "game=chase")) == 1
	}) {
		t.Error("the score never came")
	}
}

func TestBackboneListsCreatesReadsAndDeletes(t *testing.T) {
	t.Parallel()
	s, b := harness.NewInstance(t, harness.BoardsOnly), harness.NewBrowser(t, harness.SmallPhone)
	b.Offline.Store(true) // the last request is meant to fail
	b.Do(chromedp.Navigate(s.Address + "/high_scores"))
	for _, library := range []string{"jquery/dist/jquery.js", "underscore/underscore-umd.js", "backbone/backbone.js"} {
		harness.Evaluate[bool](b, "%s\n;true", harness.NPMFile(t, library))
	}
	got := harness.Evaluate[string](b, `(async () => {
		$.ajaxSetup({ headers: { Authorization: "Bearer %s" } });
		const scores = new (Backbone.Collection.extend({ url: "/high_scores" }))();
		const created = await new Promise((success, error) => scores.create(%s, { wait: true, success, error }));
		await scores.fetch({ reset: true, data: { game: "snake" } });
		const read = new Backbone.Model({ id: created.id }, { collection: scores }), listed = scores.pluck("rank");
		await read.fetch();
		await scores.first().destroy({ wait: true });
		await scores.fetch();
		return [created.id, listed, read.get("name"), read.get("score"), scores.length, await read.fetch().catch((failure) => failure.status)].join();
	})()`, harness.Join(t, s.Address, 1), harness.RunBody(harness.SnakeRun(t, 1, 1)))
	if got != "1,1,Player,250,0,404" {
		t.Errorf("Backbone saw %s", got)
	}
}

func TestABoardPageFitsAPhoneAndAProjectorAndRefreshesItself(t *testing.T) {
	t.Parallel()
	s, b := harness.Classroom(t), harness.NewBrowser(t, harness.SmallPhone)
	for _, on := range []harness.Phone{harness.SmallPhone, harness.TallPhone, {Width: 1920, Height: 1080, Density: 1}} {
		b.Resize(on)
		for i, path := range []string{"", "/1", "?game=chase", "?game=snake"} {
			b.Do(chromedp.Navigate(s.Address + "/high_scores" + path))
			harness.Evaluate[bool](b, `document.fonts.ready.then(() => true)`)
			b.Screenshot(fmt.Sprint("page-", i))
			over := harness.Evaluate[int](
				b,
				`document.documentElement.scrollWidth - %d + document.images.length`,
				on.Width,
			)
			if over > 0 {
				t.Errorf("%s is too wide for %v, or a name became an image", path, on)
			}
		}
	}
	if !harness.Evaluate[bool](
		b,
		`document.documentElement.scrollHeight <= 1080 && parseFloat(getComputedStyle(document.querySelector(".who")).fontSize) >= 32`,
	) {
		t.Error("a projector does not show twenty large rows at once")
	}

	best := servertest.Snake(t, harness.RunHeader(99, 0), 12).Run()
	submit := harness.APICall{
		Method: http.MethodPost,
		URL:    s.Address + "/high_scores",
		Token:  harness.Join(t, s.Address, 99),
		Body:   harness.RunBody(best),
	}
	status, _ := submit.Send(http.DefaultClient)
	if status != http.StatusCreated {
		t.Fatal(status)
	}
	if !harness.Within(harness.Patience, func() bool {
		return harness.Evaluate[string](b, `document.querySelector("bdi").textContent`) == "Player"
	}) {
		t.Error("the new leader never showed")
	}
}
