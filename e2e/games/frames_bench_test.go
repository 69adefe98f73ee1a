//go:build linux

package games_test

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"pocketarcade/e2e/harness"
)

// BenchmarkFramesInASlowBrowser plays each game at 390×844 and 3×, with the processor
// slowed four times, pressing something every 0.4 s. It reports frames a second, beside
// those of a page that changes one pixel on each, and the share of presses that are painted on the very next frame.
func BenchmarkFramesInASlowBrowser(bench *testing.B) {
	for _, game := range []struct {
		name    string
		begin   func(*harness.Browser)
		presses string // a function of the press's number that gives a control's name
	}{
		{"snake", func(b *harness.Browser) { b.Tap("Snake", "Start Game") }, `(n) => ["Left", "Right", "Right", "Left"][n % 4]`},
		{"smash", func(b *harness.Browser) { b.Tap("Spider Smash", "Play Game") }, `() => "Score"`},
		{"chase", func(b *harness.Browser) { b.Tap("Chase", "Start Game") }, `() => "Arena"`},
		{"gameboi", func(b *harness.Browser) {
			b.Tap("GameBoi")
			b.Tap(harness.AwaitMatch(b, `Edit (.+)`)[1], "Done")
		}, `(n) => ["1", "2", "Erase", "Erase"][n % 4]`},
		{"hangman", func(b *harness.Browser) { b.Tap("Evil Hangman", "Letter") }, `(n) => n % 2 ? "Guess" : "ZQXJKABCD"[n / 2]`},
	} {
		bench.Run(game.name, func(bench *testing.B) {
			var live struct{ Frames, Seconds, Presses, Prompt float64 }
			var floor frameSample
			for bench.Loop() {
				b := harness.OpenArcade(bench, harness.TallPhone)
				time.Sleep(3 * time.Second)
				harness.Call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
				harness.Evaluate[bool](
					b,
					`(function dab(n) { canvas.getContext("2d").fillRect(n %% 2, 0, 1, 1); if (!window.dabbed) requestAnimationFrame(() => dab(n + 1)); })(0), true`,
				)
				floor = sampleFrames(b, "")
				harness.Evaluate[bool](b, `window.dabbed = true`)
				game.begin(b)
				time.Sleep(1500 * time.Millisecond)
				live = harness.Evaluate[struct{ Frames, Seconds, Presses, Prompt float64 }](b, `new Promise((done) => {
					const name = %s, context = canvas.getContext("2d"), sample = { Frames: -1, Presses: 0, Prompt: 0 };
					let painted = false, first;
					context.fillRect = (...args) => ((painted = true), CanvasRenderingContext2D.prototype.fillRect.apply(context, args));
					const pressing = setInterval(() => {
						const control = [...mirror.children].findLast((e) => (e.ariaLabel ?? e.textContent).startsWith(name(sample.Presses)) && (name(0).length > 1 || e.textContent === name(sample.Presses)));
						const box = control?.getBoundingClientRect() ?? {};
						const at = { clientX: box.x + box.width / 2, clientY: name(0) === "Score" ? 400 : box.y + box.height / 2, bubbles: true };
						if (!control) return;
						sample.Presses++;
						painted = false;
						control.dispatchEvent(new PointerEvent("pointerdown", at));
						requestAnimationFrame(() => (sample.Prompt += painted));
						if (name(0) === "Arena") control.dispatchEvent(new PointerEvent("pointermove", { ...at, clientX: at.clientX + (sample.Presses %% 2 ? 60 : -60) }));
						setTimeout(() => dispatchEvent(new PointerEvent("pointerup", at)), name(0) === "Arena" ? 350 : 80);
					}, 400);
					requestAnimationFrame(function count(time) {
						first ??= time;
						sample.Frames++;
						if (time - first < 4000 && !document.title.startsWith("Caught")) return requestAnimationFrame(count);
						clearInterval(pressing);
						done({ ...sample, Seconds: (time - first) / 1000 });
					});
				})`, game.presses)
				b.Kill()
			}
			bench.ReportMetric(floor.Frames/floor.Seconds, "floor-frames/s")
			bench.ReportMetric(live.Frames/live.Seconds, "frames/s")
			bench.ReportMetric(live.Prompt/live.Presses, "next-frame")
		})
	}
}
