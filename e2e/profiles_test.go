//go:build linux

package e2e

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

	"pocketarcade/internal/ui"
)

func TestAProfileIsNamedWithThePhonesOwnKeyboard(t *testing.T) {
	t.Parallel()
	const name = "<b>李 Zoë</b>"
	b := openArcade(t, smallPhone)
	b.tap("Players", "New player", "Done")
	b.await("Type a name first")
	b.tap("Name")
	if got := evaluate[string](b, `document.activeElement.type`); got != "text" {
		t.Fatalf("the focus is on %q, which brings up no keyboard", got)
	}
	// A phone's keyboard composes and inserts text, and presses no keys.
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "li", SelectionStart: 2, SelectionEnd: 2})
	b.nextFrame()
	call(b, input.InsertText, input.InsertTextParams{Text: name})
	b.tap("Fox", "Plum")
	b.screenshot("editor")
	b.tap("Done")
	if got := b.await("Players").Value; got != "Playing as "+name {
		t.Errorf("Home says %q", got)
	}

	b.tap("Players", "Edit "+name, "Name")
	b.do(chromedp.KeyEvent(kb.End + kb.Backspace + "wasd p" + kb.Enter))
	b.await("A name has 16 characters at most")
	b.do(chromedp.KeyEvent(kb.Backspace + kb.Backspace + kb.Enter))
	b.await("<b>李 Zoë</bwasd")
}

func TestTheWindowDrawsNamesInOtherScripts(t *testing.T) {
	t.Parallel()
	w, field := openWindow(t), layoutOf(t, "Players", "New player")("Name").Inset(4, 4)
	w.click(layoutOf(t)("Players").Center())
	awaitTitle(t, w, "Who's playing?")
	w.click(layoutOf(t, "Players")("New player").Center())
	awaitTitle(t, w, "New player")
	time.Sleep(time.Second)
	shown := func() (pixels []uint32) {
		picture, box := w.picture(), image.Rect(int(field.X), int(field.Y), int(field.Right()), int(field.Bottom()))
		for i := range box.Dx() * box.Dy() {
			pixels = append(pixels, uint32(picture.RGBAAt(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()).G))
		}
		return pixels
	}
	empty := shown()
	draw := func(character string) []uint32 {
		// xdotool lends the character a key, and must not take it back too soon.
		w.xdotool("type", "--delay", "400", character)
		defer within(patience, func() bool { w.key("BackSpace"); return slices.Equal(shown(), empty) })
		time.Sleep(time.Second)
		return shown()
	}
	// A missing font would draw each pair as two equal boxes.
	for _, pair := range [][2]string{{"李", "王"}, {"ب", "ع"}, {"क", "ग"}} {
		if !within(patience, func() bool {
			first, second := draw(pair[0]), draw(pair[1])
			return !slices.Equal(first, second) && !slices.Equal(first, empty) && !slices.Equal(second, empty)
		}) {
			t.Errorf("%q are drawn alike", pair)
		}
	}
}

func TestAGamepadWorksThePage(t *testing.T) {
	b := openArcade(t, smallPhone)
	// Chromium cannot emulate one, so this stands in at the Gamepad API.
	evaluate[bool](b, `
		window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
		navigator.getGamepads = () => [null, pad];
		dispatchEvent(new Event("gamepadconnected"))`)
	hold := func(part string, value any) {
		evaluate[bool](b, `(async () => {
			for (const value of [%v, 0]) {
				pad.%s = value;
				await new Promise((done) => setTimeout(done, 100));
			}
			return true;
		})()`, value, part)
	}
	const buttonA, buttonB, start = "buttons[0].pressed", "buttons[1].pressed", "buttons[9].pressed"
	hold(buttonA, true)
	b.await("Start Game")
	hold("axes[1]", 0.9)
	hold("axes[0]", -0.9)
	hold(buttonA, true)
	b.await("Got it")
	hold(buttonB, true)
	hold("buttons[12].pressed", true)
	hold(buttonA, true)
	b.await("Pause")
	hold(start, true)
	b.await("Resume")
}

func TestSettingsAreMirroredAndKept(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	b.tap("Settings", "Vibration", "75%")
	b.touch(ui.SliderTrack(b.await("Music").Box).At(0.2, 0.5))
	evaluate[bool](b, `{
		const voice = document.querySelector('input[aria-label="Voice"]');
		voice.stepDown();
		voice.dispatchEvent(new Event("input", { bubbles: true })); // as a screen reader's swipe does
	}`)
	b.nextFrame()
	b.screenshot("settings")
	within(patience, func() bool {
		return strings.Contains(fmt.Sprint(inDatabase[any](b, "prefs", `(table) => table.getAll()`)), "volume.voice")
	})
	const shown = `[...document.querySelectorAll('[aria-valuetext], [aria-pressed="true"], [aria-checked]')]
		.map((e) => e.ariaValueText ?? e.ariaChecked ?? e.textContent).join()`
	if !within(patience, func() bool {
		b.visit("")
		b.tap("Settings")
		return evaluate[string](b, shown) == "20%,90%,80%,75%,Auto,false"
	}) {
		t.Errorf("after a reload the settings are %s", evaluate[string](b, shown))
	}
}
