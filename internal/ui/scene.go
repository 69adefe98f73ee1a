// Package ui turns input events into a scene: shapes to draw, and the controls
// among them. It knows no toolkit. A front end feeds it events and shows the
// scene, and a test does the same with no display.
package ui

import "pocketarcade/internal/sound"

// Scene is one frame of the stage. It is valid until the next frame is made.
type Scene struct {
	Viewport Viewport
	Shapes   []Shape // back to front, over a stage of Dark
	Controls []Control
	Focus    string // the ID of the control that has the keyboard, or ""
	Title    string
	// Route and Depth say where the player is, for a browser's address and
	// history: the link that was followed, the open game or "", and the number
	// of screens above Home.
	Route string
	Depth int
	// Announcement is news for a screen reader, on the frame that it happens.
	Announcement string
	Audio        sound.Frame
	// Vibration is how many seconds to vibrate for, from now.
	Vibration float64
	// Awake asks that the screen stay on, though nobody touches it.
	Awake bool
	// Closed means that the arcade is done, and its window should close.
	Closed bool

	// Repaint and Remirror report whether a front end must be sent the shapes, and the controls, again.
	Repaint, Remirror bool
	// Afresh means that nothing of the last picture can be kept.
	Afresh bool
	// Moving asks for another frame. Otherwise none is needed until an event.
	Moving bool
}

// ShapeKind says which of a Shape's fields apply.
type ShapeKind uint8

// The whole drawing interface of a front end.
const (
	// BoxShape is a box of Size about At, turned by Angle, with corners of
	// Radius. It is filled, or outlined inside its edge if Stroke is not 0.
	BoxShape ShapeKind = iota
	// TextShape is one line of Text in a font of Size.Y, with its baseline at
	// At.Y and aligned on At.X, stretched by Zoom and turned by Angle about At.
	// It is squeezed if it is wider than Size.X.
	TextShape
	// SpriteShape is Sprite with its origin at At, rasterised at Scale with
	// Tint, stretched by Zoom and turned by Angle. Only Color's opacity applies.
	SpriteShape
	// ClipShape limits the shapes after it to a box of Size about At.
	ClipShape
)

// Shape is one thing to draw, in stage units.
type Shape struct {
	Kind           ShapeKind
	Align          Align
	Color, Tint    Color
	At, Size       Point
	Radius, Stroke float64
	Angle          float64
	Scale, Zoom    float64
	Text           string
	Sprite         *Sprite
}

// Box returns the place of a box or a clip, before any turning.
func (s Shape) Box() Rect { return Around(s.At, s.Size.X, s.Size.Y) }

// Role says what kind of thing a control is.
type Role uint8

// Roles from ButtonRole on can be operated.
const (
	HeadingRole Role = iota
	LabelRole
	ImageRole
	ButtonRole
	FilePickerRole
	SwitchRole
	ChoiceRole // one of a group, of which one is On
	SliderRole
	TextFieldRole
	TextAreaRole
)

// TakesText reports whether controls of this role are typed into.
func (r Role) TakesText() bool { return r == TextFieldRole || r == TextAreaRole }

// Interactive reports whether controls of this role take presses and focus.
func (r Role) Interactive() bool { return r >= ButtonRole }

// Control is something that a player reads or operates, in reading order.
type Control struct {
	// ID is unique on its screen, and the same from frame to frame and in every language.
	ID   string
	Role Role
	Name string
	// Value is a slider's or a text field's, and otherwise says more than the
	// name: a game's best score, say.
	Value string
	Box   Rect
	// Compact marks part of a keyboard on the screen: a key, which may be as
	// small as KeyTarget, or its field, which raises no other keyboard.
	Compact bool
	// On is the state of a switch or a choice. Of a text field, it says that it is for digits.
	On bool
	// Step is a slider's place, from 0 to LastStep.
	Step, LastStep int
}
