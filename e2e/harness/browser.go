//go:build linux

package harness

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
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

// OpenTab opens an address's fragment in another tab of the browser, in front. The end of the test closes it.
func (b *Browser) OpenTab(fragment string) *Browser {
	ctx, closeTab := chromedp.NewContext(b.Ctx)
	b.T.Cleanup(closeTab)
	tab := &Browser{T: b.T, Ctx: ctx, Address: b.Address}
	tab.Resize(b.phone)
	tab.Visit(fragment)
	return tab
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
	// Optimising the program is a quarter of what a short visit costs, so it is left to the tests that need the speed.
	if !needsSpeed(b.T) {
		options = append(options, chromedp.Flag("js-flags", "--liftoff-only"))
	}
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
