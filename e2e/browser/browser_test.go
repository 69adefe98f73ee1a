//go:build linux

package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/front/web"
	"pocketarcade/internal/must"
)

func TestAStillPageAsksForNoFrames(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	harness.Evaluate[bool](b, `{
		const request = requestAnimationFrame;
		window.frameCount = 0;
		window.requestAnimationFrame = (callback) => (frameCount++, request(callback));
	} true`)
	framesInASecond := func() int {
		return harness.Evaluate[int](
			b,
			`frameCount = 0, new Promise((done) => setTimeout(() => done(frameCount), 1000))`,
		)
	}
	for _, name := range []string{"Snake", "How to play"} {
		harness.Evaluate[int](b, `frameCount = 0`)
		b.Tap(name)
		if !harness.Within(
			harness.Patience,
			func() bool { return harness.Evaluate[int](b, `frameCount`) > 2 },
		) {
			t.Errorf("%s did not slide in", name)
		}
		if !harness.Within(harness.Patience, func() bool { return framesInASecond() == 0 }) {
			t.Errorf("%s never came to rest", name)
		}
	}
}

func TestTheCanvasHasOnePixelForEachOfTheDevices(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	for _, on := range []harness.Phone{{Width: 360, Height: 640, Density: 1}, {Width: 360, Height: 640, Density: 1.25}, {Width: 411, Height: 731, Density: 2.625}, harness.TallPhone, {Width: 1280, Height: 720, Density: 1}} {
		b.Resize(on)
		var offBy []float64
		if !harness.Within(harness.Patience, func() bool {
			offBy = harness.Evaluate[[]float64](b, `{
				const box = canvas.getBoundingClientRect();
				[box.width * devicePixelRatio - canvas.width, box.height - innerHeight, box.left - (innerWidth - box.right)].map(Math.abs)
			}`)
			return offBy[0] < 0.05 && offBy[1] < 1 && offBy[2] < 1
		}) {
			t.Errorf("on %v, the sharpness, height and centring are off by %v", on, offBy)
		}
	}
}

func TestADeviceThatMissesFramesPlaysWithFewerPixelsAndIsSharpAtRest(t *testing.T) {
	t.Parallel()
	b := harness.NewBrowser(t, harness.TallPhone)
	b.Address = harness.Serve(t)
	b.Visit("#/snake-little") // which never ends by itself
	b.Await("Up")
	harness.Evaluate[bool](b, `window.fewest = canvas.width;
		(function dawdle() {
			fewest = Math.min(fewest, canvas.width);
			const until = performance.now() + (canvas.width > 2 * innerWidth ? 40 : 0);
			while (performance.now() < until);
			if (!window.done) requestAnimationFrame(dawdle);
		})(), true`)
	b.AwaitTrue(`window.done = fewest < 2 * innerWidth`)
	b.Tap("Pause")
	b.Await("Resume")
	b.AwaitTrue(`canvas.width === 3 * innerWidth`)
}

func TestTheBrowsersBackGoesUpOneScreen(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	expectAt := func(fragment string, depth int) {
		t.Helper()
		var got string
		want := fmt.Sprint(fragment, " ", depth)
		if !harness.Within(harness.Patience, func() bool {
			got = harness.Evaluate[string](b, `location.hash + " " + history.state?.depth`)
			return got == want
		}) {
			t.Fatalf("at %q, want %q", got, want)
		}
	}
	back := func() { harness.Evaluate[bool](b, `history.back(), true`) }

	b.Tap("Snake", "Start Game")
	expectAt("#/snake", 2)
	back()
	b.Tap("Continue", "Back")
	expectAt("#/snake", 1)
	b.Tap("Continue")
	b.Do(chromedp.Reload())
	b.Await("Continue")
	expectAt("#/snake", 1)
	back()
	b.Await("Pocket Arcade")
	expectAt("", 0)

	harness.Evaluate[string](b, `location.hash = "#/snake"`)
	b.Await("Continue")
	b.Do(chromedp.Navigate("about:blank"))
	b.Visit("#/snake")
	b.Await("Continue")
	back()
	expectAt("", 0)
}

func TestAHiddenTabPauses(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	b.Tap("Snake", "Start Game")
	b.Await("Pause")
	must.Get(chromedp.CallBrowser(b.Ctx, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"}))(t)
	b.Await("Resume")
	b.AwaitTrue(`document.hidden`)
}

func TestThePageWorksByKeyboardByMouseAndByAssistiveClicks(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.SmallPhone)
	expectFocus := func(name string) {
		t.Helper()
		if !harness.Within(
			harness.Patience,
			func() bool { return harness.Evaluate[string](b, `document.activeElement.textContent`) == name },
		) {
			t.Fatalf("%s does not have the focus", name)
		}
	}
	b.Do(chromedp.KeyEvent(kb.Enter))
	expectFocus("Start Game")
	b.Do(chromedp.KeyEvent(kb.Tab+kb.Tab+kb.Tab), chromedp.KeyEvent(" "))
	expectFocus("Got it")
	b.Do(chromedp.KeyEvent(kb.Escape))
	expectFocus("How to play")
	b.Do(chromedp.KeyEvent(kb.ArrowUp + kb.ArrowUp))
	expectFocus("Start Game")

	harness.Call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{})
	start := b.Await("Start Game").Box.Center()
	b.Do(
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, start.X, start.Y),
		chromedp.MouseClickXY(start.X, start.Y),
	)
	b.Await("Pause")
	harness.Evaluate[bool](
		b,
		`[...document.querySelectorAll("#mirror > button")].find((e) => e.textContent === "Pause").click(), true`,
	)
	b.Await("Resume")
}

func TestLevelsComeThroughTheFilePicker(t *testing.T) {
	t.Parallel()
	b := harness.OpenArcade(t, harness.TallPhone)
	b.Tap("Snake")
	choose := func(name string) {
		path := must.Get(filepath.Abs("../../internal/games/snake/testdata/levels/" + name))(t)
		b.Do(chromedp.SetUploadFiles(chromedp.CSS(`input[aria-label="Own levels"]`), []string{path}))
	}
	choose("no-exit.txt")
	b.Await("no-exit.txt: line 4, column 11: no gap in the right wall")
	b.Tap("OK")
	choose("windows-1252.txt")
	b.Await("1 level of your own")
	b.Tap("Start Game")
	b.Await("Custom level")
}

func TestIndexedDBKeepsTheStoresContract(t *testing.T) {
	t.Parallel()
	b, site := harness.NewBrowser(t, harness.SmallPhone), t.TempDir()
	compile := []string{"test", "-c", "-vet=off", "-o", filepath.Join(site, "test.wasm")}
	args := slices.Concat(compile, web.BuildFlags, []string{"./internal/store/indexeddb"})
	must.Get(harness.GoTool(harness.WasmEnv, args...))(t)
	must.Do(t, os.CopyFS(site, os.DirFS(harness.WasmTools(t))))
	const page = `<!doctype html><link rel="icon" href="data:,"><script src="wasm_exec.js"></script>`
	must.Do(t, os.WriteFile(filepath.Join(site, "index.html"), []byte(page), 0o600))
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()

	b.Do(chromedp.Navigate(server.URL))
	output := harness.Evaluate[string](b, `(async () => {
		const lines = [], go = new Go();
		console.log = (line) => lines.push(line);
		go.argv = ["test", "-test.v", "-test.timeout=2m"];
		go.exit = (code) => lines.push("exit " + code);
		await go.run((await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)).instance);
		return lines.join("\n");
	})()`)
	if !strings.Contains(output, "--- PASS: TestContract") || !strings.HasSuffix(output, "PASS\nexit 0") {
		t.Error(output)
	}
}
