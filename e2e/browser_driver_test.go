//go:build linux

package e2e

import (
	"context"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// phone is a screen in CSS pixels, and the device pixels to each.
type phone struct {
	width, height int64
	density       float64
}

var (
	smallPhone = phone{320, 480, 1}
	tallPhone  = phone{390, 844, 3}
)

// browser is Chromium with a touch screen. Anything that the page reports as an
// error fails the test.
type browser struct {
	t       testing.TB
	ctx     context.Context
	phone   phone
	flags   []chromedp.ExecAllocatorOption
	profile string
	address string
	kill    func()
	// offline excuses the errors of requests that fail, and broken excuses all.
	offline, broken atomic.Bool
}

// server is the one "arcade serve" that the tests share.
var server struct {
	sync.Mutex
	address string
	stop    func()
}

// untilTheEnd is a test whose clean-up waits for the end of them all.
type untilTheEnd struct{ testing.TB }

func (untilTheEnd) Cleanup(stop func()) { server.stop = stop }

// serve returns the server's address: plain http on a name other than localhost,
// as a phone on a home network would have.
func serve(t testing.TB) string {
	server.Lock()
	defer server.Unlock()
	if server.address == "" {
		server.address = firstMatch(untilTheEnd{t}, arcade(t, nil, "serve", "--addr", "127.0.0.1:0", "--data", scratch), `http://\S+`)
	}
	return strings.Replace(server.address, "127.0.0.1", "arcade.test", 1)
}

func newBrowser(t testing.TB, on phone, flags ...chromedp.ExecAllocatorOption) *browser {
	// Not t.TempDir, whose removal fails the test if a dying process writes once more.
	b := &browser{t: t, phone: on, flags: flags, profile: must.Get(os.MkdirTemp(scratch, "profile-"))(t)}
	b.start()
	return b
}

// openArcade waits for Home.
func openArcade(t testing.TB, on phone) *browser {
	b := newBrowser(t, on)
	b.address = serve(t)
	b.visit("")
	b.await("Snake")
	return b
}

func (b *browser) start() {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], b.flags, []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(need(b.t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.UserDataDir(b.profile),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP arcade.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.ModifyCmdFunc(func(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }),
	})
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b.ctx = ctx
	messages := chromedp.Console(ctx)
	b.resize(b.phone)

	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			excused := b.broken.Load() || b.offline.Load() && strings.Contains(message.String(), "Failed to load resource")
			if (message.IsException() || message.Type == "error") && !excused {
				b.t.Errorf("the page reported: %s", message)
			}
		}
	})
	group := chromedp.FromContext(ctx).Browser.Process().Pid
	b.kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-group, syscall.SIGKILL)
		cancel()
		release()
		listening.Wait()
	})
	b.t.Cleanup(b.kill)
}

// crashAndReopen is a kill -9 of every one of the browser's processes, and a
// new start.
func (b *browser) crashAndReopen() {
	b.kill()
	b.start()
	b.visit("")
	b.await("Snake")
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must.Do(b.t, chromedp.Do(b.ctx, steps...))
}

func call[P, R any](b *browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return must.Get(chromedp.Call(b.ctx, command, params))(b.t)
}

func evaluate[T any](b *browser, format string, args ...any) T {
	b.t.Helper()
	return must.Get(chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise)))(b.t)
}

func (b *browser) resize(to phone) {
	b.phone = to
	b.do(chromedp.EmulateViewport(to.width, to.height, chromedp.EmulateScale(to.density), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (b *browser) visit(fragment string) { b.do(chromedp.Navigate(b.address + fragment)) }

func (b *browser) title() string { return evaluate[string](b, `document.title`) }

// mirrored is an element that stands for a control.
type mirrored struct {
	Name, Value string
	Box         ui.Rect // in CSS pixels
}

func (b *browser) controls() []mirrored {
	return evaluate[[]mirrored](b, `[...document.querySelectorAll("#mirror > *")].map((e) => {
		const box = e.getBoundingClientRect();
		return {
			Name: e.ariaLabel ?? e.textContent, Value: e.ariaDescription ?? "",
			Box: { X: box.x, Y: box.y, W: box.width, H: box.height },
		};
	})`)
}

// await waits for a control to be shown.
func (b *browser) await(name string) (found mirrored) {
	b.t.Helper()
	var shown []mirrored
	if !within(patience, func() bool {
		shown = b.controls()
		for _, control := range shown {
			if control.Name == name {
				found = control
			}
		}
		return found.Name != ""
	}) {
		b.t.Fatalf("%q never came; the page has %v and says %q", name, shown, evaluate[string](b, `message.textContent`))
	}
	return found
}

func (b *browser) tap(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.touch(b.await(name).Box.Center())
		b.nextFrame()
	}
}

func (b *browser) touch(at ui.Point) { b.do(chromedp.TapXY(at.X, at.Y)) }

// fingers sends one touch event, with every finger that is down.
func (b *browser) fingers(kind input.DispatchTouchEventType, at ...ui.Point) {
	points := []*input.TouchPoint{}
	for i, p := range at {
		points = append(points, &input.TouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

func (b *browser) nextFrame() {
	evaluate[bool](b, `new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(true))))`)
}

// pixel reads the canvas of a small phone.
func (b *browser) pixel(at ui.Point) color.RGBA {
	rgba := evaluate[[]int](b, `[...canvas.getContext("2d").getImageData(%d, %d, 1, 1).data]`, int(at.X), int(at.Y))
	return color.RGBA{R: uint8(rgba[0]), G: uint8(rgba[1]), B: uint8(rgba[2]), A: 255}
}

func (b *browser) screenshot(name string) {
	keepScreenshot(b.t, fmt.Sprintf("browser-%d-%s", b.phone.height, name), func() []byte {
		return must.Get(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))(b.t)
	})
}
