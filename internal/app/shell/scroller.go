package shell

import (
	"math"
	"strconv"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Scroller shows as many of a long run of cells as fit, and draws only those. It moves by a drag on a cell, the
// wheel, Page Up and Page Down, and its own controls. Its zero value is at the top.
type Scroller struct {
	// first is the row at the top. It may be past the end, as cells come and go.
	first int
	// shape is that of the latest drawing. It follows from the stage, so keeping it changes nothing that is seen.
	shape Grid
}

// Grid lays some cells out in a box.
type Grid struct {
	Box            ui.Rect
	Cells, Columns int
	// RowHeight is the least that a row has, with the gap under it.
	RowHeight float64
}

const cellGap = 4

// Rows returns how many it takes to hold all the cells.
func (g Grid) Rows() int { return (g.Cells + g.Columns - 1) / max(g.Columns, 1) }

func (g Grid) visible() int { return max(1, int((g.Box.H+cellGap)/max(g.RowHeight, 1))) }

func (g Grid) lastFirst() int { return max(0, g.Rows()-g.visible()) }

// Overflows reports whether there are more cells than fit.
func (g Grid) Overflows() bool { return g.lastFirst() > 0 }

func (s *Scroller) top() int { return min(s.first, s.shape.lastFirst()) }

// Scroll moves by some rows. It suits [ui.Behaviour.Scroll].
func (s *Scroller) Scroll(rows int) { s.first = min(max(s.top()+rows, 0), s.shape.lastFirst()) }

// Handle reports whether it used an event.
func (s *Scroller) Handle(e ui.Event) bool {
	switch {
	case e.Kind == ui.Scrolled:
		s.Scroll(int(e.At.Y))
	case e.Kind == ui.KeyDown && e.Key == "PageDown":
		s.Scroll(s.shape.visible())
	case e.Kind == ui.KeyDown && e.Key == "PageUp":
		s.Scroll(-s.shape.visible())
	default:
		return false
	}
	return true
}

// Draw calls drawCell for each cell in view. If there are more, it takes room under them for its controls.
func (s *Scroller) Draw(c *ui.Canvas, grid Grid, drawCell func(i int, box ui.Rect)) {
	var controls ui.Rect
	if grid.Overflows() {
		controls = grid.Box.CutBottom(ui.TouchTarget)
		grid.Box.CutBottom(cellGap)
	}
	s.shape = grid
	start := s.top() * grid.Columns
	for i := start; i < min(grid.Cells, start+grid.visible()*grid.Columns); i++ {
		row := grid.Box.Row((i-start)/grid.Columns, grid.visible(), cellGap)
		drawCell(i, row.Column(i%grid.Columns, grid.Columns, cellGap))
	}
	if controls.H > 0 {
		c.ScrollBar(ui.Rect{X: grid.Box.Right() + 4, Y: grid.Box.Y, W: 3, H: grid.Box.H},
			s.top(), grid.visible(), grid.Rows())
		s.drawControls(c, controls)
	}
}

// drawControls draws arrows that turn a page. Between them, a run of many pages has a slider.
func (s *Scroller) drawControls(c *ui.Canvas, row ui.Rect) {
	const arrowWidth, fewPages = 64, 5
	grid := s.shape
	page := grid.visible()
	arrow := func(name msg.Message, direction int) ui.Button {
		return ui.Button{
			Name:     name,
			Icon:     ui.NextIcon,
			IconOnly: true,
			Angle:    float64(direction) * math.Pi / 2,
			Do:       func() { s.Scroll(direction * page) },
		}
	}
	c.Button(row.CutLeft(arrowWidth), arrow(msg.New("scroll.up", "Page up"), -1))
	down := row.CutRight(arrowWidth)
	from := s.top()*grid.Columns + 1
	to := min(grid.Cells, (s.top()+page)*grid.Columns)
	place := msg.Text("scroll.place", "{first} to {last} of {count}", from, to, grid.Cells)
	if grid.Rows() <= fewPages*page {
		c.Label(place, row, ui.Style{Size: 14, Color: ui.Quiet})
	} else {
		c.Slider(row.Inset(4, 0), ui.Slider{
			Name:  msg.New("scroll.slider", "Place in the list"),
			Value: place,
			Step:  (s.top() + page - 1) / page,
			Last:  (grid.lastFirst() + page - 1) / page,
			Color: ui.Quiet,
			Set:   func(step int) { s.first = step * page },
		})
	}
	c.Button(down, arrow(msg.New("scroll.down", "Page down"), 1))
}

// CellID returns the id of a control in the i-th cell. It goes by the place on the screen, so that the focus
// stays there as the cells move.
func (s *Scroller) CellID(i int) string { return "cell " + strconv.Itoa(i-s.top()*s.shape.Columns) }
