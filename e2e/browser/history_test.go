//go:build linux

package browser_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/link"
	"pocketarcade/internal/ui"
)

func TestAChallengeOutlivesAReload(t *testing.T) {
	t.Parallel()
	challenge := link.Challenge{Name: "Ann", Score: 250, Run: harness.SnakeRun(t, 1, 1)}
	fragment := "#/" + challenge.Route()
	b := harness.NewHost(t, harness.Site(t, "1")).Open(t)
	b.Visit(fragment)
	b.Await("From Ann")
	b.Do(chromedp.Reload())
	b.Await("From Ann")

	b.Tap("Play", "Pause")
	b.AwaitTrue(fmt.Sprintf(`location.hash === %q`, fragment))
	harness.Within(harness.Patience, func() bool {
		return harness.InDatabase[int](b, "saves", `(table) => table.count()`) > 0
	})
	b.Do(chromedp.Reload())
	b.Await("From Ann")
	b.Await("Continue")

	b.Tap("Back", "Snake")
	b.AwaitTrue(`location.hash === "#/snake"`)
}

func TestBackFromARunReturnsToTheServersPage(t *testing.T) {
	t.Parallel()
	b := harness.NewBrowser(t, harness.SmallPhone)
	b.Address = harness.Serve(t)
	address := strings.TrimSuffix(strings.Replace(b.Address, "arcade.test", "127.0.0.1", 1), "/")
	submit := harness.APICall{
		Method: http.MethodPost,
		URL:    address + "/high_scores",
		Token:  harness.Join(t, address, 1),
		Body:   harness.RunBody(harness.SnakeRun(t, 1, 1)),
	}
	submit.Send(http.DefaultClient)
	b.Visit("high_scores?game=snake")

	// The page may be between two documents, in which nothing can be evaluated.
	awaitPage := func(selector string) {
		t.Helper()
		expression := fmt.Sprintf(`document.querySelector(%q) !== null`, selector)
		arrived := harness.Within(harness.Patience, func() bool {
			found, err := chromedp.Run(b.Ctx, chromedp.Evaluate[bool](expression))
			return err == nil && found
		})
		if !arrived {
			t.Fatalf("no page came with %s", selector)
		}
	}
	watch := func() {
		b.Touch(harness.Evaluate[ui.Point](b, `{
			const box = document.querySelector(".watch").getBoundingClientRect();
			({ X: box.x + box.width / 2, Y: box.y + box.height / 2 })
		}`))
		awaitPage("#mirror")
		b.Await("Position")
	}

	watch()
	b.Touch(b.Await("Back").Box.Center())
	awaitPage(".watch")

	watch()
	b.Do(chromedp.Reload())
	b.Await("Position")
	harness.Evaluate[bool](b, `setTimeout(() => history.back()), true`)
	awaitPage(".watch")
}

// Only the browser's own button skips entries, so this test presses it in a real window.
func TestChromesBackButtonClosesADialogAndThenGoesUpOneScreen(t *testing.T) {
	t.Parallel()
	host := harness.NewHost(t, harness.Site(t, "1"))
	display := harness.NewDisplayOf(t, "800x700")
	b := harness.NewBrowser(t, harness.SmallPhone,
		chromedp.Flag("headless", false),
		chromedp.Flag("window-position", "0,0"),
		chromedp.WindowSize(800, 700),
		chromedp.Env(display.Display),
	)
	pressBack := func() { display.Xdotool("mousemove", "24", "63", "click", "1") }
	b.Address = host.URL + harness.HostPath
	b.Visit("")
	b.Tap("Settings", "Data")
	b.Await("Import")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS(`input[aria-label="Import"]`), []string{harness.NotAnExport(t)}))
	b.Await("OK")
	harness.Evaluate[bool](b, `window.moves = 0, addEventListener("popstate", () => moves++), true`)

	pressBack()
	b.Await("Export")
	b.AwaitTrue(`moves > 0 && history.state.depth === 2`)
	pressBack()
	b.Await("Data")
	pressBack()
	b.Await("Snake")
}
