package shell

import "pocketarcade/internal/ui"

// Dialog is a question or a notice that a screen may have open. The screen passes it events, and
// draws it last. The zero Dialog is closed.
type Dialog struct {
	since   ui.Time // 0 while it is closed
	title   string
	buttons []ui.Button
	// Text may be changed while the dialog is open.
	Text string
}

// Open shows the dialog. Every button closes it before doing its own job, if it has one.
func (d *Dialog) Open(now ui.Time, title, text string, buttons ...ui.Button) {
	for i, button := range buttons {
		buttons[i].Do = func() {
			d.Close()
			if button.Do != nil {
				button.Do()
			}
		}
	}
	*d = Dialog{since: now, title: title, Text: text, buttons: buttons}
}

// Tell shows a notice with one button.
func (d *Dialog) Tell(now ui.Time, title, text string) {
	d.Open(now, title, text, ui.Button{Name: OK, Color: ui.Light, Default: true})
}

// IsOpen reports whether the dialog is showing.
func (d *Dialog) IsOpen() bool { return d.since != 0 }

// Close takes the dialog away.
func (d *Dialog) Close() { d.since = 0 }

// Handle lets Back close the dialog instead of the screen.
func (d *Dialog) Handle(e ui.Event) bool {
	if !d.IsOpen() || e.Kind != ui.BackRequested {
		return false
	}
	d.Close()
	return true
}

// Draw draws nothing while the dialog is closed.
func (d *Dialog) Draw(c *ui.Canvas) {
	if d.IsOpen() {
		c.Dialog(d.since, d.title, d.Text, d.buttons...)
	}
}

// Bulletin is a notice that is a screen by itself.
type Bulletin struct {
	ui.Passive
	Arcade      *Arcade
	Title, Text string
}

// Tell shows a message until the player has read it.
func (a *Arcade) Tell(title, text string) { a.Push(&Bulletin{Arcade: a, Title: title, Text: text}) }

// Draw implements [ui.Screen].
func (b *Bulletin) Draw(c *ui.Canvas) {
	b.Arcade.For(nil).Page(c, b.Title)
	c.Dialog(0, b.Title, b.Text, ui.Button{Name: OK, Color: ui.Light, Default: true, Do: b.Arcade.Stage.Pop})
}
