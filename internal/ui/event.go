package ui

import "pocketarcade/internal/sim"

// EventKind says which of an Event's fields apply.
type EventKind uint8

// A front end queues every event and hands them over in order, so that even a
// press and release between two frames is seen.
const (
	PointerDown    EventKind = iota // Pointer, At
	PointerMove                     // Pointer, At
	PointerUp                       // Pointer, At
	PointerCancel                   // Pointer: the system took the touch away
	KeyDown                         // Key
	KeyUp                           // Key
	Activated                       // Target was operated by assistive technology
	Focused                         // Target was given the focus by the platform
	BackRequested                   // the platform's own back gesture
	FocusLost                       // the window or tab is no longer in front
	RouteRequested                  // Target is a [Scene.Route] to open
	FilesChosen                     // Files were picked or dropped
	PictureLost                     // the front end needs the scene painted again
	PadChanged                      // Device, Buttons, and the stick as At. Screens get keys instead
	Typed                           // Text is a character, as the keyboard's layout has it. It follows its KeyDown
	Edited                          // Target was given the value Text by the platform
	Scrolled                        // At.Y is the notches that the wheel turned, down the page
	FocusGained                     // the window or tab is in front again
	PadGone                         // Device was unplugged or switched off. Screens get its keys going up instead
	PasteRequested                  // the keys for pasting were pressed, where the platform does not edit text
)

// Event is one thing that the player or the platform did.
type Event struct {
	Kind EventKind
	// Device is where it came from. The front end fills it in.
	Device Device
	// Seat is the player whose key, gamepad or pointer it is. The stage fills it in.
	Seat    sim.Seat
	Pointer int // tells fingers apart
	At      Point
	Key     Key
	// Action is what Key is bound to. The stage fills it in.
	Action  Action
	Target  string
	Text    string
	Buttons int // one bit for each of PadButtons
	Files   []File
}

// Pressed reports whether e is a key for an action going down.
func (e Event) Pressed(action Action) bool { return e.Kind == KeyDown && e.Action == action }
