//go:build linux

package harness

import (
	"context"
	"encoding/base64"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
	"pocketarcade/internal/ui"
)

// Phone is a screen in CSS pixels, and the device pixels to each.
type Phone struct {
	Width, Height int64
	Density       float64
}

var (
	// SmallPhone has the smallest stage, at one pixel to a unit.
	SmallPhone = Phone{320, 480, 1}
	// TallPhone is a typical modern phone.
	TallPhone = Phone{390, 844, 3}
	// Laptop has a wide stage.
	Laptop = Phone{1366, 768, 1}
)

// Browser is Chromium with a touch screen. Anything that the page reports as an
// error fails the test.
type Browser struct {
	T   testing.TB
	Ctx context.Context
	// Address is the page that Visit opens.
	Address string
	// Kill ends every one of the browser's processes at once.
	Kill func()
	// Offline excuses the errors of requests that fail, and Broken excuses all errors.
	Offline, Broken atomic.Bool

	phone   Phone
	flags   []chromedp.ExecAllocatorOption
	profile string

	// lastTap is the latest Tap, and seen and seenTitle are what was on the page just before it.
	lastTap   lastPress
	seen      []Control
	seenTitle string
}

// server is the one "arcade serve" that the tests share.
var server struct {
	sync.Mutex
	address string
	stop    func()
}

// untilTheEnd is a test whose clean-up is put off until all the package's tests have ended.
type untilTheEnd struct{ testing.TB }

func (untilTheEnd) Cleanup(stop func()) { server.stop = stop }

// Serve returns the server's address: plain http on a name other than localhost,
// as a phone on a home network would have.
func Serve(t testing.TB) string {
	Need(t, "go")
	server.Lock()
	defer server.Unlock()
	if server.address == "" {
		// The first server to start compiles the games, which is slow, and the rest find them in Go's cache.
		compiling := must.Get(lock("compile", syscall.LOCK_EX))(t)
		defer compiling.Close()
		command := Arcade(t, nil, "serve", "--addr", "127.0.0.1:0", "--data", Scratch, "--host-name", "arcade.test")
		server.address = FirstMatch(untilTheEnd{t}, command, `http://\S+`)
	}
	return strings.Replace(server.address, "127.0.0.1", "arcade.test", 1)
}

// ServeFullyCompressed is Serve for a server of the test's own, and waits for its slow compression.
func ServeFullyCompressed(t testing.TB) string {
	Need(t, "go")
	// The packages take turns, so that only the first compresses and the rest find the result in the cache.
	compressing := must.Get(lock("compress", syscall.LOCK_EX))(t)
	defer compressing.Close()
	log := must.Get(os.Create(filepath.Join(t.TempDir(), "log")))(t)
	defer log.Close()
	command := Arcade(t, []string{"ARCADE_QUICK_COMPRESSION="}, "serve", "--addr", "127.0.0.1:0", "--verbose")
	command.Stderr = log
	address := FirstMatch(t, command, `http://\S+`)
	isDone := Within(10*Patience, func() bool {
		time.Sleep(100 * time.Millisecond)
		return strings.Contains(string(must.Get(os.ReadFile(log.Name()))(t)), "fully compressed")
	})
	if !isDone {
		t.Fatal("the server never finished compressing")
	}
	return strings.Replace(address, "127.0.0.1", "arcade.test", 1)
}

// NewBrowser starts Chromium with a new, empty profile.
func NewBrowser(t testing.TB, on Phone, flags ...chromedp.ExecAllocatorOption) *Browser {
	// Not t.TempDir, whose removal fails the test if a dying process writes once more.
	b := &Browser{T: t, phone: on, flags: flags, profile: must.Get(os.MkdirTemp(Scratch, "profile-"))(t)}
	b.Start()
	return b
}

// OpenArcade opens the shared server's page in a new browser, and waits for Home.
func OpenArcade(t testing.TB, on Phone) *Browser {
	b := NewBrowser(t, on)
	b.Address = Serve(t)
	b.Visit("")
	b.Await("Snake")
	return b
}

// unusedFeatures are the parts of Chromium that the tests do without. It ignores a name that it does not know.
var unusedFeatures = []string{
	// These are chromedp's own choice, which the list replaces.
	"Translate", "BlinkGenPropertyTrees",
	// These are the toolbar's own web pages. Loading them is most of the cost of starting.
	"InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton",
	"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
}

// Start launches Chromium on the browser's profile. The end of the test kills it.
func (b *Browser) Start() {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(Need(b.T, "chromium", "chromium-browser", "google-chrome")),
		chromedp.UserDataDir(b.profile),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(Patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", strings.Join(unusedFeatures, ",")),
		chromedp.Flag("host-resolver-rules", "MAP arcade.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.ModifyCmdFunc(func(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }),
	}, b.flags)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b.Ctx = ctx
	messages := chromedp.Console(ctx)
	b.Resize(b.phone)

	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			isFailedRequest := strings.Contains(message.String(), "Failed to load resource")
			excused := b.Broken.Load() || b.Offline.Load() && isFailedRequest
			if (message.IsException() || message.Type == "error") && !excused {
				b.T.Errorf("the page reported: %s", message)
			}
		}
	})
	group := chromedp.FromContext(ctx).Browser.Process().Pid
	b.Kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-group, syscall.SIGKILL)
		cancel()
		release()
		listening.Wait()
	})
	b.T.Cleanup(b.Kill)
}

// CrashAndReopen is a kill -9 of every one of the browser's processes, and a
// new start.
func (b *Browser) CrashAndReopen() {
	b.Kill()
	b.Start()
	b.Visit("")
	b.Await("Snake")
}

// Do runs actions of chromedp, and ends the test if one fails.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.T.Helper()
	must.Do(b.T, chromedp.Do(b.Ctx, steps...))
}

// Call sends a command of the DevTools protocol, and returns its result.
func Call[P, R any](b *Browser, command cdp.Command[P, R], params P) R {
	b.T.Helper()
	return must.Get(chromedp.Call(b.Ctx, command, params))(b.T)
}

// Evaluate formats a script, runs it in the page and returns its value. It awaits a promise.
func Evaluate[T any](b *Browser, format string, args ...any) T {
	b.T.Helper()
	script := chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise)
	return must.Get(chromedp.Run(b.Ctx, script))(b.T)
}

// Resize gives the browser another phone's screen.
func (b *Browser) Resize(to Phone) {
	b.phone = to
	density := chromedp.EmulateScale(to.Density)
	b.Do(chromedp.EmulateViewport(to.Width, to.Height, density, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Visit opens Address with something added to its end, such as "#/snake".
func (b *Browser) Visit(fragment string) { b.Do(chromedp.Navigate(b.Address + fragment)) }

// Title returns the page's title.
func (b *Browser) Title() string { return Evaluate[string](b, `document.title`) }

// Control is an element that stands for a control.
type Control struct {
	Name, Value string
	Box         ui.Rect // in CSS pixels
}

// Controls lists what the page shows to a screen reader, in reading order.
func (b *Browser) Controls() []Control {
	return Evaluate[[]Control](b, `[...document.querySelectorAll("#mirror > *")].map((e) => {
		const box = e.getBoundingClientRect();
		return {
			Name: e.ariaLabel ?? e.textContent, Value: e.ariaDescription ?? "",
			Box: { X: box.x, Y: box.y, W: box.width, H: box.height },
		};
	})`)
}

// Await waits for a control to be shown.
func (b *Browser) Await(name string) (found Control) {
	b.T.Helper()
	var shown []Control
	hasCome := Within(Patience, func() bool {
		shown = b.Controls()
		for _, control := range shown {
			if control.Name == name {
				found = control
			}
		}
		return found.Name != ""
	})
	if !hasCome {
		message := Evaluate[string](b, `message.textContent`)
		b.T.Fatalf("%q never came; the page has %v and says %q", name, shown, message)
	}
	return found
}

// Tap touches each named control in turn. Like a person, it takes a moment over one that is new since the last tap.
func (b *Browser) Tap(names ...string) {
	b.T.Helper()
	for _, name := range names {
		control := b.Await(name)
		isNew := !slices.ContainsFunc(b.seen, func(c Control) bool { return c.Name == name && c.Box == control.Box })
		if isNew && b.seen != nil {
			time.Sleep(settle)
			control = b.Await(name)
		}
		// Another screen may have its own button in the same place, as with Back.
		title := b.Title()
		if title != b.seenTitle {
			b.lastTap.waitIfNear(control.Box.Center())
		}
		b.seenTitle = title
		b.seen = b.Controls()
		at := control.Box.Center()
		b.Do(chromedp.TapXY(at.X, at.Y))
		b.NextFrame()
		b.lastTap = lastPress{at, time.Now()}
	}
}

// Touch taps a point. It waits only if that would make a double tap of the last Tap.
func (b *Browser) Touch(at ui.Point) {
	b.lastTap.waitIfNear(at)
	b.Do(chromedp.TapXY(at.X, at.Y))
}

// Fingers sends one touch event, with every finger that is down.
func (b *Browser) Fingers(kind input.DispatchTouchEventType, at ...ui.Point) {
	points := []*input.TouchPoint{}
	for i, p := range at {
		points = append(points, &input.TouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
	}
	Call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// NextFrame waits until the page has drawn a frame.
func (b *Browser) NextFrame() {
	Evaluate[bool](b, `new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(true))))`)
}

// Pixel reads the canvas of a small phone.
func (b *Browser) Pixel(at ui.Point) color.RGBA {
	rgba := Evaluate[[]int](b, `[...canvas.getContext("2d").getImageData(%d, %d, 1, 1).data]`, int(at.X), int(at.Y))
	return color.RGBA{R: uint8(rgba[0]), G: uint8(rgba[1]), B: uint8(rgba[2]), A: 255}
}

// Screenshot keeps a picture of the page; see [KeepScreenshot].
func (b *Browser) Screenshot(name string) {
	KeepScreenshot(b.T, fmt.Sprintf("browser-%d-%s", b.phone.Height, name), func() []byte {
		return must.Get(chromedp.Run(b.Ctx, chromedp.CaptureScreenshot()))(b.T)
	})
}

// AwaitMatch waits for a control whose whole name matches a pattern, and returns
// the name and its groups.
func AwaitMatch(b *Browser, pattern string) (groups []string) {
	b.T.Helper()
	name := regexp.MustCompile(`^(?:` + pattern + `)$`)
	hasCome := Within(Patience, func() bool {
		return slices.ContainsFunc(b.Controls(), func(control Control) bool {
			groups = name.FindStringSubmatch(control.Name)
			return groups != nil
		})
	})
	if !hasCome {
		b.T.Fatalf("nothing matched %s; the page has %v", pattern, b.Controls())
	}
	return groups
}

// Shows reports whether a control is on the page, without waiting for it.
func (b *Browser) Shows(name string) bool {
	return slices.ContainsFunc(b.Controls(), func(c Control) bool { return c.Name == name })
}

// AwaitTrue waits for a JavaScript expression to be true.
func (b *Browser) AwaitTrue(expression string) {
	b.T.Helper()
	if !Within(Patience, func() bool { return Evaluate[bool](b, "%s", expression) }) {
		b.T.Fatalf("%s never came true; the page says %q", expression, Evaluate[string](b, `document.body.innerText`))
	}
}

// OnEveryPage has a script run before the scripts of each page that is opened afterwards.
func (b *Browser) OnEveryPage(script string) {
	Call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Reload leaves the page and opens Address again.
func (b *Browser) Reload() {
	b.Do(chromedp.Navigate("about:blank"))
	b.Visit("")
}

// NPMFile returns a file of a package that only tests use.
func NPMFile(t testing.TB, name string) string {
	text, err := os.ReadFile("../../node_modules/" + name)
	if err != nil {
		tooltest.Missing(t, "npm's "+name)
	}
	return string(text)
}

// Audit runs every rule of axe-core on the page as it stands.
func (b *Browser) Audit() {
	b.T.Helper()
	if !Evaluate[bool](b, `"axe" in window`) {
		Evaluate[bool](b, "%s\n;true", NPMFile(b.T, "axe-core/axe.min.js"))
	}
	for _, fault := range Evaluate[[]string](b, `axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
		violations.map(({ id, nodes }) => document.title + ": " + id + ": " + nodes[0].html))`) {
		b.T.Error(fault)
	}
}

// BytesOf runs a script that gives base64, and returns it decoded.
func (b *Browser) BytesOf(script string) []byte {
	return must.Get(base64.StdEncoding.DecodeString(Evaluate[string](b, "%s", script)))(b.T)
}
