//go:build linux

package harness

import (
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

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
