package gameboi

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/ui"
)

const (
	// The presenter's strip is this tall on the shortest stage and on the tallest.
	shortestStrip = 58
	tallestStrip  = 96
	// widestShow keeps the card and the controls within one glance on the widest stage.
	widestShow = 900
	// wideGap lies between things that are side by side on the wide stage.
	wideGap = 18
)

// isWide reports whether there is room to put the controls beside the card. A match may leave too
// little for that, even on the wide stage.
func (s *show) isWide() bool { return s.play.Area().W >= 500 }

// onWide chooses between a length for the upright layout and one for the wide.
func (s *show) onWide(upright, wide float64) float64 {
	if s.isWide() {
		return wide
	}
	return upright
}

// byRoom returns a length that suits the room. It is short on the shortest stage, and tall on the
// tallest and in the wide layout.
func (s *show) byRoom(short, tall float64) float64 {
	height := s.play.Area().H + ui.BarHeight
	return s.onWide(ui.Lerp(short, tall, ui.Span(height, ui.MinHeight, ui.MaxHeight)), tall)
}

func (s *show) gap() float64 { return s.byRoom(ui.Gap, 14) }

// stripRoom returns the height that drawPresenter takes.
func (s *show) stripRoom() float64 { return s.byRoom(shortestStrip, tallestStrip) + s.gap() }

// drawPresenter cuts a strip off the top of a box, and draws the presenter there.
func (s *show) drawPresenter(c *ui.Canvas, box *ui.Rect) {
	strip := box.CutTop(s.stripRoom())
	strip.CutBottom(s.gap())
	s.presenter.drawStrip(c, strip)
}

// layOut draws the presenter, and returns the room for a level's card and its controls. Upright, the
// controls are under the card and have the height that they ask for, if the card can spare it.
func (s *show) layOut(c *ui.Canvas, area ui.Rect, controlsHeight float64) (card, controls ui.Rect) {
	const shortestCard = 82
	if s.isWide() {
		area.CutTop(4)
		controls = area.CutRight(area.W * 0.44)
		area.CutRight(wideGap)
		s.drawPresenter(c, &area)
		return area, controls
	}
	s.drawPresenter(c, &area)
	controls = area.CutBottom(min(controlsHeight, area.H-shortestCard-s.gap()))
	area.CutBottom(s.gap())
	return area, controls
}

// drawControls calls draw. On a turn that is only watched, the controls take no presses.
func (s *show) drawControls(c *ui.Canvas, draw func()) {
	if s.isWatching() {
		c.Group(ui.Look{Fade: 0.35}, func() { c.Inert(draw) })
	} else {
		draw()
	}
}

// showRoom returns a view's area without its margins.
func showRoom(area ui.Rect) ui.Rect { return shell.Padded(area).Narrowed(widestShow) }

// drawScreen draws a screen within the margins. It slides in from the right when it has just opened.
func (s *show) drawScreen(c *ui.Canvas, area ui.Rect, shown screen, openedAt ui.Time) {
	area = showRoom(area)
	away := 1 - ui.EaseOut(c.Flourish(openedAt, 0.3))
	c.Group(ui.Look{Shift: ui.Pt(70*away, 0), Fade: away}, func() { shown.draw(c, area) })
	s.drawDoubling(c, area)
	if shown.narrating() {
		c.KeepMoving()
	}
}

// gridCell returns one of some cells that fill a box row by row. A last row that is not full is centred.
func gridCell(box ui.Rect, i, count, columns int) ui.Rect {
	row := i / columns
	inRow := min(columns, count-row*columns)
	box = box.Row(row, divideUp(count, columns), 0)
	return box.Narrowed(box.W*float64(inRow)/float64(columns)).Column(i%columns, inRow, 0)
}

func divideUp(count, each int) int { return (count + each - 1) / each }
