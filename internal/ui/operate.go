package ui

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"pocketarcade/internal/sound"
)

// controls operates the controls of a screen's latest frame.
type controls struct {
	stage      *Stage
	list       []Control
	behaviours []Behaviour

	held         map[int]grip // by pointer
	released     map[string]Time
	hover, focus string
	focusVisible bool
	caret        caret
}

// grip is a pointer that went down on a control.
type grip struct {
	id     string // "" once it has slid off
	from   Point
	scroll func(rows int)
	// dragging is true of a pointer that holds a slider or has scrolled a list.
	dragging bool
	// ignored is true of a press that does nothing until it is lifted.
	ignored bool
}

func newControls(stage *Stage, focusVisible bool) *controls {
	return &controls{stage: stage, held: map[int]grip{}, released: map[string]Time{}, focusVisible: focusVisible}
}

func (k *controls) isHeld(id string) bool {
	for _, held := range k.held {
		if held.id == id {
			return true
		}
	}
	return false
}

func (k *controls) find(id string) int {
	return slices.IndexFunc(k.list, func(c Control) bool { return c.ID == id && c.Role.Interactive() })
}

// under returns the ID of the front control at p, or "".
func (k *controls) under(p Point) string {
	for i, control := range slices.Backward(k.list) {
		if control.Role.Interactive() && !k.behaviours[i].Surface && control.Box.Contains(p) {
			return control.ID
		}
	}
	return ""
}

// push is a whole press at once, as a key or a screen reader makes.
func (k *controls) push(id string) {
	i := k.find(id)
	if i >= 0 {
		k.acknowledge(i)
		k.act(i)
	}
}

// acknowledge shows and sounds a press of the i-th control.
func (k *controls) acknowledge(i int) {
	k.released[k.list[i].ID] = k.stage.Now()
	k.stage.Sound(cmp.Or(k.behaviours[i].Sound, sound.Press))
}

func (k *controls) act(i int) {
	b := k.behaviours[i]
	platformOpensPicker := k.list[i].Role == FilePickerRole && k.stage.frame.NativeControls
	if b.Do != nil && !platformOpensPicker {
		b.Do()
	}
}

// point handles a pointer event and reports whether a control took it. A
// control acts only for a pointer that went down on it, so the tap that opens a
// screen cannot also press something there.
func (k *controls) point(e Event) bool {
	if e.Kind == PointerDown {
		return k.pointerDown(e)
	}
	held, captured := k.held[e.Pointer]
	switch {
	case !captured:
		if e.Kind == PointerMove {
			k.hover = k.under(e.At)
		}
	case e.Kind == PointerMove:
		k.held[e.Pointer] = k.drag(held, e.At)
	default:
		delete(k.held, e.Pointer)
		k.released[held.id] = k.stage.Now()
		i := k.find(held.id)
		if e.Kind == PointerUp && k.near(i, e.At) && !k.behaviours[i].Instant && !k.list[i].Role.TakesText() {
			k.act(i)
		}
	}
	return captured
}

// isBusy reports whether a press comes from a stray second finger: another one is dragging, or is on the same list.
func (k *controls) isBusy(down Event) bool {
	i := k.find(k.under(down.At))
	isOnList := i >= 0 && k.behaviours[i].Scroll != nil
	for pointer, held := range k.held {
		if pointer != down.Pointer && (held.dragging || isOnList && held.scroll != nil) {
			return true
		}
	}
	return false
}

// ignore keeps the rest of a pointer's press from the controls and the screen.
func (k *controls) ignore(pointer int) { k.held[pointer] = grip{ignored: true} }

func (k *controls) pointerDown(e Event) bool {
	k.focusVisible = false
	k.hover = ""
	delete(k.held, e.Pointer)
	i := k.find(k.under(e.At))
	if i < 0 {
		return false
	}
	k.acknowledge(i)
	k.held[e.Pointer] = k.drag(grip{id: k.list[i].ID, from: e.At, scroll: k.behaviours[i].Scroll}, e.At)
	if k.list[i].Role.TakesText() {
		k.focus = k.list[i].ID
		k.pointCaret(e.At)
	}
	if k.behaviours[i].Instant {
		k.act(i)
	}
	return true
}

func (k *controls) drag(held grip, to Point) grip {
	const rowDrag = 36
	i := k.find(held.id)
	rows := int((held.from.Y - to.Y) / rowDrag)
	switch {
	case i >= 0 && k.list[i].Role == SliderRole:
		held.dragging = true
		track := SliderTrack(k.list[i].Box)
		k.slide(i, int(math.Round((to.X-track.X)/track.W*float64(k.list[i].LastStep))))
	case held.scroll != nil && rows != 0:
		held.scroll(rows)
		held.id = ""
		held.from = to
		held.dragging = true
	case !k.near(i, to):
		k.released[held.id] = k.stage.Now()
		held.id = ""
	}
	return held
}

// near allows for a finger that rolls a little while it presses.
func (k *controls) near(i int, p Point) bool {
	const slop = 12
	return i >= 0 && k.list[i].Box.Inset(-slop, -slop).Contains(p)
}

func (k *controls) slide(i, step int) {
	step = min(max(step, 0), k.list[i].LastStep)
	if step != k.list[i].Step {
		k.list[i].Step = step
		k.stage.Sound(sound.Tick)
		k.behaviours[i].Slide(step)
	}
}

// edit takes the value that the platform's own control was given.
func (k *controls) edit(id, value string) {
	i := k.find(id)
	switch {
	case i < 0:
		// The control has gone since the platform showed it.
	case k.list[i].Role.TakesText():
		k.stage.Sound(sound.Tick)
		k.behaviours[i].Edit(value)
	case k.list[i].Role == SliderRole:
		step, err := strconv.Atoi(value)
		if err == nil {
			k.slide(i, step)
		}
	}
}

// typeInto reports whether a text field or a text area has the focus and took the event.
func (k *controls) typeInto(e Event) bool {
	i := k.find(k.focus)
	if i < 0 || k.list[i].Role != TextFieldRole {
		return k.typeIntoArea(e)
	}
	text := k.list[i].Value
	switch {
	case e.Kind == Typed:
		k.edit(k.focus, text+e.Text)
	case e.Pressed(Erase):
		_, last := utf8.DecodeLastRuneInString(text)
		k.edit(k.focus, text[:len(text)-last])
	default:
		return e.Key.Types() || e.Key == "Space"
	}
	return true
}

// offer gives files to the screen's picker and reports whether it has one.
func (k *controls) offer(files []File) bool {
	i := slices.IndexFunc(k.behaviours, func(b Behaviour) bool { return b.Files != nil })
	if i >= 0 {
		k.behaviours[i].Files(files)
	}
	return i >= 0
}
