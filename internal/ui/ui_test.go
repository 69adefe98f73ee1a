package ui_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// keypad is four buttons in a square, A B over C D. D is instant.
type keypad struct {
	ui.Passive
	pressed string
}

func (k *keypad) Draw(c *ui.Canvas) {
	for i, name := range []string{"A", "B", "C", "D"} {
		box := c.Bounds().Row(i/2, 2, 40).Column(i%2, 2, 40)
		c.Button(
			box,
			ui.Button{Name: msg.Verbatim(name), Default: i == 0, Instant: i == 3, Do: func() { k.pressed += name }},
		)
	}
}

func showKeypad(t *testing.T) (*keypad, *uitest.Driver) {
	k, stage := &keypad{}, ui.NewStage()
	stage.Push(k)
	return k, uitest.New(t, stage.Frame)
}

func TestEveryPressWithinOneFrameActsOnce(t *testing.T) {
	k, d := showKeypad(t)
	for _, name := range []string{"B", "D"} {
		d.Step(slices.Repeat(uitest.Touch(d.Find(name).Box.Center()), 100)...)
	}
	d.Press(slices.Repeat([]ui.Key{"Enter"}, 100)...)
	if want := strings.Repeat("B", 100) + strings.Repeat("D", 100) + strings.Repeat("A", 100); k.pressed != want {
		t.Errorf("pressed %q", k.pressed)
	}
}

func TestWhichTouchesPressAButton(t *testing.T) {
	_, layout := showKeypad(t)
	on := func(kind ui.EventKind, pointer int, name string) ui.Event {
		return ui.Event{Kind: kind, Pointer: pointer, At: layout.Find(name).Box.Center()}
	}
	down, move, up, cancel := ui.PointerDown, ui.PointerMove, ui.PointerUp, ui.PointerCancel
	for name, c := range map[string]struct {
		events []ui.Event
		want   string
	}{
		"held":             {[]ui.Event{on(down, 0, "A"), on(down, 1, "D")}, "D"},
		"slid off":         {[]ui.Event{on(down, 0, "A"), on(move, 0, "B"), on(up, 0, "B")}, ""},
		"cancelled":        {[]ui.Event{on(down, 0, "A"), on(cancel, 0, "A"), on(down, 0, "B"), on(up, 0, "B")}, "B"},
		"two fingers":      {[]ui.Event{on(down, 0, "A"), on(down, 1, "B"), on(up, 1, "B"), on(up, 0, "A")}, "BA"},
		"a release alone":  {[]ui.Event{on(up, 0, "A")}, ""},
		"focus lost first": {[]ui.Event{on(down, 0, "A"), {Kind: ui.FocusLost}, on(up, 0, "A")}, ""},
	} {
		k, d := showKeypad(t)
		if d.Step(c.events...); k.pressed != c.want {
			t.Errorf("%s: pressed %q, want %q", name, k.pressed, c.want)
		}
	}
}

func TestKeysMoveTheFocus(t *testing.T) {
	_, d := showKeypad(t)
	for _, step := range [][2]string{
		{"ArrowRight", "B"}, {"ArrowRight", "B"}, {"ArrowDown", "D"}, {"KeyA", "C"}, {"ArrowUp", "A"}, {"ShiftTab", "D"}, {"Tab", "A"},
	} {
		if d.Press(ui.Key(step[0])); d.Scene.Focus != step[1] {
			t.Fatalf("%s led to %q, want %q", step[0], d.Scene.Focus, step[1])
		}
	}
}

func TestAPressIsAnsweredOnItsFrameAndThenTheScreenRests(t *testing.T) {
	_, d := showKeypad(t)
	if d.Step(); d.Scene.Repaint || d.Scene.Remirror || d.Scene.Moving {
		t.Error("a still screen is redrawn")
	}
	if d.Tap("A"); !d.Scene.Repaint || !d.Scene.Moving {
		t.Error("a press had no answer")
	}
	if d.Wait(0.5); d.Scene.Repaint || d.Scene.Moving {
		t.Error("the screen never came to rest")
	}
}

func TestTheStageIsUprightAndCentred(t *testing.T) {
	for window, want := range map[ui.Point]ui.Rect{
		{X: 320, Y: 480}:   {W: 320, H: 480},
		{X: 1170, Y: 2532}: {W: 1170, H: 2532},
		{X: 800, Y: 720}:   {X: 160, W: 480, H: 720},
		{X: 320, Y: 1000}:  {Y: 140, W: 320, H: 720},
	} {
		v := ui.Fit(window.X, window.Y)
		corner := v.ToStage(want.At(1, 1))
		if v.Pixels != want || math.Abs(corner.X-ui.Width)+math.Abs(corner.Y-v.Height) > 1e-9 {
			t.Errorf("%v gives %+v", window, v)
		}
	}
}

func TestTextColoursKeepTheirContrast(t *testing.T) {
	for _, ground := range []ui.Color{ui.Dark, ui.Panel} {
		for _, text := range []ui.Color{ui.Light, ui.Quiet, ui.Danger, ui.Green, ui.Orange, ui.Blue, ui.Yellow, ui.Pink, ui.Violet} {
			if ui.Contrast(text, ground) < 4.5 || ui.Contrast(text.Ink(), text) < 4.5 {
				t.Errorf("%08x on %08x", text, ground)
			}
		}
	}
}

func TestWrappedTextKeepsEveryWordWithinItsWidth(t *testing.T) {
	const text = "The tail never moves, so the snake's own path becomes an obstacle."
	lines := ui.Wrap(text, 14, 120)
	if strings.Join(lines, " ") != text ||
		slices.ContainsFunc(lines, func(line string) bool { return ui.TextWidth(line, 14) > 120 }) {
		t.Errorf("wrapped as %q", lines)
	}
}

func TestNumbersAreGrouped(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1450: "1,450", -450: "-450", -1234567: "-1,234,567"} {
		if got := msg.Number(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
