//go:build linux

package server_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/ui"
)

const ownersLink = `http://\S+/owner#key=\w+`

var projector = harness.Phone{Width: 1280, Height: 720, Density: 1}

// releasedData returns a data folder that has the first release's database.
func releasedData(t *testing.T) string {
	folder := t.TempDir()
	database := must.Get(os.ReadFile("../released/testdata/0.1.0/server/server.db"))(t)
	must.Do(t, os.WriteFile(filepath.Join(folder, "server.db"), database, 0o600))
	return folder
}

// awaitText waits for a page to have loaded with some words on it.
func awaitText(b *harness.Browser, text string) {
	b.T.Helper()
	var shown string
	hasCome := harness.Within(harness.Patience, func() bool {
		// This fails while one page is giving way to the next.
		shown, _ = chromedp.Run(
			b.Ctx,
			chromedp.Evaluate[string](`document.readyState === "complete" ? document.body.innerText : ""`),
		)
		return strings.Contains(shown, text)
	})
	if !hasCome {
		b.T.Fatalf("%q never came; the page says %q", text, shown)
	}
}

// press taps the link or button whose name starts with some words.
func press(b *harness.Browser, name string) {
	b.T.Helper()
	at := harness.Evaluate[ui.Point](b, `document.fonts.ready.then(() => {
		const control = [...document.querySelectorAll("a, button")].find((e) => (e.ariaLabel ?? e.innerText).startsWith(%q));
		control.scrollIntoView({ block: "center" });
		const box = control.getBoundingClientRect();
		return { X: box.x + box.width / 2, Y: box.y + box.height / 2 };
	})`, name)
	b.Do(chromedp.TapXY(at.X, at.Y))
}

func fill(b *harness.Browser, id, text string) {
	harness.Evaluate[string](b, `document.getElementById(%q).value = %q`, id, text)
}

// inspect waits for some words, and checks the page on a projector and on the smallest phone.
func inspect(b *harness.Browser, name, text string) {
	b.T.Helper()
	awaitText(b, text)
	for _, screen := range []harness.Phone{projector, harness.SmallPhone} {
		b.Resize(screen)
		width := harness.Evaluate[int64](b, `document.fonts.ready.then(() => document.documentElement.scrollWidth)`)
		if width > screen.Width {
			b.T.Errorf("the %s page is %d pixels wide", name, width)
		}
		b.Screenshot("owner-" + name)
	}
	b.Audit()
}

func TestTheOwnerSignsInByThePrintedLinkAndLooksAfterTheServer(t *testing.T) {
	t.Parallel()
	data := releasedData(t)
	log := must.Get(os.Create(filepath.Join(t.TempDir(), "log")))(t)
	defer log.Close()
	serve := harness.Arcade(t, nil, "serve", "--addr", "127.0.0.1:0", "--data", data, "--name", "Class 4", "--verbose")
	serve.Stderr = log
	link := harness.FirstMatch(t, serve, ownersLink)
	address, key, _ := strings.Cut(link, "/owner#key=")
	admin := func(args ...string) string {
		return harness.Output(t, []string{"ARCADE_DATA=" + data}, "", append([]string{"admin"}, args...)...)
	}

	today := run.Header{
		Player:     harness.RunHeader(50, 0).Player,
		Origin:     run.Daily,
		ChosenSeed: uint64(run.DayOf(time.Now())),
	}
	postRun(address, harness.Join(t, address, 50), harness.RunBody(servertest.Snake(t, today, 1).Run()))

	b := harness.NewBrowser(t, harness.SmallPhone)
	b.Offline.Store(true) // A refusal is reported as a failed request.
	b.Address = address
	b.Visit("/owner/players")
	inspect(b, "stranger", "For the owner only")
	b.Do(chromedp.Navigate(strings.Replace(link, "127.0.0.1", "arcade.test", 1)))
	inspect(b, "elsewhere", "turn on HTTPS")
	b.AwaitTrue(`location.hash === ""`)

	b.Do(chromedp.Navigate(link))
	inspect(b, "home", "Your server")
	awaitText(b, "Class 4")
	b.AwaitTrue(`location.href.endsWith("/owner") && document.cookie === ""`)
	fill(b, "name", strings.Repeat("W", 41))
	press(b, "Save")
	inspect(b, "mistake", "1 to 40 characters")
	press(b, "Go back")
	awaitText(b, "Your server")
	fill(b, "name", "Willow Road Primary School, Year 4 Club")
	press(b, "Save")
	awaitText(b, "has its new name")
	press(b, "Close to new players")
	awaitText(b, "Closed to new players")
	press(b, "Check every score")
	inspect(b, "verify", "12 replayed, 0 wrong")

	press(b, "Players")
	inspect(b, "players", "Player 1")
	b.Visit("/owner/players/1")
	fill(b, "name", "<b>さくら")
	press(b, "Rename")
	inspect(b, "player", "<b>さくら")
	press(b, "Ban")
	awaitText(b, "The player is banned")
	harness.ExpectText(t, admin("players"), "<b>さくら (banned) (named by you)")
	press(b, "Lift the ban")
	awaitText(b, "The ban is lifted")

	must.Do(t, servertest.Open(t, filepath.Join(data, "server.db")).Keep(t.Context(), 1, "secret"))
	press(b, "Show their code")
	awaitText(b, strings.TrimSpace(admin("code", "1")))
	press(b, "New code")
	awaitText(b, "Give a new code?")
	press(b, "Give a new code")
	inspect(b, "code", "This is the new code")

	press(b, "Scores")
	inspect(b, "scores", "Id 12")
	press(b, "Hide score 12")
	b.Do(chromedp.WaitVisible(`[aria-label="Restore score 12"]`))
	inspect(b, "hidden", "Id 12")
	press(b, "Watch score 12")
	b.Do(chromedp.WaitReady(`#mirror`))
	b.Await("Position")

	b.Visit("/owner/boards")
	inspect(b, "boards", "Download CSV")
	harness.ExpectText(t, harness.Evaluate[string](b, `fetch(document.forms[0].action + "?" +
		new URLSearchParams(new FormData(document.forms[0]))).then((reply) => reply.text())`), "Rank,Name,Player,Score")
	fill(b, "term", "Spring 2031")
	press(b, "Archive")
	inspect(b, "question", "End this term?")
	press(b, "End the term")
	awaitText(b, "The term is archived")
	press(b, "Backups")
	awaitText(b, "Before an upgrade")
	press(b, "Back up now")
	inspect(b, "backups", "Made by you")
	awaitText(b, "Daily ·")
	b.Visit("/high_scores")
	inspect(b, "public", "Willow Road")

	admin("sign-out")
	b.Do(chromedp.Navigate(link))
	awaitText(b, "That link has been used")
	harness.Evaluate[string](b, `location.href = %q`, strings.TrimSpace(admin("link")))
	awaitText(b, "Closed to new players")

	logged := must.Get(os.ReadFile(log.Name()))(t)
	if !bytes.Contains(logged, []byte(`"route":"/owner/"`)) || bytes.Contains(logged, []byte(key)) {
		t.Errorf("the log has\n%s", logged)
	}
}

func TestBackupsLeaveANearlyFullDiskToTheDatabase(t *testing.T) {
	t.Parallel()
	old := releasedData(t)
	small := t.TempDir()
	log := must.Get(os.Create(filepath.Join(t.TempDir(), "log")))(t)
	defer log.Close()
	serve := harness.Arcade(t, nil, "serve", "--addr", "127.0.0.1:0", "--data", small)
	serve.Stderr = log
	script := "mount -t tmpfs -o size=2m tmpfs " + small + " && cp " + old + "/server.db " + small
	address := harness.FirstMatch(t, harness.Isolated(t, serve, "--mount", script), `http://[\d.:]+`)
	var logged string
	harness.Within(harness.Patience, func() bool {
		logged = string(must.Get(os.ReadFile(log.Name()))(t))
		return strings.Contains(logged, "daily backup")
	})
	harness.ExpectText(t, logged, "before upgrading it: the disk is too full", "cannot make the daily backup")
	status, said := postRun(address, harness.Join(t, address, 50), harness.RunBody(harness.SnakeRun(t, 50, 1)))
	if status != http.StatusCreated {
		t.Errorf("posting gave %d %s", status, said)
	}
}
