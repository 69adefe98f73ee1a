//go:build linux

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// copiedLink presses Copy link, and pastes what that copied.
func copiedLink(b *browser) string {
	b.tap("Copy link")
	b.awaitTrue(`announcer.textContent === "Link copied"`)
	evaluate[bool](b, `addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text")), { once: true }), true`)
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Modifiers: 2, Commands: []string{"paste"}})
	b.awaitTrue(`Boolean(window.pasted)`)
	return evaluate[string](b, `pasted`)
}

func TestAFriendOpensALinkMeetsTheSameGameAndSeesTheGhost(t *testing.T) {
	t.Parallel()
	first := newHost(t, release(t, "1")).open(t) // with no server, so no state
	first.onEveryPage(`navigator.share = async ({ url }) => { window.shared = { url, inGesture: event?.type }; }`)
	first.visit("#/chase")
	first.tap("Start Game")
	first.await("Pause")
	first.fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(160, 400))
	first.fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(60, 440))
	first.await("Share")
	first.fingers(input.DispatchTouchEventTypeTouchEnd)
	first.tap("Share")
	first.await("QR code")
	first.audit()
	link := copiedLink(first)
	first.tap("Share")
	first.awaitTrue(`window.shared?.url === pasted && shared.inGesture === "pointerup"`)
	result := inDatabase[[]struct {
		MinusScore int
		Course     string
	}](first, "results", `(table) => table.getAll()`)[0]

	first.resize(tallPhone)
	time.Sleep(time.Second)
	first.screenshot("share")
	picture := filepath.Join(t.TempDir(), "code.png")
	must.Do(t, os.WriteFile(picture, must.Get(chromedp.Run(first.ctx, chromedp.CaptureScreenshot()))(t), 0o600))
	if got := scan(t, picture); got != link {
		t.Errorf("the code holds %s, and the clipboard %s", got, link)
	}
	score := ui.Number(-result.MinusScore)

	second := newBrowser(t, smallPhone)
	second.do(chromedp.Navigate(link[:len(link)-3]))
	second.await("This link was cut short or altered; ask for it again.")
	second.tap("OK")
	second.await("Daily")
	second.do(chromedp.Navigate(link))
	second.await("Score to beat " + score)
	second.audit()
	second.tap("Play")
	second.await("Ghost")
	second.await("Play again")
	if got := inDatabase[[]struct{ Course string }](second, "results", `(table) => table.getAll()`)[0]; got.Course != result.Course {
		t.Error("the friend met another game")
	}

	// The desktop program takes the link, and plays the browser's run back.
	w := openWindow(t, link)
	awaitTitle(t, w, "Challenge – Chase")
	file := filepath.Join(t.TempDir(), "browser.run")
	must.Do(t, os.WriteFile(file, inDatabase[[]struct{ File []byte }](first, "runFiles", `(table) => table.getAll()`)[0].File, 0o600))
	expectText(t, output(t, nil, "", "verify", file), `"score":`+score+`,`)
	w.killAndWait()
	w.open("watch", file)
	awaitTitle(t, w, "Watching – Chase")
	time.Sleep(time.Second)
	w.screenshot("watch")
	w.click(ui.Pt(210, 454)) // the end of the bar
	w.click(ui.CornerBox.Center())
	awaitTitle(t, w, "Challenge a friend")
}

func TestAnEditedLevelReachesAFriend(t *testing.T) {
	t.Parallel()
	first := openArcade(t, smallPhone) // over plain http, which has no clipboard API
	first.tap("Snake", "Editor")
	grid := first.await("Level grid").Box
	first.fingers(input.DispatchTouchEventTypeTouchStart, grid.At(0.7, 0.1))
	first.fingers(input.DispatchTouchEventTypeTouchMove, grid.At(0.7, 0.9))
	first.fingers(input.DispatchTouchEventTypeTouchEnd)
	first.await("No way out")
	first.touch(grid.At(0.7, 0.3))
	first.await("It can be cleared")
	first.audit()
	first.screenshot("editor")
	first.tap("Share")
	link := copiedLink(first)
	level := ""
	for _, pref := range inDatabase[[]struct{ Key, Value string }](first, "prefs", `(table) => table.getAll()`) {
		if pref.Key == "snake.level-1" {
			level = pref.Value
		}
	}

	second := newBrowser(t, smallPhone)
	second.do(chromedp.Navigate(link))
	second.await("Can you clear it?")
	second.tap("Play", "Play again")
	second.await("Ghost")
	second.tap("Pause")
	var saved kept
	saved.add(t, inDatabase[[]struct{ File []byte }](second, "saves", `(table) => table.getAll()`)[0].File)
	if got := saved.unfinished["snake"].Content; got != level || strings.Count(got, "#") != 54+12 {
		t.Errorf("the friend plays\n%s\nwant\n%s", got, level)
	}
}

func TestARowOfAServersPageLeadsToItsRun(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	address := strings.TrimSuffix(strings.Replace(b.address, "arcade.test", "127.0.0.1", 1), "/")
	apiCall{http.MethodPost, address + "/high_scores", join(t, address, 1), runBody(snakeRun(t, 1, 1))}.send(http.DefaultClient)
	b.visit("high_scores?game=snake")
	b.do(chromedp.Navigate(evaluate[string](b, `document.querySelector(".watch").href`)))
	b.touch(ui.SliderTrack(b.await("Position").Box).At(1, 0.5))
	b.await("Watch again")
	b.await("Score 250")
	b.audit()
}
