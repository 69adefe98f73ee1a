//go:build linux

package e2e

import (
	"bytes"
	"image/color"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// chaseVisor is a colour that only the player's figure has.
var chaseVisor = color.RGBA{R: 0x16, G: 0x24, B: 0x5c, A: 255}

// chaserInWindow returns the x of the player's visor, or 0 if it is not shown.
func chaserInWindow(w *window) int {
	picture := w.picture()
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
func chaserInBrowser(b *browser) int {
	return evaluate[int](b, `(() => {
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
	if !within(patience, func() bool { x = find(); return x >= from && x <= to }) {
		t.Fatalf("the player is at x=%d, not from %d to %d", x, from, to)
	}
}

// openChase shows the main screen, with the slider at its left or right end.
func openChase(t testing.TB, on phone, end float64) *browser {
	b := openArcade(t, on)
	b.tap("Chase")
	slider := b.await("Enemies").Box
	b.touch(slider.Inset(2, 0).At(end, 0.5))
	b.nextFrame()
	return b
}

func TestChaseIsPlayedToItsEndInTheWindow(t *testing.T) {
	w := openWindow(t, "chase")
	awaitTitle(t, w, "Chase")
	w.key("Return")
	awaitTitle(t, w, "0:0")
	w.xdotool("keydown", "Left", "keydown", "Down")
	expectChaser(t, func() int { return chaserInWindow(w) }, 1, 14)
	w.xdotool("keyup", "Left", "keyup", "Down")
	w.screenshot("chase-play")
	awaitTitle(t, w, "Results")
	w.key("Return")
	awaitTitle(t, w, "0:0")
}

func TestChaseWithACountPrintsTheScoreAndExits(t *testing.T) {
	t.Parallel()
	var stdout, stderr bytes.Buffer
	command := arcade(t, []string{newDisplay(t).display}, "chase", "30")
	command.Stdout, command.Stderr = &stdout, &stderr
	must.Do(t, command.Start())
	giveUp := time.AfterFunc(patience, func() { _ = command.Process.Kill() })
	defer giveUp.Stop()
	if err := command.Wait(); err != nil || !regexp.MustCompile(`^[1-9]\d*\n$`).Match(stdout.Bytes()) {
		t.Errorf("it printed %q and %q, and ended with %v", &stdout, &stderr, err)
	}
}

func TestChaseIsPlayedToItsEndByTouchAndACancelledTouchLetsGo(t *testing.T) {
	b := openChase(t, smallPhone, 0)
	find := func() int { return chaserInBrowser(b) }
	drag := func(from, to ui.Point) {
		b.fingers(input.DispatchTouchEventTypeTouchStart, from)
		b.fingers(input.DispatchTouchEventTypeTouchMove, to)
	}
	b.tap("Start Game")
	b.await("Arena")
	drag(ui.Pt(300, 440), ui.Pt(20, 440))
	b.fingers(input.DispatchTouchEventTypeTouchCancel)
	// Two seconds would have taken it all the way to the left wall.
	if !within(patience, func() bool { return regexp.MustCompile(`^0:0[2-9]`).MatchString(b.title()) }) {
		t.Fatalf("the title is %q", b.title())
	}
	if x := find(); x < 40 {
		t.Fatalf("the cancelled touch took the player to x=%d", x)
	}
	drag(ui.Pt(20, 300), ui.Pt(310, 460))
	expectChaser(t, find, 285, ui.Width)
	b.fingers(input.DispatchTouchEventTypeTouchEnd)
	b.screenshot("chase-play")
	b.tap("Play again")
	b.await("Arena")
}

// frameSample is what some animation frames took.
type frameSample struct{ Frames, Seconds, InCallbacks float64 }

// sampleFrames measures for as long as the page's title matches a pattern, up to
// three seconds.
func sampleFrames(b *browser, title string) frameSample {
	return evaluate[frameSample](b, `new Promise((done) => {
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
	for name, on := range map[string]phone{"320x480": smallPhone, "390x844@3": tallPhone} {
		bench.Run(name, func(bench *testing.B) {
			b := openChase(bench, on, 1)
			time.Sleep(2 * time.Second) // for the poster to come to rest
			idle, live, start := sampleFrames(b, ""), frameSample{}, "Start Game"
			for bench.Loop() {
				b.tap(start)
				start = "Play again"
				b.await("Arena")
				b.fingers(input.DispatchTouchEventTypeTouchStart, ui.Pt(160, 200))
				b.fingers(input.DispatchTouchEventTypeTouchMove, ui.Pt(160, 400))
				if awaitTitle(bench, b, "0:01"); !strings.Contains(b.title(), "1,000 enemies") {
					bench.Fatalf("the title is %q", b.title())
				}
				sample := sampleFrames(b, `^0:0[1-3]`)
				live = frameSample{live.Frames + sample.Frames, live.Seconds + sample.Seconds, live.InCallbacks + sample.InCallbacks}
				b.screenshot("chase-thousand")
				b.fingers(input.DispatchTouchEventTypeTouchEnd)
			}
			bench.ReportMetric(idle.Frames/idle.Seconds, "idle-frames/s")
			bench.ReportMetric(live.Frames/live.Seconds, "frames/s")
			bench.ReportMetric(live.InCallbacks/live.Frames, "callback-ms/frame")
		})
	}
}
