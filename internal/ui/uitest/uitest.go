// Package uitest plays screens with no display, finding controls by the names
// that a player sees.
package uitest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Driver stands in for a front end.
type Driver struct {
	T testing.TB
	// Scene is the latest frame.
	Scene *ui.Scene
	// Frame is the template for the next: change its viewport, say.
	Frame ui.Frame
	// Rate is the frames a second.
	Rate float64
	// Announced collects what a screen reader was told.
	Announced []string
	// Heard collects the sounds that were started.
	Heard []*sound.Sound

	makeFrame func(ui.Frame) *ui.Scene
}

// New shows the first frame, on the smallest stage.
func New(t testing.TB, makeFrame func(ui.Frame) *ui.Scene) *Driver {
	d := &Driver{T: t, Rate: 60, Frame: ui.Frame{Viewport: ui.Fit(ui.Width, ui.MinHeight)}, makeFrame: makeFrame}
	d.Step()
	return d
}

// Step makes one frame, with some events.
func (d *Driver) Step(events ...ui.Event) {
	d.Frame.Seconds += 1 / d.Rate
	d.Frame.Events = events
	d.Scene = d.makeFrame(d.Frame)
	d.Heard = append(d.Heard, d.Scene.Audio.Start...)
	if d.Scene.Announcement != "" {
		d.Announced = append(d.Announced, d.Scene.Announcement)
	}
}

// Wait lets some seconds pass.
func (d *Driver) Wait(seconds float64) {
	for range int(seconds*d.Rate + 0.5) {
		d.Step()
	}
}

// Until lets time pass until a control is shown, and returns how long it took.
func (d *Driver) Until(name string) (seconds float64) {
	d.T.Helper()
	const patience = 300
	start := d.Frame.Seconds
	for !d.Has(name) {
		d.Step()
		if d.Frame.Seconds-start > patience {
			d.T.Fatalf("%q never came; the screen has %q", name, d.Names())
		}
	}
	return d.Frame.Seconds - start
}

// Names lists what is on the screen, in reading order.
func (d *Driver) Names() []string {
	var names []string
	for _, control := range d.Scene.Controls {
		names = append(names, control.Name)
	}
	return names
}

// Has reports whether a control is shown.
func (d *Driver) Has(name string) bool { return slices.Contains(d.Names(), name) }

// Expect fails the test unless every named control is shown.
func (d *Driver) Expect(names ...string) {
	d.T.Helper()
	for _, name := range names {
		d.Find(name)
	}
}

// ExpectNo fails the test if a named control is shown.
func (d *Driver) ExpectNo(names ...string) {
	d.T.Helper()
	for _, name := range names {
		if d.Has(name) {
			d.T.Fatalf("%q is on the screen, among %q", name, d.Names())
		}
	}
}

// Find returns the control with a name, preferring one that can be operated.
func (d *Driver) Find(name string) ui.Control {
	d.T.Helper()
	i := slices.IndexFunc(d.Scene.Controls, func(c ui.Control) bool { return c.Name == name && c.Role.Interactive() })
	if i < 0 {
		i = slices.Index(d.Names(), name)
	}
	if i < 0 {
		d.T.Fatalf("%q is not on the screen, which has %q", name, d.Names())
	}
	return d.Scene.Controls[i]
}

// Touch is a press and release with no time between them.
func Touch(at ui.Point) []ui.Event {
	return []ui.Event{{Kind: ui.PointerDown, At: at}, {Kind: ui.PointerUp, At: at}}
}

// Stroke is one finger going down at the first point of a path, moving along it and being lifted at its end.
func Stroke(finger int, path ...ui.Point) []ui.Event {
	events := []ui.Event{{Kind: ui.PointerDown, Pointer: finger, At: path[0]}}
	for _, at := range path[1:] {
		events = append(events, ui.Event{Kind: ui.PointerMove, Pointer: finger, At: at})
	}
	return append(events, ui.Event{Kind: ui.PointerUp, Pointer: finger, At: path[len(path)-1]})
}

// Tap touches each named control in turn, a frame apart. Like a person, it takes a moment over a control that has
// only just appeared under the finger. A test of double taps uses Step and Touch.
func (d *Driver) Tap(names ...string) {
	d.T.Helper()
	for _, name := range names {
		tooSoon := false
		d.Frame.PressIgnored = func() { tooSoon = true }
		d.Step(Touch(d.Find(name).Box.Center())...)
		d.Frame.PressIgnored = nil
		if tooSoon {
			d.Wait(ui.SettleSeconds)
			d.Step(Touch(d.Find(name).Box.Center())...)
		}
	}
}

// Press presses and releases keys, all within one frame.
func (d *Driver) Press(keys ...ui.Key) {
	var events []ui.Event
	for _, key := range keys {
		events = append(events, ui.Event{Kind: ui.KeyDown, Key: key}, ui.Event{Kind: ui.KeyUp, Key: key})
	}
	d.Step(events...)
}

// Edit gives a text field a value, as a browser does. For a slider, the value is the number of a step, from 0.
func (d *Driver) Edit(name, text string) {
	d.T.Helper()
	control := d.Find(name)
	_, notANumber := strconv.Atoi(text)
	if control.Role == ui.SliderRole && notANumber != nil {
		d.T.Fatalf("%s is a slider, which takes the number of a step, and not %q", name, text)
	}
	d.Step(ui.Event{Kind: ui.Edited, Target: control.ID, Text: text})
}

// Type types text on a US keyboard, a character a frame.
func (d *Driver) Type(text string) {
	for _, r := range text {
		key := ui.Key("Key" + strings.ToUpper(string(r)))
		switch {
		case r == ' ':
			key = "Space"
		case r >= '0' && r <= '9':
			key = ui.Key("Digit" + string(r))
		}
		d.Step(
			ui.Event{Kind: ui.KeyDown, Key: key},
			ui.Event{Kind: ui.Typed, Text: string(r)},
			ui.Event{Kind: ui.KeyUp, Key: key},
		)
	}
}

// Choose operates a control with Tab and Enter alone.
func (d *Driver) Choose(name string) {
	d.T.Helper()
	id := d.Find(name).ID
	for tabs := 0; d.Scene.Focus != id; tabs++ {
		d.Press("Tab")
		if tabs > len(d.Scene.Controls) {
			d.T.Fatalf("Tab never reaches %q", name)
		}
	}
	d.Press("Enter")
}

// Pad presses and releases gamepad buttons, by their standard numbers, in turn.
func (d *Driver) Pad(buttons ...int) {
	for _, button := range buttons {
		d.Step(
			ui.Event{Kind: ui.PadChanged, Device: ui.Gamepad(0), Buttons: 1 << button},
			ui.Event{Kind: ui.PadChanged, Device: ui.Gamepad(0)},
		)
	}
}

// Steer operates a control with the d-pad and A alone, wandering until it has
// the focus.
func (d *Driver) Steer(name string) {
	d.T.Helper()
	const buttonA, dPadUp, dPadLeft = 0, 12, 14
	random := rand.New(rand.NewPCG(1, 1))
	for presses := 0; d.Scene.Focus != d.Find(name).ID; presses++ {
		directions := 4
		isFocusedSlider := func(c ui.Control) bool { return c.ID == d.Scene.Focus && c.Role == ui.SliderRole }
		if slices.ContainsFunc(d.Scene.Controls, isFocusedSlider) {
			directions = dPadLeft - dPadUp // left and right would move it
		}
		d.Pad(dPadUp + random.IntN(directions))
		if presses > 5000 {
			d.T.Fatalf("the d-pad never reaches %q", name)
		}
	}
	d.Pad(buttonA)
}

// LayoutFaults lists what is wrong with the controls of the latest frame.
func (d *Driver) LayoutFaults() []string {
	const slack = 0.01
	var faults []string
	stage := d.Scene.Viewport.Bounds().Inset(-slack, -slack)
	for i, c := range d.Scene.Controls {
		fault := func(format string, args ...any) {
			faults = append(faults, fmt.Sprintf("%q ", c.Name)+fmt.Sprintf(format, args...))
		}
		if !stage.Contains(c.Box.At(0, 0)) || !stage.Contains(c.Box.At(1, 1)) {
			fault("is off the stage, at %v", c.Box)
		}
		if c.ID == "" {
			fault("has no ID")
		}
		if c.Name == "" {
			fault("has no name")
		}
		least := float64(ui.TouchTarget)
		if c.Compact {
			least = ui.KeyTarget
		}
		if c.Role.Interactive() && min(c.Box.W, c.Box.H) < least-slack {
			fault("is too small to touch: %v", c.Box)
		}
		for _, other := range d.Scene.Controls[:i] {
			if other.ID == c.ID {
				fault("shares its ID")
			}
			if c.Role.Interactive() && other.Role.Interactive() && c.Box.Inset(slack, slack).Overlaps(other.Box) {
				fault("overlaps %q", other.Name)
			}
		}
	}
	return faults
}

// TextFaults lists the text that is unreadably small or off the stage. It
// means something only once the screen has come to rest.
func (d *Driver) TextFaults() []string {
	var faults []string
	for _, shape := range d.Scene.Shapes {
		if shape.Kind != ui.TextShape {
			continue
		}
		width := shape.TextWidth()
		start := shape.At.Add(ui.Polar(-width*shape.Align.Anchor(), shape.Angle))
		line := ui.Between(start, start.Add(ui.Polar(width, shape.Angle)))
		left := line.X
		if shape.Size.Y < ui.SmallestText || left < 0 || line.Right() > d.Scene.Viewport.Width {
			faults = append(faults, fmt.Sprintf("%q is set at %.1f from x=%.0f", shape.Text, shape.Size.Y, left))
		}
	}
	return faults
}
