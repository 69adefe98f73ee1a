package desktop

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"pocketarcade/internal/ui"
)

// input turns Ebitengine's per-frame state back into a queue of events. A press
// and release within one frame gives both. Ebitengine reports no touches on a
// desktop, where the system makes a touch screen work the mouse.
type input struct {
	events   []ui.Event
	keyboard keyboard
	mouse    ui.Point
	wheel    float64 // the part of a notch not yet reported
	pads     pads
	dragging bool
	focused  bool
}

// poll returns the events since the last call, valid until the next.
func (in *input) poll(viewport ui.Viewport) []ui.Event {
	in.events = in.events[:0]
	in.pollKeys()
	padsNow := readPads()
	in.events = append(in.events, padsNow.changesSince(in.pads)...)
	in.pads = padsNow
	in.pollMouse(viewport)
	in.pollWheel()
	files := readDropped(ebiten.DroppedFiles())
	if len(files) > 0 {
		in.add(ui.Event{Kind: ui.FilesChosen, Files: files})
	}
	if in.focused && !ebiten.IsFocused() {
		in.add(ui.Event{Kind: ui.FocusLost})
	} else if !in.focused && ebiten.IsFocused() {
		in.add(ui.Event{Kind: ui.FocusGained})
	}
	in.focused = ebiten.IsFocused()
	return in.events
}

func (in *input) add(e ui.Event) { in.events = append(in.events, e) }

func (in *input) pollKeys() {
	// Chords such as Alt-Tab are the desktop's own.
	isChord := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyAlt) ||
		ebiten.IsKeyPressed(ebiten.KeyMeta)
	var reports []keyReport
	for key := range ebiten.KeyMax + 1 {
		report := keyReport{edges: edges{
			pressed:  inpututil.IsKeyJustPressed(key) && !isChord,
			released: inpututil.IsKeyJustReleased(key),
			down:     inpututil.KeyPressDuration(key) > 0,
		}}
		if !report.pressed && !report.down {
			continue
		}
		report.key = keyName(key)
		if report.pressed {
			report.label = ebiten.KeyName(key)
		}
		reports = append(reports, report)
	}
	in.events = append(in.events, in.keyboard.read(time.Now(), reports, ebiten.AppendInputChars(nil))...)
	if asksToPaste() {
		in.add(ui.Event{Kind: ui.PasteRequested})
	}
}

// asksToPaste reports whether Ctrl+V, Cmd+V or Shift+Insert has just been pressed. Alt is left out, because some
// systems report AltGr as Ctrl and Alt.
func asksToPaste() bool {
	wasHeld := func(keys ...ebiten.Key) bool {
		return slices.ContainsFunc(keys, func(key ebiten.Key) bool {
			return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key)
		})
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyInsert) {
		return wasHeld(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	}
	isCommand := wasHeld(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	if !isCommand || ebiten.IsKeyPressed(ebiten.KeyAlt) {
		return false
	}
	return slices.ContainsFunc(inpututil.AppendJustPressedKeys(nil), isKeyV)
}

// isKeyV finds V by its label or, on a layout with other letters, by its place.
func isKeyV(key ebiten.Key) bool {
	label := ebiten.KeyName(key)
	isLatin := len(label) == 1
	return label == "v" || key == ebiten.KeyV && !isLatin
}

func keyName(key ebiten.Key) ui.Key {
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return ui.Key("Key" + key.String())
	case key == ebiten.KeyTab && ebiten.IsKeyPressed(ebiten.KeyShift):
		return ui.ShiftTab
	default:
		return ui.Key(key.String())
	}
}

// keyLabel returns what a key types on the layout in use, or "".
func keyLabel(name ui.Key) string {
	for key := range ebiten.KeyMax + 1 {
		if keyName(key) == name {
			return ebiten.KeyName(key)
		}
	}
	return ""
}

func (in *input) pollMouse(viewport ui.Viewport) {
	at := viewport.ToStage(ui.Pt(ebiten.CursorPositionF()))
	button := edges{
		pressed:  inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		released: inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		down:     inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) > 0,
	}
	if !button.pressed && at != in.mouse {
		in.add(ui.Event{Kind: ui.PointerMove, At: at})
	}
	for range button.presses(in.dragging) {
		if in.dragging {
			in.add(ui.Event{Kind: ui.PointerUp, At: in.mouse})
		}
		in.add(ui.Event{Kind: ui.PointerDown, At: at})
		in.dragging = true
		in.mouse = at
	}
	if in.dragging && !button.down {
		in.add(ui.Event{Kind: ui.PointerUp, At: at})
		in.dragging = false
	}
	in.mouse = at

	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButton3) {
		in.add(ui.Event{Kind: ui.BackRequested})
	}
}

func (in *input) pollWheel() {
	_, up := ebiten.Wheel()
	notches, rest := math.Modf(in.wheel - up)
	in.wheel = rest
	if notches != 0 {
		in.add(ui.Event{Kind: ui.Scrolled, At: ui.Point{Y: notches}})
	}
}
