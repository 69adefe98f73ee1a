package snake

import (
	"fmt"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

func (e *editor) Draw(c *ui.Canvas) {
	rest := e.studio.TitleBar(c, msg.Text("snake.editor.title", "Level editor")).Inset(ui.Gap, 0)
	rest.CutBottom(ui.Gap)
	e.drawSlotButton(c)
	if c.IsWide() {
		e.drawWide(c, rest)
	} else {
		e.drawUpright(c, rest)
	}
}

func (e *editor) drawUpright(c *ui.Canvas, rest ui.Rect) {
	tallness := ui.Span(rest.H, 420, 620) // The rows grow a little on a tall screen.
	actions := rest.CutBottom(ui.Lerp(48, 62, tallness))
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, 470))
	tools := rest.CutTop(2 * ui.Lerp(ui.TouchTarget, 58, tallness))
	verdict := rest.CutBottom(ui.Lerp(26, 40, tallness))
	rest.CutTop(4)

	const columns = len(brushes)/2 + 1
	history := tools.Column(columns-1, columns, 0)
	e.drawBrushes(c, func(i int) ui.Rect { return tools.Row(i/(columns-1), 2, 0).Column(i%(columns-1), columns, 0) })
	e.drawUndoAndClear(c, history.Row(0, 2, 0), history.Row(1, 2, 0))
	e.drawGrid(c, rest)
	e.draft.drawVerdict(c, verdict)
	e.drawActions(c, func(i, n int) ui.Rect { return actions.Column(i, n, 6) })
}

// drawWide puts the tools to the left of the grid, and what can be done with the level to its right.
func (e *editor) drawWide(c *ui.Canvas, rest ui.Rect) {
	const gridWidth, widestSide = 376, 190
	rest = rest.Narrowed(gridWidth + 2*(widestSide+ui.Gap))
	sideWidth := (rest.W-gridWidth)/2 - ui.Gap
	verdict := rest.CutBottom(28).Readable()
	tools := rest.CutLeft(sideWidth)
	actions := rest.CutRight(sideWidth)

	const rows = len(brushes)/2 + 1
	history := tools.Row(rows-1, rows, 4)
	e.drawBrushes(c, func(i int) ui.Rect { return tools.Row(i/2, rows, 4).Column(i%2, 2, 0) })
	e.drawUndoAndClear(c, history.Column(0, 2, 0), history.Column(1, 2, 0))
	e.drawGrid(c, rest.Inset(ui.Gap, 0))
	e.draft.drawVerdict(c, verdict)
	e.drawActions(c, func(i, n int) ui.Rect { return actions.Row(i, n, ui.Gap) })
}

func (e *editor) drawSlotButton(c *ui.Canvas) {
	slot := fmt.Sprintf("%d/%d", e.slot+1, editorSlots)
	c.Button(c.CornerBox(), ui.Button{
		Name:  msg.New("snake.editor.next-level", "Next level"),
		Value: slot,
		Do:    e.openNext,
		Face:  func(face ui.Rect) { c.Text(slot, face, ui.Style{Size: 15, Color: ui.Light}) },
	})
}

func (e *editor) drawBrushes(c *ui.Canvas, place func(i int) ui.Rect) {
	for i, brush := range brushes {
		c.Choice(place(i), ui.Choice{
			Group: msg.New("snake.editor.brush", "Brush"),
			Name:  brush.name,
			On:    i == e.brush,
			Color: ui.Green,
			Face:  func(face ui.Rect) { e.drawBrush(c, face, i) },
			Do:    func() { e.chooseBrush(i) },
		})
	}
}

func (e *editor) drawUndoAndClear(c *ui.Canvas, undoBox, clearBox ui.Rect) {
	c.Button(undoBox, ui.Button{
		Name:     msg.New("snake.editor.undo", "Undo"),
		Icon:     ui.UndoIcon,
		IconOnly: true,
		Do:       e.undo,
	})
	c.Button(clearBox, ui.Button{
		Name:     msg.New("snake.editor.clear", "Clear"),
		Icon:     ui.BinIcon,
		IconOnly: true,
		Do:       e.clearLevel,
	})
}

func (e *editor) drawGrid(c *ui.Canvas, box ui.Rect) {
	e.bounds = box
	control := ui.Control{
		ID:    gridName.ID(),
		Role:  ui.ButtonRole,
		Name:  gridName.String(),
		Value: e.describeCursor(),
		Box:   box,
	}
	feel := c.Control(control, ui.Behaviour{Surface: true, Default: true, Do: func() { e.paintAtCursor() }})
	g := e.draft.draw(c, box)
	hasKeyboard := e.studio.Focused() == control.ID
	if feel.Focused || hasKeyboard && e.usingKeys {
		c.Outline(ui.Around(g.at(e.cursor), g.cell+4, g.cell+4), 5, 2, ui.Light)
	}
}

func (e *editor) drawActions(c *ui.Canvas, place func(i, n int) ui.Rect) {
	buttons := []ui.Button{
		{Name: msg.New("snake.editor.test", "Test"), Color: ui.Green, Do: e.ifClearable(e.studio.Try)},
		{Name: msg.New("snake.editor.share", "Share"), Do: e.ifClearable(e.studio.Share)},
		{Name: msg.New("snake.editor.save-file", "Save file"), Do: e.ifClearable(e.saveFile)},
		{Name: msg.New("snake.editor.open", "Open"), Files: e.openFile, Do: e.explainOpening},
	}
	for i, button := range buttons {
		button.Size = 15
		c.Button(place(i, len(buttons)), button)
	}
}
