//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/must"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestHomeIsASmallDownloadAndIsThenCached(t *testing.T) {
	t.Parallel()
	const transferred = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`
	b := openArcade(t, smallPhone)
	gzipped := evaluate[int](b, transferred)
	b.address = strings.Replace(b.address, "arcade.test", "127.0.0.1", 1) // where a browser accepts brotli
	b.visit("")
	b.await("Snake")
	first := evaluate[int](b, transferred)
	b.do(chromedp.Navigate("about:blank"))
	b.visit("")
	b.await("Snake")
	second := evaluate[int](b, transferred)
	b.awaitTrue(`navigator.serviceWorker.controller !== null`)
	offline := evaluate[int](b, `(async () => {
		const kept = await (await caches.open((await caches.keys())[0])).matchAll();
		return kept.reduce((sum, reply) => sum + Number(reply.headers.get("Content-Length")), 0);
	})()`)
	t.Logf("%d bytes to a usable Home (%d with gzip), %d on the next visit, and %d for everything offline", first, gzipped, second, offline)
	if offline < first || offline > 2_500_000 || first < 500_000 || first > 1_500_000 || gzipped > 2_100_000 || second > 2_000 {
		t.Error("that is too much")
	}
}

func TestAStillPageAsksForNoFrames(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	evaluate[bool](b, `{
		const request = requestAnimationFrame;
		window.frameCount = 0;
		window.requestAnimationFrame = (callback) => (frameCount++, request(callback));
	} true`)
	framesInASecond := func() int {
		return evaluate[int](b, `frameCount = 0, new Promise((done) => setTimeout(() => done(frameCount), 1000))`)
	}
	for _, name := range []string{"Snake", "How to play"} {
		evaluate[int](b, `frameCount = 0`)
		if b.tap(name); !within(patience, func() bool { return evaluate[int](b, `frameCount`) > 2 }) {
			t.Errorf("%s did not slide in", name)
		}
		if !within(patience, func() bool { return framesInASecond() == 0 }) {
			t.Errorf("%s never came to rest", name)
		}
	}
}

func TestTheCanvasHasOnePixelForEachOfTheDevices(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	for _, on := range []phone{{360, 640, 1}, {360, 640, 1.25}, {411, 731, 2.625}, tallPhone, {1280, 720, 1}} {
		b.resize(on)
		var offBy []float64
		if !within(patience, func() bool {
			offBy = evaluate[[]float64](b, `{
				const box = canvas.getBoundingClientRect();
				[box.width * devicePixelRatio - canvas.width, box.height - innerHeight, box.left - (innerWidth - box.right)].map(Math.abs)
			}`)
			return offBy[0] < 0.05 && offBy[1] < 1 && offBy[2] < 1
		}) {
			t.Errorf("on %v, the sharpness, height and centring are off by %v", on, offBy)
		}
	}
}

func TestTheBrowsersBackGoesUpOneScreen(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	expectAt := func(fragment string, depth int) {
		t.Helper()
		var got string
		if want := fmt.Sprint(fragment, " ", depth); !within(patience, func() bool {
			got = evaluate[string](b, `location.hash + " " + history.state?.depth`)
			return got == want
		}) {
			t.Fatalf("at %q, want %q", got, want)
		}
	}
	back := func() { evaluate[bool](b, `history.back(), true`) }

	b.tap("Snake", "Start Game")
	expectAt("#/snake", 2)
	back()
	b.tap("Continue", "Back")
	expectAt("#/snake", 1)
	b.tap("Continue")
	b.do(chromedp.Reload())
	b.await("Continue")
	expectAt("#/snake", 1)
	back()
	b.await("Pocket Arcade")
	expectAt("", 0)

	evaluate[string](b, `location.hash = "#/snake"`)
	b.await("Continue")
	b.do(chromedp.Navigate("about:blank"))
	b.visit("#/snake")
	b.await("Continue")
	back()
	expectAt("", 0)
}

func TestAHiddenTabPauses(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	b.tap("Snake", "Start Game")
	b.await("Pause")
	must.Get(chromedp.CallBrowser(b.ctx, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"}))(t)
	b.await("Resume")
	b.awaitTrue(`document.hidden`)
}

func TestThePageWorksByKeyboardByMouseAndByAssistiveClicks(t *testing.T) {
	t.Parallel()
	b := openArcade(t, smallPhone)
	expectFocus := func(name string) {
		t.Helper()
		if !within(patience, func() bool { return evaluate[string](b, `document.activeElement.textContent`) == name }) {
			t.Fatalf("%s does not have the focus", name)
		}
	}
	b.do(chromedp.KeyEvent(kb.Enter))
	expectFocus("Start Game")
	b.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(" "))
	expectFocus("Got it")
	b.do(chromedp.KeyEvent(kb.Escape))
	expectFocus("How to play")
	b.do(chromedp.KeyEvent(kb.ArrowUp))
	expectFocus("Start Game")

	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{})
	start := b.await("Start Game").Box.Center()
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, start.X, start.Y), chromedp.MouseClickXY(start.X, start.Y))
	b.await("Pause")
	evaluate[bool](b, `document.querySelector('[data-control="Pause"]').click(), true`)
	b.await("Resume")
}

func TestLevelsComeThroughTheFilePicker(t *testing.T) {
	t.Parallel()
	b := openArcade(t, tallPhone)
	b.tap("Snake")
	choose := func(name string) {
		path := must.Get(filepath.Abs("../internal/games/snake/testdata/levels/" + name))(t)
		b.do(chromedp.SetUploadFiles(chromedp.CSS(`input[aria-label="Own levels"]`), []string{path}))
	}
	choose("no-exit.txt")
	b.await("no-exit.txt: line 4, column 11: no gap in the right wall")
	b.tap("OK")
	choose("trimmed-crlf.txt")
	b.await("1 level of your own")
	b.tap("Start Game")
	b.await("Your own level")
}

func TestIndexedDBKeepsTheStoresContract(t *testing.T) {
	t.Parallel()
	b, site := newBrowser(t, smallPhone), t.TempDir()
	must.Get(goTool(wasm, "test", "-c", "-o", filepath.Join(site, "test.wasm"), "./internal/store/indexeddb"))(t)
	must.Do(t, os.CopyFS(site, os.DirFS(wasmTools(t))))
	const page = `<!doctype html><link rel="icon" href="data:,"><script src="wasm_exec.js"></script>`
	must.Do(t, os.WriteFile(filepath.Join(site, "index.html"), []byte(page), 0o600))
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()

	b.do(chromedp.Navigate(server.URL))
	output := evaluate[string](b, `(async () => {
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
