//go:build linux

package games_test

import (
	"bytes"
	"image/color"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// chaseVisor is a colour that only the player's figure has.
var chaseVisor = color.RGBA{R: 0x16, G: 0x24, B: 0x5c, A: 255}

// chaserInWindow returns the x of the player's visor, or 0 if it is not shown.
func chaserInWindow(w *harness.Window) int {
	picture := w.Picture()
	for x := range ui.Width {
		for y := range ui.MinHeight {
			if picture.RGBAAt(x, y) == chaseVisor {
				return x
			}
		}
	}
	return 0
}

// chaserInBrowser is chaserInWindow for a browser, in stage units.
func chaserInBrowser(b *harness.Browser) int {
	return harness.Evaluate[int](b, `(() => {
		const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
		let left = width;
		for (let i = 0; i < data.length; i += 4) {
			if (data[i] === %d && data[i + 1] === %d && data[i + 2] === %d) left = Math.min(left, (i / 4) %% width);
		}
		return Math.floor(((left %% width) * %d) / width);
	})()`, chaseVisor.R, chaseVisor.G, chaseVisor.B, ui.Width)
}

func expectChaser(t *testing.T, find func() int, from, to int) {
	t.Helper()
	var x int
	if !harness.Within(harness.Patience, func() bool { x = find(); return x >= from && x <= to }) {
		t.Fatalf("the player is at x=%d, not from %d to %d", x, from, to)
	}
}

// openChase shows the main screen, with the slider at its left or right end.
func openChase(t testing.TB, on harness.Phone, end float64) *harness.Browser {
	b := harness.OpenArcade(t, on)
	b.Tap("Chase")
	slider := b.Await("Enemies").Box
	b.Touch(slider.Inset(2, 0).At(end, 0.5))
	b.NextFrame()
	return b
}

func TestChaseIsPlayedToItsEndInTheWindow(t *testing.T) {
	harness.Alone(t)
	w := harness.OpenWindow(t, "chase")
	harness.AwaitTitle(t, w, "Chase")
	w.Key("Return")
	harness.AwaitTitle(t, w, "0:0")
	w.Xdotool("keydown", "Left", "keydown", "Down")
	expectChaser(t, func() int { return chaserInWindow(w) }, 1, 14)
	w.Xdotool("keyup", "Left", "keyup", "Down")
	w.Screenshot("chase-play")
	harness.AwaitTitle(t, w, "Results")
	w.Key("Return")
	harness.AwaitTitle(t, w, "0:0")
}

func TestChaseWithACountPrintsTheScoreAndExits(t *testing.T) {
	t.Parallel()
	var stdout, stderr bytes.Buffer
	command := harness.Arcade(t, []string{harness.NewDisplay(t).Display}, "chase", "30")
	command.Stdout, command.Stderr = &stdout, &stderr
	must.Do(t, command.Start())
	giveUp := time.AfterFunc(harness.Patience, func() { _ = command.Process.Kill() })
	defer giveUp.Stop()
	if err := command.Wait(); err != nil || !regexp.MustCompile(`^[1-9]\d*\n$`).Match(stdout.Bytes()) {
		t.Errorf("it printed %q and %q, and ended with %v", &stdout, &stderr, err)
	}
}

func TestChaseIsPlayedToItsEndByTouchAndACancelledTouchLetsGo(t *testing.T) {
	harness.Alone(t)
	b := openChase(t, harness.SmallPhone, 0)
	find := func() int { return chaserInBrowser(b) }
	drag := func(from, to ui.Point) {
		b.Fingers(input.DispatchTouchEventTypeTouchStart, from)
		b.Fingers(input.DispatchTouchEventTypeTouchMove, to)
	}
	b.Tap("Start Game")
	b.Await("Arena")
	drag(ui.Pt(300, 440), ui.Pt(20, 440))
	b.Fingers(input.DispatchTouchEventTypeTouchCancel)
	// Two seconds would have taken it all the way to the left wall.
	if !harness.Within(
		harness.Patience,
		func() bool { return regexp.MustCompile(`^0:0[2-9]`).MatchString(b.Title()) },
	) {
		t.Fatalf("the title is %q", b.Title())
	}
	if x := find(); x < 40 {
		t.Fatalf("the cancelled touch took the player to x=%d", x)
	}
	drag(ui.Pt(20, 300), ui.Pt(310, 460))
	expectChaser(t, find, 285, ui.Width)
	b.Fingers(input.DispatchTouchEventTypeTouchEnd)
	b.Screenshot("chase-play")
	b.Tap("Play again")
	b.Await("Arena")
}

// frameSample is what some animation frames took.
type frameSample struct{ Frames, Seconds, InCallbacks float64 }

// sampleFrames measures for as long as the page's title matches a pattern, up to
// three seconds.
func sampleFrames(b *harness.Browser, title string) frameSample {
	return harness.Evaluate[frameSample](b, `new Promise((done) => {
		const request = requestAnimationFrame.bind(window);
		let [frames, busy, first] = [-1, 0, 0];
		window.requestAnimationFrame = (callback) => request((time) => {
			const began = performance.now();
			callback(time);
			busy += performance.now() - began;
		});
		const count = (time) => {
			if (++frames === 0) [first, busy] = [time, 0];
			if (time - first < 3000 && new RegExp(%s).test(document.title)) return request(count);
			window.requestAnimationFrame = request;
			done({ Frames: frames, Seconds: (time - first) / 1000, InCallbacks: busy });
		};
		request(count);
	})`, strconv.Quote(title))
}

// BenchmarkChaseFrames samples the first to the fourth second of runs with 1,000
// enemies, fleeing so as to stay in play, against a page that draws nothing.
func BenchmarkChaseFrames(bench *testing.B) {
	screens := map[string]harness.Phone{
		"320x480":   harness.SmallPhone,
		"390x844@3": harness.TallPhone,
		"1366x768":  harness.Laptop,
	}
	for name, on := range screens {
		bench.Run(name, func(bench *testing.B) {
			b := openChase(bench, on, 1)
			time.Sleep(2 * time.Second) // for the poster to come to rest
			idle, live, start := sampleFrames(b, ""), frameSample{}, "Start Game"
			for bench.Loop() {
				b.Tap(start)
				start = "Play again"
				b.Await("Arena")
				b.Fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(160, 200))
				b.Fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(160, 400))
				if harness.AwaitTitle(bench, b, "0:01"); !strings.Contains(b.Title(), "1,000 enemies") {
					bench.Fatalf("the title is %q", b.Title())
				}
				sample := sampleFrames(b, `^0:0[1-3]`)
				live = frameSample{
					live.Frames + sample.Frames,
					live.Seconds + sample.Seconds,
					live.InCallbacks + sample.InCallbacks,
				}
				b.Screenshot("chase-thousand")
				b.Fingers(input.DispatchTouchEventTypeTouchEnd)
			}
			bench.ReportMetric(idle.Frames/idle.Seconds, "idle-frames/s")
			bench.ReportMetric(live.Frames/live.Seconds, "frames/s")
			bench.ReportMetric(live.InCallbacks/live.Frames, "callback-ms/frame")
		})
	}
}
