//go:build linux

package browser_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/ui"
)

func TestAProfileIsNamedWithThePhonesOwnKeyboard(t *testing.T) {
	t.Parallel()
	const name = "<b>李 Zoë</b>"
	b := harness.OpenArcade(t, harness.SmallPhone)
	b.Tap("Players", "New player", "Done")
	b.Await("Type a name first")
	b.Tap("Name")
	if got := harness.Evaluate[string](b, `document.activeElement.type`); got != "text" {
		t.Fatalf("the focus is on %q, which brings up no keyboard", got)
	}
	// A phone's keyboard composes and inserts text, and presses no keys.
	harness.Call(
		b,
		input.ImeSetComposition,
		input.ImeSetCompositionParams{Text: "li", SelectionStart: 2, SelectionEnd: 2},
	)
	b.NextFrame()
	harness.Call(b, input.InsertText, input.InsertTextParams{Text: name})
	b.Tap("Fox", "Plum")
	b.Screenshot("editor")
	b.Tap("Done")
	if got := b.Await("Players").Value; got != "Playing as "+name {
		t.Errorf("Home says %q", got)
	}

	b.Tap("Players", "Edit "+name, "Name")
	b.Do(chromedp.KeyEvent(kb.End + kb.Backspace + "wasd p" + kb.Enter))
	b.Await("A name has 16 characters at most")
	b.Do(chromedp.KeyEvent(kb.Backspace + kb.Backspace + kb.Enter))
	b.Await("<b>李 Zoë</bwasd")
}

func TestTheWindowDrawsNamesInOtherScripts(t *testing.T) {
	t.Parallel()
	w, field := harness.OpenWindow(t), harness.LayoutOf(t, "Players", "New player")("Name").Inset(4, 4)
	w.Click(harness.LayoutOf(t)("Players").Center())
	harness.AwaitTitle(t, w, "Who's playing?")
	w.Click(harness.LayoutOf(t, "Players")("New player").Center())
	harness.AwaitTitle(t, w, "New player")
	time.Sleep(time.Second)
	shown := func() (pixels []uint32) {
		picture, box := w.Picture(), image.Rect(int(field.X), int(field.Y), int(field.Right()), int(field.Bottom()))
		for i := range box.Dx() * box.Dy() {
			pixels = append(pixels, uint32(picture.RGBAAt(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()).G))
		}
		return pixels
	}
	empty := shown()
	draw := func(character string) []uint32 {
		// xdotool lends the character a key, and must not take it back too soon.
		w.Xdotool("type", "--delay", "400", character)
		defer harness.Within(harness.Patience, func() bool { w.Key("BackSpace"); return slices.Equal(shown(), empty) })
		time.Sleep(time.Second)
		return shown()
	}
	// A missing font would draw each pair as two equal boxes.
	for _, pair := range [][2]string{{"李", "王"}, {"ب", "ع"}, {"क", "ग"}} {
		if !harness.Within(harness.Patience, func() bool {
			first, second := draw(pair[0]), draw(pair[1])
			return !slices.Equal(first, second) && !slices.Equal(first, empty) && !slices.Equal(second, empty)
		}) {
			t.Errorf("%q are drawn alike", pair)
		}
	}
}

func TestAGamepadWorksThePage(t *testing.T) {
	harness.Alone(t)
	b := harness.OpenArcade(t, harness.SmallPhone)
	// Chromium cannot emulate one, so this stands in at the Gamepad API.
	harness.Evaluate[bool](b, `
		window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
		navigator.getGamepads = () => [null, pad];
		dispatchEvent(new Event("gamepadconnected"))`)
	hold := func(part string, value any) {
		harness.Evaluate[bool](b, `(async () => {
			for (const value of [%v, 0]) {
				pad.%s = value;
				await new Promise((done) => setTimeout(done, 100));
			}
			return true;
		})()`, value, part)
	}
	const buttonA, buttonB, start = "buttons[0].pressed", "buttons[1].pressed", "buttons[9].pressed"
	hold(buttonA, true)
	b.Await("Start Game")
	hold("axes[1]", 0.9) // to the modes
	hold("axes[1]", 0.9)
	hold("axes[0]", -0.9)
	hold(buttonA, true)
	b.Await("Got it")
	hold(buttonB, true)
	hold("buttons[12].pressed", true)
	hold("buttons[12].pressed", true)
	hold(buttonA, true)
	b.Await("Pause")
	hold(start, true)
	b.Await("Resume")
}

func TestSettingsAreMirroredAndKept(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	b.Tap("Settings", "Vibration", "75%")
	b.Touch(ui.SliderTrack(b.Await("Music").Box).At(0.2, 0.5))
	harness.Evaluate[bool](b, `{
		const voice = document.querySelector('input[aria-label="Voice"]');
		voice.stepDown();
		voice.dispatchEvent(new Event("input", { bubbles: true })); // as a screen reader's swipe does
	}`)
	b.NextFrame()
	b.Screenshot("settings")
	harness.Within(harness.Patience, func() bool {
		return strings.Contains(
			fmt.Sprint(harness.InDatabase[any](b, "prefs", `(table) => table.getAll()`)),
			"volume.voice",
		)
	})
	const shown = `[...document.querySelectorAll('[aria-valuetext], [aria-pressed="true"], [aria-checked]')]
		.map((e) => e.ariaValueText ?? e.ariaChecked ?? e.textContent).join()`
	if !harness.Within(harness.Patience, func() bool {
		b.Visit("")
		b.Tap("Settings")
		return harness.Evaluate[string](b, shown) == "20%,90%,80%,75%,Auto,false"
	}) {
		t.Errorf("after a reload the settings are %s", harness.Evaluate[string](b, shown))
	}
}
