package app

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// dialog is a question or a notice that a screen may have open.
type dialog struct {
	since       ui.Time // 0 while it is closed
	title, text string
	buttons     []ui.Button
}

// open shows the dialog. Every button closes it before doing its own job, if it
// has one.
func (d *dialog) open(now ui.Time, title, text string, buttons ...ui.Button) {
	for i, button := range buttons {
		buttons[i].Do = func() {
			d.since = 0
			if button.Do != nil {
				button.Do()
			}
		}
	}
	*d = dialog{now, title, text, buttons}
}

// tell shows a notice with one button.
func (d *dialog) tell(now ui.Time, title, text string) {
	d.open(now, title, text, ui.Button{Name: msg.Verbatim("OK"), Color: ui.Light, Default: true})
}

// Handle lets Back close the dialog instead of the screen.
func (d *dialog) Handle(e ui.Event) bool {
	if d.since == 0 || e.Kind != ui.BackRequested {
		return false
	}
	d.since = 0
	return true
}

func (d *dialog) drawDialog(c *ui.Canvas) {
	if d.since != 0 {
		c.Dialog(d.since, d.title, d.text, d.buttons...)
	}
}

// bulletin is a notice that is a screen by itself.
type bulletin struct {
	ui.Passive
	app         *App
	title, text string
	lasting     bool // it outlasts a change of address
}

func (b *bulletin) Draw(c *ui.Canvas) {
	page(c, nil, b.title)
	c.Dialog(0, b.title, b.text, ui.Button{Name: msg.Verbatim("OK"), Color: ui.Light, Default: true, Do: b.app.stage.Pop})
}
