//go:build linux

package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// copiedLink presses Copy link, and pastes what that copied.
func copiedLink(b *harness.Browser) string {
	b.Tap("Copy link")
	b.AwaitTrue(`announcer.textContent === "Link copied"`)
	harness.Evaluate[bool](
		b,
		`addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text")), { once: true }), true`,
	)
	harness.Call(
		b,
		input.DispatchKeyEvent,
		input.DispatchKeyEventParams{
			Type:      input.DispatchKeyEventTypeKeyDown,
			Modifiers: 2,
			Commands:  []string{"paste"},
		},
	)
	b.AwaitTrue(`Boolean(window.pasted)`)
	return harness.Evaluate[string](b, `pasted`)
}

func TestAFriendOpensALinkMeetsTheSameGameAndSeesTheGhost(t *testing.T) {
	t.Parallel()
	first := harness.NewHost(t, harness.Site(t, "1")).Open(t) // with no server, so no state
	first.OnEveryPage(`navigator.share = async ({ url }) => { window.shared = { url, inGesture: event?.type }; }`)
	first.Visit("#/chase")
	first.Tap("Start Game")
	first.Await("Pause")
	first.Fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(160, 400))
	first.Fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(60, 440))
	first.Await("Share")
	first.Fingers(input.DispatchTouchEventTypeTouchEnd)
	first.Tap("Share")
	first.Await("QR code")
	first.Audit()
	link := copiedLink(first)
	first.Tap("Share")
	first.AwaitTrue(`window.shared?.url === pasted && shared.inGesture === "pointerup"`)
	result := harness.InDatabase[[]struct {
		MinusScore int
		Course     string
	}](first, "results", `(table) => table.getAll()`)[0]

	first.Resize(harness.TallPhone)
	time.Sleep(time.Second)
	first.Screenshot("share")
	picture := filepath.Join(t.TempDir(), "code.png")
	must.Do(t, os.WriteFile(picture, must.Get(chromedp.Run(first.Ctx, chromedp.CaptureScreenshot()))(t), 0o600))
	if got := harness.Scan(t, picture); got != link {
		t.Errorf("the code holds %s, and the clipboard %s", got, link)
	}
	score := msg.Number(-result.MinusScore)

	second := harness.NewBrowser(t, harness.SmallPhone)
	second.Do(chromedp.Navigate(link[:len(link)-3]))
	second.Await("This link was cut short or altered; ask for it again.")
	second.Tap("OK")
	second.Await("Daily")
	second.Do(chromedp.Navigate(link))
	second.Await("Score to beat " + score)
	second.Audit()
	second.Tap("Play")
	second.Await("Ghost")
	second.Await("Play again")
	if got := harness.InDatabase[[]struct{ Course string }](second, "results", `(table) => table.getAll()`)[0]; got.Course != result.Course {
		t.Error("the friend met another game")
	}

	// The desktop program takes the link, and plays the browser's run back.
	w := harness.OpenWindow(t, link)
	harness.AwaitTitle(t, w, "Challenge – Chase")
	file := filepath.Join(t.TempDir(), "browser.run")
	must.Do(
		t,
		os.WriteFile(
			file,
			harness.InDatabase[[]struct{ File []byte }](first, "runFiles", `(table) => table.getAll()`)[0].File,
			0o600,
		),
	)
	harness.ExpectText(t, harness.Output(t, nil, "", "verify", file), `"score":`+score+`,`)
	w.KillAndWait()
	w.Open("watch", file)
	harness.AwaitTitle(t, w, "Watching – Chase")
	time.Sleep(time.Second)
	w.Screenshot("watch")
	w.Click(ui.Pt(210, 454)) // the end of the bar
	w.Click(ui.Pt(294, 26))  // the button in the corner
	harness.AwaitTitle(t, w, "Challenge a friend")
}

func TestAnEditedLevelReachesAFriend(t *testing.T) {
	t.Parallel()
	first := harness.OpenArcade(t, harness.SmallPhone) // over plain http, which has no clipboard API
	first.Tap("Snake", "Editor")
	grid := first.Await("Level grid").Box
	first.Fingers(input.DispatchTouchEventTypeTouchStart, grid.At(0.7, 0.1))
	first.Fingers(input.DispatchTouchEventTypeTouchMove, grid.At(0.7, 0.9))
	first.Fingers(input.DispatchTouchEventTypeTouchEnd)
	first.Await("No way out")
	first.Touch(grid.At(0.7, 0.3))
	first.Await("It can be cleared")
	first.Audit()
	first.Screenshot("editor")
	first.Tap("Share")
	link := copiedLink(first)
	level := ""
	for _, pref := range harness.InDatabase[[]struct{ Key, Value string }](first, "prefs", `(table) => table.getAll()`) {
		if pref.Key == "snake.level-1" {
			level = pref.Value
		}
	}

	second := harness.NewBrowser(t, harness.SmallPhone)
	second.Do(chromedp.Navigate(link))
	second.Await("Can you clear it?")
	second.Tap("Play", "Play again")
	second.Await("Ghost")
	second.Tap("Pause")
	var saved harness.Kept
	saved.Add(t, harness.InDatabase[[]struct{ File []byte }](second, "saves", `(table) => table.getAll()`)[0].File)
	if got := saved.Unfinished["snake"].Content; got != level || strings.Count(got, "#") != 54+12 {
		t.Errorf("the friend plays\n%s\nwant\n%s", got, level)
	}
}

func TestARowOfAServersPageLeadsToItsRun(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	address := strings.TrimSuffix(strings.Replace(b.Address, "arcade.test", "127.0.0.1", 1), "/")
	harness.APICall{
		Method: http.MethodPost,
		URL:    address + "/high_scores",
		Token:  harness.Join(t, address, 1),
		Body:   harness.RunBody(harness.SnakeRun(t, 1, 1)),
	}.Send(
		http.DefaultClient,
	)
	b.Visit("high_scores?game=snake")
	b.Do(chromedp.Navigate(harness.Evaluate[string](b, `document.querySelector(".watch").href`)))
	b.Touch(ui.SliderTrack(b.Await("Position").Box).At(1, 0.5))
	b.Await("Watch again")
	b.Await("Score 250")
	b.Audit()
}
