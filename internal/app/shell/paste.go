package shell

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/userdata"
)

// Paste types what is on the clipboard into the text field or text area that has the focus, or says why it cannot.
func (a *Arcade) Paste() {
	if a.Platform.Paste == nil || !a.Stage.IsTyping() {
		return
	}
	screen := a.Stage.Top()
	field := a.Stage.Focused()
	Then(a, userdata.Await(a.Data, a.Platform.Paste), func(text string, err error) {
		switch {
		case a.Stage.Top() != screen:
		case err != nil:
			a.Notify(msg.Sentence(err))
		case text == "":
			a.Notify(msg.Text("paste.empty", "There is no text to paste. Copy some first."))
		default:
			a.Stage.Focus(field)
			a.Stage.Paste(text)
		}
	})
}
