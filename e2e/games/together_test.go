//go:build linux

package games_test

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// middlesOf returns the middle of every control that has a name.
func middlesOf(b *harness.Browser, name string) []ui.Point {
	b.Await(name)
	var middles []ui.Point
	for _, control := range b.Controls() {
		if control.Name == name {
			middles = append(middles, control.Box.Center())
		}
	}
	return middles
}

// playUntilBothMoveAtOnce presses again and again, until the saved match has moves of both seats on one tick.
func playUntilBothMoveAtOnce(b *harness.Browser, press func()) {
	b.T.Helper()
	b.Await("Arena")
	haveBothMoved := func() bool {
		press()
		moves := must.Get(run.Decode(b.SavedRun()))(b.T).Moves
		return slices.ContainsFunc(moves, func(first run.Move) bool {
			return slices.ContainsFunc(
				moves,
				func(m run.Move) bool { return m.Tick == first.Tick && m.Input.Seat != first.Input.Seat },
			)
		})
	}
	time.Sleep(time.Second) // for the first save
	if !harness.Within(harness.Patience, haveBothMoved) {
		b.T.Fatal("the two seats never moved at once")
	}
}

func TestTwoSeatsPlayAtOnceInTheBrowser(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	leave := func() {
		b.Tap("Back")
		b.Await("Continue")
		b.Tap("Back", "Together")
	}

	// Two fingers.
	b.Tap("Together", "Join", "Join")
	b.Audit()
	b.Tap("Snake")
	buttons := middlesOf(b, "Right")
	playUntilBothMoveAtOnce(b, func() {
		b.Fingers(input.DispatchTouchEventTypeTouchStart, buttons...)
		b.Fingers(input.DispatchTouchEventTypeTouchEnd)
	})
	b.Screenshot("together-touch")
	b.Audit()
	b.Reload()
	b.Tap("Together", "Continue")
	b.Await("Arena")
	leave()

	// Two sets of keys.
	b.Await("Join")
	b.Do(chromedp.KeyEvent("w" + kb.ArrowUp + kb.Enter))
	b.Tap("Start over")
	playUntilBothMoveAtOnce(b, func() {
		harness.Evaluate[bool](b, `["KeyW", "ArrowUp", "KeyA", "ArrowLeft"].every((code) =>
			["keydown", "keyup"].map((type) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }))))`)
	})
	leave()

	// Two gamepads. Chromium cannot emulate one, so these stand in at the Gamepad API.
	harness.Evaluate[bool](b, `
		window.pads = [0, 1].map(() => ({ buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] }));
		navigator.getGamepads = () => pads;
		dispatchEvent(new Event("gamepadconnected"))`)
	pressOnBoth := func(button int) {
		harness.Evaluate[bool](b, `(async () => {
			for (const pressed of [true, false]) {
				for (const pad of pads) pad.buttons[%d].pressed = pressed;
				await new Promise((done) => setTimeout(done, 100));
			}
			return true;
		})()`, button)
	}
	const buttonA, up, left = 0, 12, 14
	b.Await("Join")
	pressOnBoth(buttonA)
	b.Await("Player 2")
	b.Tap("Snake", "Start over")
	playUntilBothMoveAtOnce(b, func() {
		pressOnBoth(up)
		pressOnBoth(left)
	})
	harness.Evaluate[bool](b, `!(pads[1] = null)`)
	harness.AwaitMatch(b, `Player 2 has no gamepad\..*`)
}

// BenchmarkFramesOfFourPlayers samples three seconds of each real-time match between four robots, beside a
// page that draws nothing.
func BenchmarkFramesOfFourPlayers(bench *testing.B) {
	for name, on := range map[string]harness.Phone{"390x844@3": harness.TallPhone, "1366x768": {Width: 1366, Height: 768, Density: 1}} {
		for _, game := range []string{"Snake", "Spider Smash", "Chase"} {
			bench.Run(name+"/"+game, func(bench *testing.B) {
				var floor, live frameSample
				for bench.Loop() {
					b := harness.OpenArcade(bench, on)
					b.Tap("Together", "Add a robot", "Add a robot", "Add a robot", "Add a robot")
					floor = sampleFrames(b, "")
					b.Tap(game)
					time.Sleep(12 * time.Second)
					live = sampleFrames(b, "Round")
					b.Screenshot("four-" + game + "-" + name)
					b.Kill()
				}
				bench.ReportMetric(floor.Frames/floor.Seconds, "floor-frames/s")
				bench.ReportMetric(live.Frames/live.Seconds, "frames/s")
				bench.ReportMetric(live.InCallbacks/live.Frames, "ms/frame")
			})
		}
	}
}
