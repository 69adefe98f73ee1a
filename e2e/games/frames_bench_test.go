//go:build linux

package games_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// slowPlay is a way to keep one game or mode busy.
type slowPlay struct {
	route string
	// begin has patterns for the controls that start a run.
	begin []string
	// Countdown is how many seconds the run takes to get going.
	Countdown int
	// Presses has patterns for the controls that are pressed in turn.
	Presses []string
	// Drag is how far each press is dragged, in CSS pixels.
	Drag int
}

var (
	stageOne    = []string{`Stage 1`, `Play|Start.*`}
	rareLetters = []string{`Z`, `Guess`, `Q`, `Guess`, `X`, `Guess`, `J`, `Guess`, `K`, `Guess`}
	sevens      = []string{`7`, `7`, `Erase`, `Erase`}
)

var slowPlays = []slowPlay{
	{route: "snake", begin: []string{`Start Game`}, Presses: []string{`Right`}},
	{route: "snake-journey", begin: stageOne, Presses: []string{`Right`}},
	{route: "snake-classic", begin: []string{`Start Game`}, Presses: []string{`Right`}},
	{route: "snake-little", Countdown: 2, Presses: []string{`Up`, `Left`, `Down`, `Right`}},
	{route: "smash", begin: []string{`Play Game`}, Countdown: 3, Presses: []string{`Kitchen`}},
	{route: "smash-nights", begin: stageOne, Countdown: 3, Presses: []string{`Kitchen|Pantry`}},
	{route: "smash-little", Countdown: 3, Presses: []string{`Kitchen`}},
	{route: "chase", begin: []string{`Start Game`}, Presses: []string{`Arena`}, Drag: 60},
	{route: "chase-arenas", begin: stageOne, Presses: []string{`Arena`}, Drag: 60},
	{route: "chase-little", Countdown: 2, Presses: []string{`Arena`}, Drag: 60},
	{route: "gameboi", begin: []string{`[A-Z][a-z]+ [A-Z][a-z]+`, `Done`}, Presses: sevens},
	{route: "gameboi-sums", begin: []string{`Play|Start.*`}, Presses: sevens},
	{route: "gameboi-little", Presses: []string{`\d+`}},
	{route: "hangman", begin: []string{`Letter`}, Presses: rareLetters},
	{route: "hangman-practise", begin: []string{`Letter`}, Presses: rareLetters},
	{route: "hangman-little", Presses: []string{`[A-Z]`}},
}

// slowSample is what some seconds of play took. Prompt counts the presses that were painted on the very next frame.
type slowSample struct{ Frames, Seconds, Presses, Prompt float64 }

// pressAndCount plays a slowPlay. It passes over the start of the run, and then counts for four seconds
// or until the run is over.
const pressAndCount = `(play) => new Promise((done) => {
	const sample = { Frames: -1, Presses: 0, Prompt: 0 };
	const find = (pattern) =>
		[...mirror.children].findLast((e) => new RegExp("^(" + pattern + ")$").test(e.ariaLabel ?? e.textContent));

	let painted = false;
	const context = canvas.getContext("2d");
	context.fillRect = (...box) => {
		painted = true;
		CanvasRenderingContext2D.prototype.fillRect.apply(context, box);
	};

	let isOver = false;
	const pressing = setInterval(() => {
		const control = find(play.Presses[sample.Presses % play.Presses.length]);
		isOver = !control || find("Play again|Try again") !== undefined;
		if (isOver) return;
		const box = control.getBoundingClientRect();
		const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, bubbles: true };
		sample.Presses++;
		painted = false;
		control.dispatchEvent(new PointerEvent("pointerdown", at));
		requestAnimationFrame(() => (sample.Prompt += painted));
		const drag = sample.Presses % 2 ? play.Drag : -play.Drag;
		if (drag) control.dispatchEvent(new PointerEvent("pointermove", { ...at, clientX: at.clientX + drag }));
		setTimeout(() => dispatchEvent(new PointerEvent("pointerup", at)), drag ? 350 : 80);
	}, 400);

	let first;
	setTimeout(requestAnimationFrame, 1500 + 1000 * play.Countdown, function count(time) {
		first ??= time;
		sample.Frames++;
		if (time - first < 4000 && !isOver) return requestAnimationFrame(count);
		clearInterval(pressing);
		done({ ...sample, Seconds: (time - first) / 1000 });
	});
})`

// BenchmarkFramesInASlowBrowser plays each game and mode with the processor slowed four times, pressing something
// every 0.4 s. It reports frames a second, beside those of a page that changes one pixel on each.
func BenchmarkFramesInASlowBrowser(bench *testing.B) {
	screens := map[string]harness.Phone{"390x844@3": harness.TallPhone, "1366x768": harness.Laptop}
	for name, on := range screens {
		bench.Run(name+"/one-pixel", func(bench *testing.B) {
			b := openSlowly(bench, on)
			harness.Evaluate[bool](b, `(function dab(n) {
				canvas.getContext("2d").fillRect(n %% 2, 0, 1, 1);
				requestAnimationFrame(() => dab(n + 1));
			})(0), true`)
			for bench.Loop() {
				floor := sampleFrames(b, "")
				bench.ReportMetric(floor.Frames/floor.Seconds, "frames/s")
			}
		})
		for _, play := range slowPlays {
			bench.Run(name+"/"+play.route, func(bench *testing.B) {
				for bench.Loop() {
					b := openSlowly(bench, on)
					play.start(b)
					live := play.sample(b)
					bench.ReportMetric(live.Frames/live.Seconds, "frames/s")
					bench.ReportMetric(live.Prompt/live.Presses, "next-frame")
					bench.ReportMetric(live.Seconds, "seconds")
					b.Kill()
				}
			})
		}
	}
}

// openSlowly opens Home, lets it fetch what it wants for later, and then slows the processor.
func openSlowly(bench *testing.B, on harness.Phone) *harness.Browser {
	b := harness.OpenArcade(bench, on)
	time.Sleep(3 * time.Second)
	harness.Call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	return b
}

func (p slowPlay) start(b *harness.Browser) {
	b.Visit("#/" + p.route)
	for _, pattern := range p.begin {
		time.Sleep(time.Second) // for the screen to slide in
		b.Tap(harness.AwaitMatch(b, "("+pattern+")")[1])
	}
	harness.AwaitMatch(b, "("+p.Presses[0]+")")
}

func (p slowPlay) sample(b *harness.Browser) slowSample {
	play := must.Get(json.Marshal(p))(b.T)
	sample := harness.Evaluate[slowSample](b, `(%s)(%s)`, pressAndCount, play)
	if sample.Presses == 0 {
		b.T.Fatalf("nothing could be pressed; the page has %v", b.Controls())
	}
	return sample
}
