package desktop

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"pocketarcade/internal/ui"
)

const mousePointer = -1 // touches count from 0

// input turns Ebitengine's per-frame state back into a queue of events. A press
// and release within one frame gives both.
type input struct {
	events   []ui.Event
	keys     []ebiten.Key // held
	pointers map[int]ui.Point
	mouse    ui.Point
	wheel    float64 // the part of a notch not yet reported
	pad      ui.Event
	dragging bool
	focused  bool
}

// poll returns the events since the last call, valid until the next.
func (in *input) poll(viewport ui.Viewport) []ui.Event {
	in.events = in.events[:0]
	in.pollKeys()
	if pad := readPads(); pad.Buttons != in.pad.Buttons || pad.At != in.pad.At {
		in.pad = pad
		in.add(pad)
	}
	in.pollMouse(viewport)
	in.pollTouches(viewport)
	if files := readDropped(ebiten.DroppedFiles()); len(files) > 0 {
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
	isUp := func(key ebiten.Key) bool { return inpututil.KeyPressDuration(key) == 0 }
	in.releaseKeys(func(key ebiten.Key) bool { return isUp(key) || inpututil.IsKeyJustPressed(key) })
	pressed := inpututil.AppendJustPressedKeys(nil)
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		pressed = nil // the desktop's shortcuts, such as Alt-Tab
	}
	// The order within a frame is not reported, so the likeliest is used: keys
	// that are up again, keys still down, what they typed, and Enter last.
	press := func(now func(ebiten.Key) bool) {
		for _, key := range pressed {
			if now(key) {
				in.add(ui.Event{Kind: ui.KeyDown, Key: keyName(key)})
				in.keys = append(in.keys, key)
				in.releaseKeys(isUp)
			}
		}
		pressed = slices.DeleteFunc(pressed, now)
	}
	isEnter := func(key ebiten.Key) bool { return key == ebiten.KeyEnter || key == ebiten.KeyNumpadEnter }
	press(func(key ebiten.Key) bool { return isUp(key) && !isEnter(key) })
	press(func(key ebiten.Key) bool { return !isEnter(key) })
	for _, r := range ebiten.AppendInputChars(nil) {
		in.add(ui.Event{Kind: ui.Typed, Text: string(r)})
	}
	press(isEnter)
}

func (in *input) releaseKeys(released func(ebiten.Key) bool) {
	for _, key := range in.keys {
		if released(key) {
			in.add(ui.Event{Kind: ui.KeyUp, Key: keyName(key)})
		}
	}
	in.keys = slices.DeleteFunc(in.keys, released)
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

func (in *input) pollMouse(viewport ui.Viewport) {
	at := viewport.ToStage(ui.Pt(ebiten.CursorPositionF()))
	add := func(kind ui.EventKind) { in.add(ui.Event{Kind: kind, Pointer: mousePointer, At: at}) }
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		if in.dragging {
			in.add(ui.Event{Kind: ui.PointerUp, Pointer: mousePointer, At: in.mouse})
		}
		add(ui.PointerDown)
		in.dragging = true
	} else if at != in.mouse {
		add(ui.PointerMove)
	}
	if in.dragging && inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) == 0 {
		add(ui.PointerUp)
		in.dragging = false
	}
	in.mouse = at
	_, up := ebiten.Wheel()
	var notches float64
	if notches, in.wheel = math.Modf(in.wheel - up); notches != 0 {
		in.add(ui.Event{Kind: ui.Scrolled, At: ui.Point{Y: notches}})
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButton3) {
		in.add(ui.Event{Kind: ui.BackRequested})
	}
}

func (in *input) pollTouches(viewport ui.Viewport) {
	touches := ebiten.AppendTouchIDs(nil)
	for id, at := range in.pointers {
		if !slices.Contains(touches, ebiten.TouchID(id)) {
			in.add(ui.Event{Kind: ui.PointerUp, Pointer: id, At: at})
			delete(in.pointers, id)
		}
	}
	for _, touch := range touches {
		id, at := int(touch), viewport.ToStage(ui.Pt(ebiten.TouchPositionF(touch)))
		if last, down := in.pointers[id]; !down {
			in.add(ui.Event{Kind: ui.PointerDown, Pointer: id, At: at})
		} else if last != at {
			in.add(ui.Event{Kind: ui.PointerMove, Pointer: id, At: at})
		}
		in.pointers[id] = at
	}
}
