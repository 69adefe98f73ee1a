package ui

import (
	"cmp"
	"slices"
	"strconv"
)

// Behaviour is what a control does. It is called between frames, never while a
// screen is drawing.
type Behaviour struct {
	Do func()
	// Instant acts on the press, as play needs, instead of on the release.
	Instant bool
	// Default has the focus until the player moves it.
	Default bool
	// Files takes what a FilePickerRole control was given. Do is then called
	// only where the platform has no picker.
	Files func([]File)
}

// Feel is how a control is being handled, for drawing it.
type Feel struct {
	// Pressed is 1 while it is held, and eases to 0 afterwards.
	Pressed float64
	// Focused is true only while the player is using keys.
	Focused bool
	Hovered bool
}

const releaseSeconds = 0.18

// Control adds a control to the scene. The caller draws it.
func (c *Canvas) Control(control Control, behaviour Behaviour) Feel {
	control.ID = cmp.Or(control.ID, control.Name)
	c.scene.Controls = append(c.scene.Controls, control)
	c.behaviours = append(c.behaviours, behaviour)

	k := c.controls
	feel := Feel{Focused: k.focusVisible && k.focus == control.ID, Hovered: k.hover == control.ID}
	if k.isHeld(control.ID) {
		feel.Pressed = 1
	} else {
		feel.Pressed = 1 - EaseInOut(c.Progress(k.released[control.ID], releaseSeconds))
	}
	return feel
}

// Describe tells a screen reader about something that is drawn.
func (c *Canvas) Describe(role Role, text string, box Rect) {
	c.Control(Control{ID: "#" + strconv.Itoa(len(c.behaviours)), Role: role, Name: text, Box: box}, Behaviour{})
}

// controls operates the controls of the latest frame.
type controls struct {
	list       []Control
	behaviours []Behaviour
	filePicker bool

	held         map[int]string // by pointer; "" once it has slid off
	released     map[string]Time
	hover, focus string
	focusVisible bool
}

func newControls(focusVisible bool) *controls {
	return &controls{held: map[int]string{}, released: map[string]Time{}, focusVisible: focusVisible}
}

func (k *controls) isHeld(id string) bool {
	for _, held := range k.held {
		if held == id {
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
	for _, control := range slices.Backward(k.list) {
		if control.Role.Interactive() && control.Box.Contains(p) {
			return control.ID
		}
	}
	return ""
}

func (k *controls) activate(id string, now Time) {
	if i := k.find(id); i >= 0 {
		k.released[id] = now
		if k.behaviours[i].Files == nil || !k.filePicker {
			k.behaviours[i].Do()
		}
	}
}

// point handles a pointer event and reports whether a control took it. A
// control acts only for a pointer that went down on it, so the tap that opens a
// screen cannot also press something there.
func (k *controls) point(e Event, now Time) bool {
	under := k.under(e.At)
	id, captured := k.held[e.Pointer]
	switch {
	case e.Kind == PointerDown:
		k.focusVisible, k.hover = false, ""
		delete(k.held, e.Pointer)
		if under == "" {
			return false
		}
		k.held[e.Pointer] = under
		if k.behaviours[k.find(under)].Instant {
			k.activate(under, now)
		}
		return true
	case !captured:
		if e.Kind == PointerMove {
			k.hover = under
		}
		return false
	case e.Kind == PointerMove:
		if !k.near(id, e.At) {
			k.held[e.Pointer], k.released[id] = "", now
		}
		return true
	}
	delete(k.held, e.Pointer)
	k.released[id] = now
	if e.Kind == PointerUp && k.near(id, e.At) && !k.behaviours[k.find(id)].Instant {
		k.activate(id, now)
	}
	return true
}

// near allows for a finger that rolls a little while it presses.
func (k *controls) near(id string, p Point) bool {
	const slop = 12
	i := k.find(id)
	return i >= 0 && k.list[i].Box.Inset(-slop, -slop).Contains(p)
}

// offer gives files to the screen's picker and reports whether it has one.
func (k *controls) offer(files []File) bool {
	i := slices.IndexFunc(k.behaviours, func(b Behaviour) bool { return b.Files != nil })
	if i >= 0 {
		k.behaviours[i].Files(files)
	}
	return i >= 0
}
