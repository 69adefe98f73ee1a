package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	editorSlots = 5
	slotPref    = "editor-slot"
)

var gridName = msg.New("snake.editor.grid", "Level grid")

// editor is the screen on which a player paints levels. It saves a level only when that level is edited,
// so an editor that is left open cannot overwrite what another window has painted.
type editor struct {
	studio game.Studio
	drafts [editorSlots]draft
	slot   int
	draft  *draft // the draft in that slot
	brush  int    // an index into brushes
	// kinds says which of its paints each brush is on.
	kinds  [len(brushes)]int
	cursor sim.Point
	// usingKeys is true if an arrow key was used after the last stroke began. The cursor shows only then.
	usingKeys bool
	stroke    *stroke // nil unless a pointer is painting
	bounds    ui.Rect // where the grid was last drawn
}

func newEditor(studio game.Studio) ui.Screen {
	e := &editor{studio: studio}
	slot, _ := sim.Number("slot", studio.Pref(slotPref), 0, editorSlots-1)
	e.open(slot)
	return e
}

// show displays a level, and tells a screen reader if the verdict has changed.
func (e *editor) show(level *rules.Level) {
	oldVerdict := e.draft.verdict
	e.draft.setLevel(level)
	if e.draft.verdict.ID() != oldVerdict.ID() {
		e.studio.Announce(e.draft.verdict.String())
	}
	e.cursor = e.draft.confine(e.cursor)
}

// change makes one step that can be undone.
func (e *editor) change(level *rules.Level) {
	e.stroke = nil
	e.draft.pushHistory()
	e.save(level)
}

// replace puts another level in the slot. It asks first, unless nothing would be lost.
func (e *editor) replace(level *rules.Level, title, yes string) {
	e.reloadIfChanged()
	e.stroke = nil
	current := e.draft.level.String()
	if current == blankLevel().String() || current == level.String() {
		e.change(level)
		return
	}
	warning := msg.Text("snake.editor.replace.warning", "Its walls and gems will go. Undo brings them back.")
	e.studio.Ask(title, warning, yes, func() {
		e.reloadIfChanged()
		replaced := e.draft.level.String()
		e.change(level)
		e.studio.SetPref(e.replacedKey(), replaced)
	})
}

func (e *editor) clearLevel() {
	title := msg.Text("snake.editor.clear.title", "Clear this level?")
	yes := msg.Text("snake.editor.clear.yes", "Clear it")
	e.replace(blankLevel(), title, yes)
}

func (e *editor) undo() {
	e.reloadIfChanged()
	e.stroke = nil
	level := e.draft.popHistory()
	if level == nil {
		e.studio.Sound(sound.Refusal)
		return
	}
	e.save(level)
}

// paintAtCursor paints the cell at the cursor, and returns what the cell has become.
// A cell that already has the brush's paint becomes free.
func (e *editor) paintAtCursor() rules.Cell {
	e.reloadIfChanged()
	paint := e.paintOf(e.brush)
	if e.draft.level.At(e.cursor) == paint {
		paint = rules.Free
	}
	e.change(e.draft.level.With(e.cursor, paint))
	return paint
}

func (e *editor) Handle(event ui.Event) bool {
	e.reloadIfChanged()
	switch event.Kind {
	case ui.PointerDown, ui.PointerMove, ui.PointerUp, ui.PointerCancel:
		e.handlePointer(event)
		return true
	case ui.FocusLost:
		e.stroke = nil
		return true
	case ui.KeyDown:
		return e.handleKey(event.Action)
	default:
		return false
	}
}

// handleKey undoes, or moves the cursor. It reports whether it used the key.
func (e *editor) handleKey(action ui.Action) bool {
	if action == ui.Erase {
		e.undo()
		return true
	}
	if !action.IsDirection() || e.studio.Focused() != gridName.ID() {
		return false
	}
	e.usingKeys = true
	offset := action.Offset()
	next := e.cursor.Add(sim.Point{X: int(offset.X), Y: int(offset.Y)})
	if !e.draft.canPaint(next) {
		return false // Past the edge, the focus moves on.
	}
	e.cursor = next
	e.studio.Sound(sound.Tick)
	e.studio.Announce(e.describeCursor())
	return true
}

func (e *editor) Update(ui.Time) { e.reloadIfChanged() }

// describeCursor tells a screen reader where the cursor is, and what is there.
func (e *editor) describeCursor() string {
	row, column := e.cursor.Y, e.cursor.X
	cell := e.draft.level.At(e.cursor)
	if cell.IsPiece() {
		return msg.Text(
			"snake.editor.cursor.piece",
			"Row {row}, column {column}: {piece}",
			row,
			column,
			nameOfPiece(cell),
		)
	}
	switch cell {
	case rules.Wall:
		return msg.Text("snake.editor.cursor.wall", "Row {row}, column {column}: wall", row, column)
	case rules.Gem:
		return msg.Text("snake.editor.cursor.gem", "Row {row}, column {column}: gem", row, column)
	default:
		return msg.Text("snake.editor.cursor.free", "Row {row}, column {column}: free", row, column)
	}
}
