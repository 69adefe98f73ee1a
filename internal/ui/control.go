package ui

import (
	"slices"
	"strconv"

	"pocketarcade/internal/sound"
)

// Behaviour is what a control does. It is called between frames, never while a
// screen is drawing.
type Behaviour struct {
	Do func()
	// Job tells apart the things that one control does at different times, such as to
	// start and to stop. The second half of a double tap does not do a new job.
	Job string
	// Instant acts on the press, as play needs, instead of on the release.
	Instant bool
	// Surface leaves pointers to the screen, which has its own use for a drag.
	Surface bool
	// Default has the focus until the player moves it.
	Default bool
	// Files takes what a FilePickerRole control was given. Do is then called
	// only where the platform has no picker. Any other control takes the files
	// that are dropped on its screen.
	Files func([]File)
	// Slide takes a slider's new step.
	Slide func(step int)
	// Edit takes a text field's new text. Do is then for Enter.
	Edit func(text string)
	// OwnKeyboard keeps a text field from raising the phone's.
	OwnKeyboard bool
	// Digits has a phone raise its keypad of numbers for a text field.
	Digits bool
	// Scroll, if set, turns a drag up or down into rows to scroll by.
	Scroll func(rows int)
	// Sound replaces the usual one for a press.
	Sound *sound.Sound
}

// Feel is how a control is being handled, for drawing it.
type Feel struct {
	// Pressed is 1 while it is held, and eases to 0 afterwards.
	Pressed float64
	// Focused is true only while the player is using keys, or typing.
	Focused bool
	Hovered bool
}

const releaseSeconds = 0.18

// Control adds a control, which must have an ID, to the scene. The caller draws it.
func (c *Canvas) Control(control Control, behaviour Behaviour) Feel {
	if c.inert && control.Role.Interactive() {
		return Feel{}
	}
	c.scene.Controls = append(c.scene.Controls, control)
	c.behaviours = append(c.behaviours, behaviour)

	k := c.controls
	showsFocus := k.focusVisible || control.Role.TakesText()
	feel := Feel{Focused: k.focus == control.ID && showsFocus, Hovered: k.hover == control.ID}
	if k.isHeld(control.ID) {
		feel.Pressed = 1
	} else {
		feel.Pressed = 1 - EaseInOut(c.Progress(k.released[control.ID], releaseSeconds))
	}
	return feel
}

// Inert calls draw with its buttons and the like drawn, but taking no presses.
func (c *Canvas) Inert(draw func()) {
	c.inert = true
	draw()
	c.inert = false
}

// Picture calls draw for its shapes alone. Nothing in it is pressed, or read by a screen reader, and
// text that is placed outside the clip is left out.
func (c *Canvas) Picture(draw func()) {
	shapes := len(c.scene.Shapes)
	controls := len(c.scene.Controls)
	c.Inert(draw)
	c.scene.Controls = c.scene.Controls[:controls]
	c.behaviours = c.behaviours[:controls]
	isHidden := func(shape Shape) bool { return shape.Kind == TextShape && !c.clip.Contains(shape.At) }
	kept := slices.DeleteFunc(c.scene.Shapes[shapes:], isHidden)
	c.scene.Shapes = c.scene.Shapes[:shapes+len(kept)]
}

// Describe tells a screen reader about something that is drawn.
func (c *Canvas) Describe(role Role, text string, box Rect) {
	c.Control(Control{ID: "#" + strconv.Itoa(len(c.behaviours)), Role: role, Name: text, Box: box}, Behaviour{})
}
