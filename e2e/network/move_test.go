//go:build linux

package network_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// classroom is a server with the games, at an address of its own, and a browser that can be told
// whether the server's name resolves.
type classroom struct {
	*harness.Browser
	numeric, named string
	rules          string
}

// newClassroom takes a number from 11 to 19 that no other test uses.
func newClassroom(t *testing.T, number int) *classroom {
	listening := fmt.Sprintf("10.%d.0.5:8080", number)
	c := &classroom{numeric: "http://" + listening}
	c.named, _ = serveOnLAN(t, nil, "--addr", listening)
	c.rules = "MAP *.local ~NOTFOUND"
	resolving := func(a *chromedp.ExecAllocator) { chromedp.Flag("host-resolver-rules", c.rules)(a) }
	c.Browser = harness.NewBrowser(t, harness.SmallPhone, resolving, chromedp.Flag("no-proxy-server", true))
	c.Offline.Store(true)
	c.Address = c.numeric + "/"
	return c
}

// restart starts the browser again. The server's name then leads to a host, or nowhere for "~NOTFOUND".
func (c *classroom) restart(nameLeadsTo string) {
	// Chromium writes cookies to disk only now and then, so they are carried across.
	var cookies []*network.CookieParam
	for _, old := range harness.Call(c.Browser, storage.GetCookies, storage.GetCookiesParams{}).Cookies {
		cookies = append(
			cookies,
			&network.CookieParam{Name: old.Name, Value: old.Value, URL: "http://" + old.Domain, Path: old.Path},
		)
	}
	c.Kill()
	c.rules = "MAP *.local " + nameLeadsTo
	c.Start()
	harness.Call(c.Browser, storage.ClearCookies, storage.ClearCookiesParams{})
	if len(cookies) > 0 {
		harness.Call(c.Browser, storage.SetCookies, storage.SetCookiesParams{Cookies: cookies})
	}
}

func (c *classroom) host() string { return must.Get(url.Parse(c.numeric))(c.T).Hostname() }

// awaitArcadeAt waits through any changes of page, until the arcade is running at an address.
func (c *classroom) awaitArcadeAt(address string) {
	c.T.Helper()
	var at string
	hasCome := harness.Within(harness.Patience, func() bool {
		at, _ = chromedp.Run(
			c.Ctx,
			chromedp.Evaluate[string](`location.href + (mirror.children.length ? " running" : "")`),
		)
		return strings.HasPrefix(at, address+"/") && strings.HasSuffix(at, " running")
	})
	if !hasCome {
		c.T.Fatalf("the page is at %s, want %s", at, address)
	}
}

// open does not wait for the page, which may go elsewhere.
func (c *classroom) open(fragment string) {
	c.Do(chromedp.Navigate("about:blank"))
	harness.Evaluate[bool](c.Browser, `setTimeout(() => location.assign(%q)), true`, c.Address+fragment)
}

func (c *classroom) count(table string) int {
	return harness.InDatabase[int](c.Browser, table, `(table) => table.count()`)
}

// awaitStored waits for finished runs to be on disk, where they outlast a restart.
func (c *classroom) awaitStored(results int) {
	c.T.Helper()
	if !harness.Within(harness.Patience, func() bool { return c.count("results") == results }) {
		c.T.Fatalf("%d runs are stored, want %d", c.count("results"), results)
	}
}

func TestPlayersMoveToTheNameWithEverything(t *testing.T) {
	begin(t)
	c := newClassroom(t, 11)
	b := c.Browser

	// The name does not resolve, so two players play at the number. Only the first agrees to share.
	b.Visit("#/chase")
	harness.LoseAtChase(b, "Start Game")
	b.Tap("Yes")
	b.Await("You are 1st online")
	b.AwaitTrue(`fetch("recover/device").then((reply) => reply.json()).then((players) => players.length === 1)`)
	b.Reload()
	first := strings.TrimPrefix(b.Await("Players").Value, "Playing as ")
	b.Tap("Players", "New player", "Name")
	b.Do(chromedp.KeyEvent("Zed"))
	b.Tap("Done", "Chase")
	harness.LoseAtChase(b, "Start Game")
	c.awaitStored(2)
	c.awaitArcadeAt(c.numeric)

	c.restart(c.host())
	c.open("")
	c.awaitArcadeAt(c.named)
	if got := b.Await("Players").Value; got != "Playing as Zed" || c.count("profiles") != 2 || c.count("results") != 2 {
		t.Fatalf("%s, with %d players and %d runs", got, c.count("profiles"), c.count("results"))
	}
	if got := harness.Evaluate[string](b, `location.hash`); got != "" {
		t.Errorf("the address ends in %s", got)
	}

	// The first player is not asked again, and is the same player on the boards.
	b.Tap("Players", first, "Chase")
	harness.LoseAtChase(b, "Start Game")
	harness.Within(harness.Patience, func() bool { return len(harness.ListScores(t, c.numeric, "")) >= 2 })
	scores := harness.ListScores(t, c.numeric, "")
	if len(scores) != 2 || scores[0].Name != first || scores[1].Name != first {
		t.Errorf("the server has %v", scores)
	}

	// The old address has given them up, and says where they are.
	c.restart("~NOTFOUND")
	b.Visit("")
	harness.AwaitMatch(b, "Your players are at "+c.named+".*")
	b.Screenshot("move-out-of-reach")
	if c.count("results") != 0 {
		t.Error("the old address still has runs")
	}
	if got := harness.Evaluate[string](b, `fetch("recover/device").then((reply) => reply.text())`); got != "[]" {
		t.Errorf("the old address's cookie still brings back %s", got)
	}

	// A later visit to the number adds nobody.
	c.restart(c.host())
	c.open("#/snake")
	c.awaitArcadeAt(c.named)
	b.Await("Editor")
	if got := c.count("profiles"); got != 2 {
		t.Errorf("there are %d players", got)
	}
}

func TestAMoveWaitsForTheRunAndKeepsAChallengeLink(t *testing.T) {
	begin(t)
	c := newClassroom(t, 12)
	b := c.Browser
	b.OnEveryPage(`navigator.share = async ({ url }) => { window.shared = url; }`)
	b.Visit("#/chase")
	harness.LoseAtChase(b, "Start Game")
	b.Tap("No", "Share")
	b.Await("QR code")
	b.Tap("Share")
	b.AwaitTrue(`Boolean(window.shared)`)
	link := strings.TrimPrefix(harness.Evaluate[string](b, `shared`), c.Address)

	// The name answers only once a run has begun.
	c.restart(c.host())
	b.OnEveryPage(`if (!location.hash.startsWith("#move") && !location.host.includes("local")) {
		const usual = fetch, released = new Promise((release) => (window.release = release));
		window.fetch = async (url, options) => {
			if (!String(url).includes(".local")) return usual(url, options);
			await released;
			const reply = await usual(url);
			window.answered = true;
			return reply;
		};
	}`)
	b.Visit("#/snake")
	b.Tap("Start Game")
	b.Await("Pause")
	harness.Evaluate[bool](b, `release(), true`)
	b.AwaitTrue(`window.answered === true`)
	b.Tap("Pause")
	b.Await("Resume")
	if harness.Evaluate[bool](b, `performance.getEntriesByType("resource").some((e) => e.name.includes("/moves"))`) {
		t.Error("the move began during a run")
	}
	b.Tap("Back")
	b.Await("Editor")
	harness.Evaluate[bool](b, `history.back(), true`)
	c.awaitArcadeAt(c.named)
	if c.count("results") != 1 {
		t.Error("the finished run did not come along")
	}

	// The link is opened at the number, where there is something new to move.
	c.restart("~NOTFOUND")
	b.Visit("#/chase")
	b.Tap("OK")
	harness.LoseAtChase(b, "Start Game")
	c.awaitStored(1)
	c.restart(c.host())
	c.open(link)
	c.awaitArcadeAt(c.named)
	harness.AwaitMatch(b, "Score to beat.*")
	if c.count("results") != 2 {
		t.Error("the later run did not come along")
	}
}

func TestAFailedMoveLeavesThePlayersWhereTheyWere(t *testing.T) {
	begin(t)
	c := newClassroom(t, 13)
	b := c.Browser
	b.Visit("#/chase")
	harness.LoseAtChase(b, "Start Game")
	c.awaitStored(1)

	// The browser stores nothing at the name.
	c.restart(c.host())
	b.OnEveryPage(
		`if (location.host.includes("local")) IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };
		window.cameBack = location.hash.startsWith("#move=stay");`,
	)
	c.open("#/snake")
	const pageLoads = 3
	hasComeBack := harness.Within(pageLoads*harness.Patience, func() bool {
		cameBack, _ := chromedp.Run(c.Ctx, chromedp.Evaluate[bool](`window.cameBack === true`))
		return cameBack
	})
	b.Await("Editor")
	c.awaitArcadeAt(c.numeric)
	if !hasComeBack || c.count("results") != 1 {
		t.Errorf("coming back is %v, with %d runs", hasComeBack, c.count("results"))
	}
}
