package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// These are how long a key is held before it repeats in a text area, and then between repeats, in seconds.
const (
	repeatDelay    = 0.4
	repeatInterval = 0.04
)

// caret is where typing goes in a screen's text area, if the platform does not edit it.
type caret struct {
	// fromEnd is in bytes. It is counted from the end so that a text starts with the caret after it.
	fromEnd   int
	firstLine int
	// held is the key that repeats at the time repeatAt, or "".
	held     Key
	repeatAt Time
}

func (k *controls) pageOf(area Control) page {
	place := max(0, len(area.Value)-k.caret.fromEnd)
	for place < len(area.Value) && !utf8.RuneStart(area.Value[place]) {
		place++ // The screen has changed the text.
	}
	return newPage(area.Value, area.Box, place, k.caret.firstLine)
}

// focusedPage returns that of the text area that has the focus, if there is one and it is ours to edit.
func (k *controls) focusedPage() (p page, found bool) {
	i := k.find(k.focus)
	if i < 0 || k.list[i].Role != TextAreaRole || k.stage.frame.NativeControls {
		return p, false
	}
	return k.pageOf(k.list[i]), true
}

func (k *controls) moveCaret(p page, place int) {
	k.caret.fromEnd = len(p.text) - place
	k.caret.firstLine = p.first
}

// replace puts some text in the place of a part of the page's, and the caret after it.
func (k *controls) replace(p page, start, end int, text string) {
	k.moveCaret(p, end)
	k.edit(k.focus, p.text[:start]+text+p.text[end:])
}

// typeIntoArea reports whether a text area has the focus and took the event.
func (k *controls) typeIntoArea(e Event) bool {
	p, found := k.focusedPage()
	if !found {
		return false
	}
	switch {
	case e.Kind == Typed:
		k.replace(p, p.caret, p.caret, e.Text)
	case e.Kind == Scrolled:
		k.moveCaret(p, p.placeAt(p.caretLine+3*int(e.At.Y), p.caretX()))
	case e.Kind == KeyUp && e.Key == k.caret.held:
		k.caret.held = ""
	case e.Kind == KeyDown && k.editWithKey(p, e.Key):
		k.caret.held = e.Key
		k.caret.repeatAt = k.stage.Now() + repeatDelay
	default:
		return e.Key.Types() || e.Key == "Space"
	}
	return true
}

// editWithKey reports whether it used a key. It leaves Down on the last line, and Up on the first, to move the focus.
func (k *controls) editWithKey(p page, key Key) bool {
	_, before := utf8.DecodeLastRuneInString(p.text[:p.caret])
	_, after := utf8.DecodeRuneInString(p.text[p.caret:])
	switch {
	case key == "Enter", key == "NumpadEnter":
		k.replace(p, p.caret, p.caret, "\n")
	case key == "Backspace", key == "PadX":
		k.replace(p, p.caret-before, p.caret, "")
	case key == "Delete":
		k.replace(p, p.caret, p.caret+after, "")
	case key == "ArrowLeft":
		k.moveCaret(p, p.caret-before)
	case key == "ArrowRight":
		k.moveCaret(p, p.caret+after)
	case key == "ArrowUp" && p.caretLine > 0:
		k.moveCaret(p, p.placeAt(p.caretLine-1, p.caretX()))
	case key == "ArrowDown" && p.caretLine < len(p.lines)-1:
		k.moveCaret(p, p.placeAt(p.caretLine+1, p.caretX()))
	case key == "PageUp":
		k.moveCaret(p, p.placeAt(p.caretLine-p.visible, p.caretX()))
	case key == "PageDown":
		k.moveCaret(p, p.placeAt(p.caretLine+p.visible, p.caretX()))
	case key == "Home":
		k.moveCaret(p, p.placeAt(p.caretLine, 0))
	case key == "End":
		k.moveCaret(p, p.placeAt(p.caretLine, 2*p.room.W))
	default:
		return false
	}
	return true
}

// repeatKey lets a held key act again. It reports whether one is still held.
func (s *Stage) repeatKey() bool {
	k := s.top().controls
	if k.caret.held == "" {
		return false
	}
	s.draw() // The last event may have changed the text.
	p, found := k.focusedPage()
	if !found {
		k.caret.held = ""
		return false
	}
	if k.stage.Now() >= k.caret.repeatAt {
		k.caret.repeatAt = k.stage.Now() + repeatInterval
		k.editWithKey(p, k.caret.held)
	}
	return true
}

// pointCaret puts the caret under a pointer, if a text area has the focus.
func (k *controls) pointCaret(at Point) {
	p, found := k.focusedPage()
	if found {
		k.moveCaret(p, p.placeAt(p.first+int((at.Y-p.room.Y)/areaLine), at.X-p.room.X))
	}
}

// IsTyping reports whether a text field or a text area has the focus.
func (s *Stage) IsTyping() bool {
	k := s.top().controls
	i := k.find(k.focus)
	return i >= 0 && k.list[i].Role.TakesText()
}

// Paste types some text into the text field or text area that has the focus. A field gets it as one line.
// It is for a screen's behaviours and for background work, and must not be called while a screen is drawing.
func (s *Stage) Paste(text string) {
	s.draw() // The controls may be those of a frame that has since been replaced.
	if !s.IsTyping() {
		return
	}
	k := s.top().controls
	control := k.list[k.find(k.focus)]
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.Map(pastedRune, text)
	if control.Role == TextFieldRole {
		k.edit(control.ID, control.Value+strings.Join(strings.Fields(text), " "))
		return
	}
	p := k.pageOf(control)
	k.replace(p, p.caret, p.caret, text)
}

// pastedRune leaves out what cannot be typed.
func pastedRune(r rune) rune {
	switch {
	case r == '\r':
		return '\n'
	case unicode.IsControl(r) && r != '\n' && r != '\t':
		return -1
	default:
		return r
	}
}
