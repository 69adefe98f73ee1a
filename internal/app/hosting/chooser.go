package hosting

import (
	"slices"
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// chooser offers the values of one thing that a host may set.
type chooser struct {
	ui.Passive
	env          shell.Env
	title, about msg.Message
	choices      []choice
	scroller     shell.Scroller
	// isLong gives each choice twice the width.
	isLong bool
	// button, if it has a name, goes under the choices.
	button ui.Button
}

// choice is one value in a chooser.
type choice struct {
	name   msg.Message
	isOn   func() bool
	choose func()
}

func (c choice) isChosen() bool { return c.isOn() }

func (k *chooser) Handle(e ui.Event) bool { return k.scroller.Handle(e) }

func (k *chooser) Draw(c *ui.Canvas) {
	const shortestRow, tallestRow = 54, 76
	rest := titleBar(c, k.env, k.title).Narrowed(720)
	var foot ui.Rect
	if !k.button.Name.IsZero() {
		foot = rest.CutBottom(52).Readable()
		rest.CutBottom(ui.Gap)
	}
	if !k.about.IsZero() {
		c.Paragraph(k.about.String(), rest.CutTop(48), ui.Style{Size: 17, Color: ui.Quiet})
	}
	grid := shell.Grid{Box: rest, Cells: len(k.choices), Columns: 2, RowHeight: shortestRow}
	if c.IsWide() {
		grid.Columns = 4
	}
	if k.isLong {
		grid.Columns /= 2
	}
	grid.Columns = min(grid.Columns, grid.Cells)
	grid.Box.H = min(rest.H, float64(grid.Rows())*tallestRow)
	k.scroller.Draw(c, filled(grid), func(i int, box ui.Rect) { k.drawChoice(c, box, i) })
	if foot.H > 0 {
		c.Button(foot, k.button)
	}
}

func (k *chooser) drawChoice(c *ui.Canvas, box ui.Rect, i int) {
	offer := k.choices[i]
	name := offer.name.String()
	control := ui.Control{
		ID:    "choice " + strconv.Itoa(i),
		Role:  ui.ChoiceRole,
		Name:  name,
		Value: k.title.String(),
		Box:   box,
		On:    offer.isOn(),
	}
	isDefault := i == max(0, slices.IndexFunc(k.choices, choice.isChosen))
	feel := c.Control(control, ui.Behaviour{Do: offer.choose, Default: isDefault, Scroll: k.scroller.Scroll})
	color := ui.Panel
	if control.On {
		color = accent
	}
	tile := box.Inset(2+feel.Pressed, 2+feel.Pressed)
	c.Box(tile, ui.Corner, feel.Tint(color))
	drawWords(c, name, box.Inset(ui.Gap, 0), ui.Style{Size: 18, Color: color.Ink()})
	c.FocusRing(tile.Inset(1, 1), ui.Corner, feel)
}
