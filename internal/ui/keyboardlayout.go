package ui

import (
	"cmp"

	"pocketarcade/internal/msg"
)

// keyboardLayout follows what the keys of the player's keyboard type.
type keyboardLayout struct {
	// typing is the key that has gone down, until its character comes.
	typing Key
	// typed holds the last character of each key that has typed one.
	typed map[Key]string
}

// read is given every key event. For a character, it returns the key that typed it, if that is known.
func (l *keyboardLayout) read(e Event) (key Key) {
	switch {
	case e.Kind == KeyDown:
		l.typing = e.Key
	case e.Kind == KeyUp && e.Key == l.typing:
		l.typing = ""
	case e.Kind == Typed && l.typing.Types():
		key = l.typing
		l.typing = ""
		l.typed[key] = e.Text
	}
	return key
}

// Keycap returns what is written on a key that types, on the player's own layout. It returns "" for any other key,
// and if the platform does not say and the key has yet to be used.
func (s *Stage) Keycap(key Key) string {
	if !key.Types() {
		return ""
	}
	label := ""
	if s.frame.KeyLabel != nil {
		label = s.frame.KeyLabel(key)
	}
	return capital(cmp.Or(key.Digit(), label, s.keyboard.typed[key]))
}

// capital returns what a key shows for the character that it types.
func capital(character string) string { return msg.Upper(character, msg.Code()) }

// typeCharacter gives a character to the text field that has the focus, or else to the screen. A screen gets a digit
// from the number row on every layout, though some, such as the French, type it only with Shift.
func (s *Stage) typeCharacter(e Event) {
	top := s.top()
	key := s.keyboard.read(e)
	if top.controls.typeInto(e) {
		return
	}
	e.Text = cmp.Or(key.Digit(), e.Text)
	top.screen.Handle(e)
}
