//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/ui"
)

func TestThePhoneIsAskedToKeepSavesStayAwakeAndVibrate(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, smallPhone)
	b.onEveryPage(`window.asked = [];
		for (const [kind, name] of [[StorageManager, "persist"], [WakeLock, "request"], [WakeLockSentinel, "release"], [Navigator, "vibrate"]]) {
			const real = kind.prototype[name];
			kind.prototype[name] = function (...args) { return asked.push(name), real.apply(this, args); };
		}`)
	b.address = strings.Replace(serve(t), "arcade.test", "127.0.0.1", 1) // which counts as secure
	b.visit("")
	b.tap("Snake", "Start Game")
	b.awaitTrue(`asked.join() === "persist,request,vibrate"`)
	b.tap("Pause")
	b.awaitTrue(`asked.at(-1) === "release"`)
}

func TestControlsClearTheSafeAreasAndPlayNeverScrollsZoomsOrSelects(t *testing.T) {
	t.Parallel()
	const top, bottom = 59, 34
	b := openArcade(t, phone{tallPhone.width, tallPhone.height, 1})
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Top: new(int64(top)), Bottom: new(int64(bottom))}})
	within(patience, func() bool { return b.await("Pocket Arcade").Box.Y >= top })
	b.tap("Snake", "Start Game")
	b.await("Left")
	for _, control := range b.controls() {
		if control.Box.Y < top || control.Box.Bottom() > float64(tallPhone.height-bottom) {
			t.Errorf("%s is at %v", control.Name, control.Box)
		}
	}
	b.fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(180, 400), ui.Pt(200, 420))
	for spread := 20.0; spread < 170; spread += 20 {
		b.fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(180-spread, 400-2*spread), ui.Pt(200+spread, 420))
	}
	b.fingers(input.DispatchTouchEventTypeTouchEnd)
	b.do(chromedp.MouseClickXY(150, 90, chromedp.ClickCount(3)))
	if b.nextFrame(); !evaluate[bool](b, `visualViewport.scale === 1 && scrollY + visualViewport.pageTop === 0 && getSelection().isCollapsed`) {
		t.Error("the page zoomed, scrolled or selected")
	}
}

func TestAGuessIsTheLetterOnTheKeyWhateverItsPlace(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	b.tap("Evil Hangman")
	b.await("Letter")
	for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: "KeyQ", Key: "a", Text: "a"})
	}
	b.tap("Guess")
	if awaitTitle(t, b, "Guess 2"); b.await("A").Value == "" || b.await("Q").Value != "" {
		t.Error("Q was guessed, or A was not")
	}
}
