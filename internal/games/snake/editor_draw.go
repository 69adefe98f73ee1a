package snake

import (
	"fmt"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

func (e *editor) Draw(c *ui.Canvas) {
	rest := e.studio.TitleBar(c, msg.Text("snake.editor.title", "Level editor")).Inset(ui.Gap, 0)
	rest.CutBottom(ui.Gap)
	tallness := ui.Span(rest.H, 420, 620) // The rows grow a little on a tall screen.
	actions := rest.CutBottom(ui.Lerp(48, 62, tallness))
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, 440))
	tools := rest.CutTop(ui.Lerp(ui.TouchTarget, 54, tallness))
	verdict := rest.CutBottom(ui.Lerp(26, 40, tallness))
	rest.CutTop(4)

	e.drawSlotButton(c)
	e.drawTools(c, tools)
	e.drawGrid(c, rest)
	e.draft.drawVerdict(c, verdict)
	e.drawActions(c, actions)
}

func (e *editor) drawSlotButton(c *ui.Canvas) {
	slot := fmt.Sprintf("%d/%d", e.slot+1, editorSlots)
	c.Button(ui.CornerBox, ui.Button{
		Name:  msg.New("snake.editor.next-level", "Next level"),
		Value: slot,
		Do:    e.openNext,
		Face:  func(face ui.Rect) { c.Text(slot, face, ui.Style{Size: 15, Color: ui.Light}) },
	})
}

func (e *editor) drawTools(c *ui.Canvas, row ui.Rect) {
	clearBox := row.CutRight(ui.TouchTarget + 4)
	undoBox := row.CutRight(ui.TouchTarget + 4)
	names := make([]msg.Message, len(brushes))
	for i, brush := range brushes {
		names[i] = brush.name
	}
	c.Choices(row, msg.New("snake.editor.brush", "Brush"), names, e.brush, ui.Green, func(i int) { e.brush = i })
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

func (e *editor) drawActions(c *ui.Canvas, row ui.Rect) {
	buttons := []ui.Button{
		{Name: msg.New("snake.editor.test", "Test"), Color: ui.Green, Do: e.ifClearable(e.studio.Try)},
		{Name: msg.New("snake.editor.share", "Share"), Do: e.ifClearable(e.studio.Share)},
		{Name: msg.New("snake.editor.save-file", "Save file"), Do: e.ifClearable(e.saveFile)},
		{Name: msg.New("snake.editor.open", "Open"), Files: e.openFile, Do: e.explainOpening},
	}
	for i, button := range buttons {
		button.Size = 15
		c.Button(row.Column(i, len(buttons), 6), button)
	}
}
