package shell

import "pocketarcade/internal/ui"

const noticeSeconds = 5

// notices are messages over any screen. They take no presses.
type notices struct {
	text  string
	since ui.Time
	// warning stays up until it is taken down.
	warning string
}

// Notify shows a message for a few seconds, over whatever screen there is.
func (a *Arcade) Notify(text string) {
	a.notices.text = text
	a.notices.since = a.Now()
	a.Announce(text)
}

// Warn shows a thin strip over every screen, until it is called with "".
func (a *Arcade) Warn(text string) {
	if text != "" && a.notices.warning == "" {
		a.Announce(text)
	}
	a.notices.warning = text
}

// DrawNotices draws over the top screen.
func (a *Arcade) DrawNotices(c *ui.Canvas) {
	a.drawCheer(c)
	if a.notices.warning != "" {
		drawWarning(c, a.notices.warning)
	}
	t := c.Progress(a.notices.since, noticeSeconds)
	if t < 1 {
		drawNotice(c, a.notices.text, ui.Span(t, 0.93, 1))
	}
}

func drawWarning(c *ui.Canvas, text string) {
	const size = 11
	strip := ui.Rect{Y: ui.BarHeight - 4, W: c.Bounds().W, H: 18}
	c.Box(strip, 0, ui.Danger)
	c.Label(ui.Shorten(text, size, strip.W-2*ui.Gap), strip.Inset(ui.Gap, 0), ui.Style{Size: size, Color: ui.Dark})
}

func drawNotice(c *ui.Canvas, text string, fade float64) {
	const size = 14
	box := ui.Rect{X: ui.Margin, Y: ui.BarHeight + 18, W: c.Bounds().W - 2*ui.Margin}.Readable()
	box.H = ui.ParagraphHeight(c.Retell(text), size, box.W-24) + 20
	c.Group(ui.Look{Fade: fade}, func() {
		c.Box(box, ui.Corner, ui.Light)
		c.Paragraph(text, box.Inset(12, 8), ui.Style{Size: size, Color: ui.Dark})
	})
}
