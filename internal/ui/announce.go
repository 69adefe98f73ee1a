package ui

import (
	"strings"
	"unicode/utf8"

	"pocketarcade/internal/msg"
)

// Announce has a screen reader say text, after anything else of this frame.
func (s *Stage) Announce(text string) { s.announce = joinSpeech(s.announce, text) }

// joinSpeech puts two things to say in a row. Either may be "".
func joinSpeech(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	last, _ := utf8.DecodeLastRuneInString(first)
	if strings.ContainsRune(".!?…", last) {
		return first + " " + second
	}
	return msg.Text("ui.speech", "{first}. {second}", first, second)
}

// introduce names a screen or a dialog that has just opened, before any other news. A
// screen reader would otherwise say only the control that has the focus.
func (s *Stage) introduce() {
	top := s.top().controls
	open := s.canvas.dialog
	isNewScreen := s.introduced != nil && s.introduced != top
	switch {
	case open.isOpen && (isNewScreen || open != s.dialog):
		s.announce = joinSpeech(s.canvas.dialogSpeech(), s.announce)
	case isNewScreen:
		s.announce = joinSpeech(s.canvas.screenName, s.announce)
	}
	s.introduced = top
	s.dialog = open
}

func (c *Canvas) dialogSpeech() string {
	if c.dialogText == "" {
		return msg.Text("ui.dialog.title-alone", "{title}.", c.dialogTitle)
	}
	return joinSpeech(c.dialogTitle, c.dialogText)
}
