//go:build linux

package browser_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

func TestOtherBrowsersTakeTheMainPaths(t *testing.T) {
	if os.Getenv("ARCADE_OTHER_BROWSERS") == "" {
		t.Skip("for make browsers")
	}
	harness.Alone(t)
	for name, start := range map[string]func(*testing.T) webDriver{"firefox": firefox, "webkit": webKit} {
		t.Run(name, func(t *testing.T) {
			address := strings.Replace(harness.Serve(t), "arcade.test", "127.0.0.1", 1)
			v := visitor{t: t, browser: name, send: start(t)}
			v.send("url", map[string]any{"url": address})
			guessAndComeBack(v)
			loseAndShareTheScore(v)
			resumeAStage(v)
			playAMatchOfTwo(v)
			pasteAListAndOpenItsLink(v)
			joinARoom(v)
			changeLanguage(v)
			v.checkErrors()
		})
	}
}

func guessAndComeBack(v visitor) {
	v.goTo("")
	v.click("Evil Hangman", "Z", "Guess")
	v.await("5 misses left")
	v.reload()
	v.await("5 misses left")
	v.press("q", enter)
	v.await("4 misses left")
	v.photograph("hangman")
}

func loseAndShareTheScore(v visitor) {
	v.goTo("chase")
	v.click("Start Game")
	v.photograph("chase")
	v.click("Yes", "See board")
	v.photograph("board")
	v.reload()
	v.goTo("")
	v.click("Scores", "Chase", "Statistics")
	v.await("Runs 1")
}

func resumeAStage(v visitor) {
	v.goTo("smash-nights")
	v.click("Stage 1", "Play")
	v.await("Pause")
	time.Sleep(4 * time.Second) // for the countdown
	v.press(" ")
	v.photograph("stage")
	v.reload()
	v.click("Continue", "Pause")
	v.await("Resume")
}

func playAMatchOfTwo(v visitor) {
	v.goTo("together")
	v.await("Join")
	v.press("w", arrowUp, enter)
	v.await("Arena")
	v.press("a", arrowUp)
	v.photograph("match")
	v.await(`.+: [1-9]\d*`) // Somebody scores when the other crashes.
}

func pasteAListAndOpenItsLink(v visitor) {
	v.goTo("own/hangman")
	v.click("New list", "Words")
	v.paste("Week 3\n\n1. gym - a hall\n2. café - a place for cake")
	v.click("Preview")
	v.await("café")
	v.photograph("preview")
	v.click("Save", "Share", "Copy link")
	v.await("Link copied")
	v.photograph("share")
	v.click("Back", "Delete", "Delete for good")

	// A page may not read the clipboard, so the link is pasted into a box.
	v.click("New list", "Words")
	v.pressWithControl("v")
	v.await("Start over")
	var link string
	v.run(&link, `return document.activeElement.value`)
	v.leave()
	v.send("url", map[string]any{"url": link})
	v.await("2 words")
	v.click("Practise")
	v.await("Hint: a .*")
}

func joinARoom(v visitor) {
	host := harness.OpenArcade(v.t, harness.SmallPhone)
	defer host.Kill()
	host.Tap("Join a room", "Host a room", "Practise", "Open the room")
	code := harness.AwaitMatch(host, `Room code (\d+)`)[1]
	v.goTo("")
	v.click("Join a room", "Room code")
	v.press(strings.Split(code, "")...)
	v.click("Join", "Your real name")
	v.press("a", "n", "n", enter)
	v.await("ann")
	host.Tap("Start round")
	v.click("E", "Guess")
	v.reload()
	v.await("Word 1 of 10")
	v.photograph("room")
	host.Tap("End round", "Show the podium", "Finish")
	v.await("You came 1st .*")
	v.click("Done")
}

func changeLanguage(v visitor) {
	v.goTo("")
	v.click("Settings", "Language", "Українська")
	v.await("Назад")
	v.reload()
	v.goTo("")
	v.await("Параметри")
	v.photograph("ukrainian")
}

// These are WebDriver's codes for keys.
const (
	enter   = "\ue006"
	control = "\ue009"
	arrowUp = "\ue013"
)

// visitor uses the arcade through WebDriver, with a mouse and a keyboard.
type visitor struct {
	t       *testing.T
	browser string
	send    webDriver
}

// run runs the body of a function in the page, and decodes what it returns into result, unless that is nil.
func (v visitor) run(result any, script string, args ...any) {
	reply := v.send("execute/sync", map[string]any{"script": script, "args": append([]any{}, args...)})
	if result != nil {
		must.Do(v.t, json.Unmarshal(reply, result))
	}
}

// goTo follows a route, once the arcade has started.
func (v visitor) goTo(route string) {
	v.await(".+")
	v.run(nil, `location.hash = "#/" + arguments[0]`, route)
	time.Sleep(time.Second)
}

func (v visitor) reload() {
	v.checkErrors()
	v.send("refresh", map[string]any{})
}

func (v visitor) leave() {
	v.checkErrors()
	v.send("url", map[string]any{"url": "about:blank"})
}

// checkErrors fails the test if the page has met an error since await first looked at it.
func (v visitor) checkErrors() {
	var errors []string
	v.run(&errors, `return window.errors ?? []`)
	if len(errors) > 0 {
		v.t.Errorf("the page reported %q", errors)
	}
}

// await waits for a control whose whole name matches a pattern, and returns its middle.
func (v visitor) await(pattern string) (at []int) {
	v.t.Helper()
	const script = `
		if (!window.errors) {
			window.errors = [];
			addEventListener("error", (event) => window.errors.push(event.message));
			addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
		}
		const name = new RegExp("^(?:" + arguments[0] + ")$");
		const box = [...document.querySelectorAll("#mirror > *")]
			.findLast((e) => name.test(e.ariaLabel ?? e.textContent))?.getBoundingClientRect();
		return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : [];`
	hasCome := harness.Within(harness.Patience, func() bool {
		time.Sleep(250 * time.Millisecond) // Each look takes the page's own time.
		v.run(&at, script, pattern)
		return len(at) > 0
	})
	if !hasCome {
		var text string
		v.run(&text, `return document.body.innerText`)
		v.checkErrors()
		v.t.Fatalf("%q never came; the page says %q", pattern, text)
	}
	return at
}

// act sends the actions of one kind of device, each of which is JSON.
func (v visitor) act(device string, actions ...string) {
	sequence := fmt.Sprintf(`[{"type": %q, "id": %[1]q, "actions": [%s]}]`, device, strings.Join(actions, ","))
	v.send("actions", map[string]any{"actions": json.RawMessage(sequence)})
}

func (v visitor) click(patterns ...string) {
	v.t.Helper()
	for _, pattern := range patterns {
		v.await(pattern)
		time.Sleep(250 * time.Millisecond) // The screen slides in.
		at := v.await(pattern)
		move := fmt.Sprintf(`{"type": "pointerMove", "x": %d, "y": %d}`, at[0], at[1])
		v.act("pointer", move, `{"type": "pointerDown", "button": 0}`, `{"type": "pointerUp", "button": 0}`)
	}
}

func keyDown(key string) string { return fmt.Sprintf(`{"type": "keyDown", "value": %q}`, key) }
func keyUp(key string) string   { return fmt.Sprintf(`{"type": "keyUp", "value": %q}`, key) }

func (v visitor) press(keys ...string) {
	for _, key := range keys {
		v.act("key", keyDown(key), keyUp(key))
	}
}

func (v visitor) pressWithControl(keys ...string) {
	for _, key := range keys {
		v.act("key", keyDown(control), keyDown(key), keyUp(key), keyUp(control))
	}
}

// paste puts some text on the clipboard, as another program would, and presses the keys that paste it.
func (v visitor) paste(text string) {
	v.run(nil, `const text = arguments[0];
		addEventListener("copy", (event) => {
			event.clipboardData.setData("text/plain", text);
			event.preventDefault();
		}, { once: true })`, text)
	v.press("x") // A browser copies only when something is selected.
	v.pressWithControl("a", "c", "v")
}

func (v visitor) photograph(what string) {
	harness.KeepScreenshot(v.t, v.browser+"-"+what, func() (png []byte) {
		must.Do(v.t, json.Unmarshal(v.send("screenshot", map[string]any{}), &png))
		return png
	})
}
