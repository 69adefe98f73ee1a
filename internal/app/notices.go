package app

import (
	"pocketarcade/internal/ui"
)

const noticeSeconds = 5

// notices are messages over any screen. They take no presses.
type notices struct {
	stage *ui.Stage
	text  string
	since ui.Time
	// saveWarning stays up for as long as play is not being saved.
	saveWarning string
}

func (n *notices) show(text string) {
	n.text, n.since = text, n.stage.Now()
	n.stage.Announce(text)
}

func (n *notices) setSaveWarning(text string) {
	if text != "" && n.saveWarning == "" {
		n.stage.Announce(text)
	}
	n.saveWarning = text
}

func (n *notices) draw(c *ui.Canvas) {
	if n.saveWarning != "" {
		// A thin strip, so that play can go on under it.
		strip := ui.Rect{Y: ui.BarHeight - 4, W: ui.Width, H: 18}
		c.Box(strip, 0, ui.Danger)
		c.Label(ui.Shorten(n.saveWarning, 11, strip.W-2*ui.Gap), strip.Inset(ui.Gap, 0), ui.Style{Size: 11, Color: ui.Dark})
	}
	t := c.Progress(n.since, noticeSeconds)
	if t == 1 {
		return
	}
	const size, width = 14, ui.Width - 2*ui.Margin
	box := ui.Rect{X: ui.Margin, Y: ui.BarHeight + 18, W: width, H: ui.ParagraphHeight(n.text, size, width-24) + 20}
	c.Group(ui.Look{Fade: ui.Span(t, 0.93, 1)}, func() {
		c.Box(box, ui.Corner, ui.Light)
		c.Paragraph(n.text, box.Inset(12, 8), ui.Style{Size: size, Color: ui.Dark})
	})
}

// sentence returns an error's text with a capital letter.
func sentence(err error) string { return ui.Capital(err.Error()) }
