//go:build linux

package browser_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

func photograph(b *harness.Browser) image.Image {
	data := must.Get(chromedp.Run(b.Ctx, chromedp.CaptureScreenshot()))(b.T)
	return must.Get(png.Decode(bytes.NewReader(data)))(b.T)
}

// pixelsApart counts the pixels that differ by more than two ways of smoothing an edge would.
func pixelsApart(first, second image.Image) int {
	const tolerance = 0x4000
	count := 0
	for y := range first.Bounds().Dy() {
		for x := range first.Bounds().Dx() {
			_, one, _, _ := first.At(x, y).RGBA()
			_, other, _, _ := second.At(x, y).RGBA()
			if max(one, other)-min(one, other) > tolerance {
				count++
			}
		}
	}
	return count
}

func TestSpritesComeBackAfterTheGPUsProcessCrashes(t *testing.T) {
	t.Parallel()
	host := harness.NewHost(t, harness.Site(t, "1"))
	b := harness.NewBrowser(t, harness.SmallPhone,
		chromedp.Flag("disable-gpu", false),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("ignore-gpu-blocklist", true),
		chromedp.Flag("force-prefers-reduced-motion", true),
	)
	b.Address = host.URL + harness.HostPath
	b.Visit("")
	b.Await("Snake")
	b.AwaitTrue(`splash.hidden`)
	b.NextFrame()
	before := photograph(b)

	harness.Evaluate[bool](b, `canvas.addEventListener("contextrestored", () => (window.restored = true)), true`)
	must.Get(chromedp.CallBrowser(b.Ctx, browser.CrashGPUProcess, cdp.Empty{}))(t)
	b.AwaitTrue(`window.restored === true`)
	apart := 0
	same := harness.Within(harness.Patience, func() bool {
		apart = pixelsApart(before, photograph(b))
		return apart < 100
	})
	b.Screenshot("after-gpu-crash")
	if !same {
		t.Errorf("%d pixels of Home have changed", apart)
	}
}

// withoutNewerFeatures takes away what at least one of the oldest browsers in docs/install.md lacks.
const withoutNewerFeatures = `for (const [owner, ...names] of [
	[window, "BroadcastChannel", "OffscreenCanvas", "structuredClone", "requestIdleCallback", "navigation",
		"reportError", "CompressionStream", "DecompressionStream"],
	[CanvasRenderingContext2D.prototype, "roundRect", "reset", "letterSpacing", "filter", "isContextLost"],
	[Path2D.prototype, "roundRect"],
	[AbortSignal, "timeout", "any"],
	[Array.prototype, "at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"],
	[String.prototype, "at"],
	[Object, "hasOwn", "groupBy"],
	[Promise, "withResolvers"],
	[Crypto.prototype, "randomUUID"],
	[Navigator.prototype, "storage", "locks", "wakeLock", "vibrate", "userActivation", "share", "canShare"],
	[IDBFactory.prototype, "databases"],
	[HTMLElement.prototype, "inert"],
	[HTMLInputElement.prototype, "showPicker"],
]) {
	for (const name of names) delete owner[name];
}`

func TestItPlaysAndSavesWithOnlyWhatTheOldestBrowsersHave(t *testing.T) {
	t.Parallel()
	b := harness.NewBrowser(t, harness.SmallPhone)
	b.OnEveryPage(withoutNewerFeatures)
	b.Address = harness.Serve(t)
	b.Visit("")
	b.Await("Snake")
	b.AwaitTrue(`splash.hidden && !("roundRect" in canvas.getContext("2d"))`)
	b.Screenshot("oldest-browser")
	b.Tap("Snake", "Start Game", "Pause", "Back", "Back", "Evil Hangman")
	harness.GuessByTouch(b, "z")
	b.Await("5 misses left")
	b.Reload()
	b.Tap("Evil Hangman")
	b.Await("5 misses left")
}

// Chromium never interrupts sound as iOS does, so the test makes a real context say that it has been.
func TestSoundThatStaysInterruptedIsStartedAfresh(t *testing.T) {
	t.Parallel()
	b := harness.NewHost(t, harness.Site(t, "1")).Open(t)
	b.OnEveryPage(`window.contexts = [];
		window.AudioContext = class extends AudioContext {
			constructor(options) {
				super(options);
				contexts.push(this);
			}
		};
		const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function () {
			this.context.played = true;
			start.call(this);
		};`)
	b.Visit("")
	b.Tap("Evil Hangman")
	letters := "zqx"
	for _, fault := range []string{`"state", { value: "interrupted" }`, `"currentTime", { value: 0.001 }`} {
		b.AwaitTrue(`contexts.at(-1).state === "running"`)
		harness.Evaluate[bool](b, `window.stuck = Object.defineProperty(contexts.at(-1), %s), true`, fault)
		replaced := harness.Within(harness.Patience, func() bool {
			b.Tap("A")
			return harness.Evaluate[bool](b, `contexts.at(-1) !== stuck`)
		})
		if !replaced {
			t.Fatalf("a context with %s was kept", fault)
		}
		harness.GuessByTouch(b, letters[:1])
		letters = letters[1:]
		b.AwaitTrue(`contexts.at(-1).state === "running" && contexts.at(-1).played === true`)
	}
}

func TestWithSiteDataBlockedTheGamesPlayAndSayThatNothingIsSaved(t *testing.T) {
	t.Parallel()
	const blockSiteData = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
	profile := must.Get(os.MkdirTemp(harness.Scratch, "profile-"))(t)
	must.Do(t, os.Mkdir(filepath.Join(profile, "Default"), 0o700))
	must.Do(t, os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(blockSiteData), 0o600))
	host := harness.NewHost(t, harness.Site(t, "1"))
	b := harness.NewBrowser(t, harness.SmallPhone, chromedp.UserDataDir(profile))
	b.Address = host.URL + harness.HostPath
	b.Visit("")
	b.AwaitTrue(`"arcadeHost" in window`)

	// Anything thrown, here or by the page itself, fails the test.
	b.AwaitTrue(`Promise.resolve().then(() => sessionStorage).then(() => false, () => true)`)
	b.AwaitTrue(`arcadeHost.dropCarried(), arcadeHost.carried() === null`)
	b.AwaitTrue(`arcadeHost.reload(new Uint8Array(1)).includes("SecurityError")`)
	b.AwaitTrue(`arcadeHost.keepSaves().then(() => true)`)

	harness.AwaitMatch(b, "This browser is not letting the arcade save anything.*")
	b.Screenshot("site-data-blocked")
	b.Tap("OK", "Evil Hangman")
	harness.GuessByTouch(b, "zq")
	b.Await("Nothing will be saved in this browser")
	b.Screenshot("nothing-saved")
	b.Tap("Back", "Chase")
	harness.LoseAtChase(b, "Start Game")
}
