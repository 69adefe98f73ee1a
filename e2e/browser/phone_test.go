//go:build linux

package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/ui"
)

func TestThePhoneIsAskedToKeepSavesStayAwakeAndVibrate(t *testing.T) {
	t.Parallel()
	b := harness.NewBrowser(t, harness.SmallPhone)
	b.OnEveryPage(`window.asked = [];
		for (const [kind, name] of [[StorageManager, "persist"], [WakeLock, "request"], [WakeLockSentinel, "release"], [Navigator, "vibrate"]]) {
			const real = kind.prototype[name];
			kind.prototype[name] = function (...args) { return asked.push(name), real.apply(this, args); };
		}`)
	b.Address = strings.Replace(harness.Serve(t), "arcade.test", "127.0.0.1", 1) // which counts as secure
	b.Visit("")
	b.Tap("Snake", "Start Game")
	b.AwaitTrue(`asked.join() === "request,vibrate"`)
	b.Tap("Pause")
	b.AwaitTrue(`asked.includes("release")`)

	b.Tap("Back", "Back", "Evil Hangman")
	harness.GuessByTouch(b, "zq")
	b.Tap("Back") // The question waits until no run is being played.
	b.AwaitTrue(`asked.filter((name) => name === "persist").length === 1`)
}

func TestControlsClearTheSafeAreasAndPlayNeverScrollsZoomsOrSelects(t *testing.T) {
	t.Parallel()
	const top, bottom = 59, 34
	b := harness.OpenArcade(
		t,
		harness.Phone{Width: harness.TallPhone.Width, Height: harness.TallPhone.Height, Density: 1},
	)
	harness.Call(
		b,
		emulation.SetSafeAreaInsetsOverride,
		emulation.SetSafeAreaInsetsOverrideParams{
			Insets: &emulation.SafeAreaInsets{Top: new(int64(top)), Bottom: new(int64(bottom))},
		},
	)
	harness.Within(harness.Patience, func() bool { return b.Await("Pocket Arcade").Box.Y >= top })
	b.Tap("Snake", "Start Game")
	b.Await("Left")
	for _, control := range b.Controls() {
		if control.Box.Y < top || control.Box.Bottom() > float64(harness.TallPhone.Height-bottom) {
			t.Errorf("%s is at %v", control.Name, control.Box)
		}
	}
	b.Fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(180, 400), ui.Pt(200, 420))
	for spread := 20.0; spread < 170; spread += 20 {
		b.Fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(180-spread, 400-2*spread), ui.Pt(200+spread, 420))
	}
	b.Fingers(input.DispatchTouchEventTypeTouchEnd)
	b.Do(chromedp.MouseClickXY(150, 90, chromedp.ClickCount(3)))
	b.NextFrame()
	if !harness.Evaluate[bool](
		b,
		`visualViewport.scale === 1 && scrollY + visualViewport.pageTop === 0 && getSelection().isCollapsed`,
	) {
		t.Error("the page zoomed, scrolled or selected")
	}
}

func TestAGuessIsTheLetterOnTheKeyWhateverItsPlace(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	b.Tap("Evil Hangman")
	b.Await("Letter")
	for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
		harness.Call(
			b,
			input.DispatchKeyEvent,
			input.DispatchKeyEventParams{Type: kind, Code: "KeyQ", Key: "a", Text: "a"},
		)
	}
	b.Tap("Guess")
	if harness.AwaitTitle(t, b, "Guess 2"); b.Await("A").Value == "" || b.Await("Q").Value != "" {
		t.Error("Q was guessed, or A was not")
	}
}
