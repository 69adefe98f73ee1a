package ui

import (
	"slices"
	"strings"
)

// Key is a place on the keyboard, named as the web's KeyboardEvent.code names
// it, so "KeyW" is the same key on every layout.
type Key string

// ShiftTab is the one chord that front ends report as a key.
const ShiftTab Key = "ShiftTab"

// Action is what a key means.
type Action uint8

// The directions are in the order of the rules' compass.
const (
	NoAction Action = iota
	Up
	Right
	Down
	Left
	Confirm
	Back
	Pause
	NextControl
	PreviousControl
	Erase
)

// Bindings gives keys their meaning.
type Bindings map[Key]Action

// DefaultBindings returns the keys that a new profile has.
func DefaultBindings() Bindings {
	return Bindings{
		"ArrowUp": Up, "ArrowRight": Right, "ArrowDown": Down, "ArrowLeft": Left,
		"KeyW": Up, "KeyD": Right, "KeyS": Down, "KeyA": Left,
		"Enter": Confirm, "NumpadEnter": Confirm, "Space": Confirm,
		"Escape": Back, "KeyP": Pause, "Pause": Pause,
		"Tab": NextControl, ShiftTab: PreviousControl, "Backspace": Erase,

		"PadUp": Up, "PadRight": Right, "PadDown": Down, "PadLeft": Left,
		"StickUp": Up, "StickRight": Right, "StickDown": Down, "StickLeft": Left,
		"PadA": Confirm, "PadB": Back, "PadX": Erase, "PadStart": Pause,
		"PadR": NextControl, "PadL": PreviousControl,
	}
}

// IsDirection reports whether a is Up, Right, Down or Left.
func (a Action) IsDirection() bool { return a >= Up && a <= Left }

// Offset returns the unit step of a direction, and no step for anything else.
func (a Action) Offset() Point {
	switch a {
	case Up:
		return Point{Y: -1}
	case Right:
		return Point{X: 1}
	case Down:
		return Point{Y: 1}
	case Left:
		return Point{X: -1}
	default:
		return Point{}
	}
}

var punctuationKeys = []Key{
	"Minus", "Equal", "BracketLeft", "BracketRight", "Backslash",
	"Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash",
}

// Types reports whether a key is one that types a character. A screen that
// takes Typed events claims these, so that they do not also move the focus.
func (k Key) Types() bool {
	return strings.HasPrefix(string(k), "Key") || strings.HasPrefix(string(k), "Digit") ||
		slices.Contains(punctuationKeys, k)
}

// Digit returns the digit of a key in the number row, or "".
func (k Key) Digit() string {
	if digit, ok := strings.CutPrefix(string(k), "Digit"); ok {
		return digit
	}
	return ""
}
