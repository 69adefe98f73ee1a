package ui

import (
	"cmp"
	"strings"

	"pocketarcade/internal/msg"
)

// keyNames leaves out whether a key is the left or the right one.
var keyNames = map[string]msg.Message{
	"Space":       msg.New("keycap.space", "Space"),
	"Shift":       msg.New("keycap.shift", "Shift"),
	"Control":     msg.New("keycap.control", "Ctrl"),
	"CapsLock":    msg.New("keycap.caps-lock", "Caps Lock"),
	"Insert":      msg.New("keycap.insert", "Insert"),
	"Delete":      msg.New("keycap.delete", "Delete"),
	"Home":        msg.New("keycap.home", "Home"),
	"End":         msg.New("keycap.end", "End"),
	"PageUp":      msg.New("keycap.page-up", "Page Up"),
	"PageDown":    msg.New("keycap.page-down", "Page Down"),
	"ContextMenu": msg.New("keycap.menu", "Menu"),
	"PrintScreen": msg.New("keycap.print-screen", "PrtSc"),
	"ScrollLock":  msg.New("keycap.scroll-lock", "Scroll Lock"),
	"NumLock":     msg.New("keycap.num-lock", "Num Lock"),
}

// keySigns holds what a US keyboard has on its keys for punctuation, and on those of its number pad.
var keySigns = map[string]string{
	"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`, "IntlBackslash": `\`,
	"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": ".", "Slash": "/",
	"Add": "+", "Subtract": "-", "Multiply": "*", "Divide": "/", "Decimal": ".",
}

// Name returns what a player calls a key. For one that types, that is what a US keyboard has on it.
func (k Key) Name() msg.Message {
	code, isOnPad := strings.CutPrefix(string(k), "Numpad")
	sign := cmp.Or(keySigns[code], k.Digit(), strings.TrimPrefix(code, "Key"))
	if isOnPad {
		return msg.New("keycap.number-pad", "Num {key}", sign)
	}
	left, isLeft := strings.CutSuffix(sign, "Left")
	right, isRight := strings.CutSuffix(sign, "Right")
	switch {
	case isLeft:
		return msg.New("keycap.left", "Left {key}", nameOf(left))
	case isRight:
		return msg.New("keycap.right", "Right {key}", nameOf(right))
	default:
		return nameOf(sign)
	}
}

func nameOf(code string) msg.Message {
	if name, found := keyNames[code]; found {
		return name
	}
	return msg.Verbatim(code)
}
