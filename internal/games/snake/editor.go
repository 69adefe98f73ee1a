package snake

import (
	"fmt"
	"strconv"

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
	gridID      = "Level grid"
)

var brushes = []struct {
	name string
	cell rules.Cell
}{{"Wall", rules.Wall}, {"Gem", rules.Gem}, {"Erase", rules.Free}}

// editor is the screen on which a player paints levels. Each edit is saved, and nothing else is, so an editor that
// is left open cannot overwrite what another window has painted.
type editor struct {
	studio game.Studio
	drafts [editorSlots]draft
	slot   int
	draft  *draft // of that slot
	brush  int
	cursor sim.Point
	keyed  bool    // since the last press of a pointer, so the cursor shows
	stroke *stroke // nil unless a pointer is painting
	bounds ui.Rect // of the grid, as last drawn
}

func newEditor(studio game.Studio) ui.Screen {
	e := &editor{studio: studio}
	slot, _ := sim.Number("slot", studio.Pref(slotPref), 0, editorSlots-1)
	e.open(slot)
	return e
}

func (e *editor) slotKey() string { return "level-" + strconv.Itoa(e.slot+1) }

// replacedKey is the pref that holds the level which Clear or Open has replaced, until the slot's next edit.
func (e *editor) replacedKey() string { return e.slotKey() + "-replaced" }

func (e *editor) open(slot int) {
	e.slot = slot
	e.draft = &e.drafts[slot]
	e.stroke = nil
	if e.draft.level == nil {
		e.rememberReplaced()
		e.draft.show(e.readStored())
	}
	e.takeUpStored()
	e.cursor = e.draft.confine(e.draft.level.Entrance)
}

// rememberReplaced lets Undo bring back a level that was replaced on an earlier visit.
func (e *editor) rememberReplaced() {
	level, err := rules.ParseDraft(e.studio.Pref(e.replacedKey()))
	if err != nil {
		return
	}
	e.draft.show(level)
	e.draft.remember()
}

func (e *editor) openNext() {
	e.open((e.slot + 1) % editorSlots)
	e.studio.SetPref(slotPref, strconv.Itoa(e.slot))
}

// readStored returns the slot's stored level, or a blank one if it has none.
func (e *editor) readStored() *rules.Level {
	e.draft.stored = e.studio.Pref(e.slotKey())
	level, err := rules.ParseDraft(e.draft.stored)
	if err != nil {
		return blankLevel()
	}
	return level
}

// takeUpStored shows the stored level if another window has changed it. Undo brings back the one that was shown.
// Every edit begins with it, since the change may have come since the last frame.
func (e *editor) takeUpStored() {
	if e.studio.Pref(e.slotKey()) == e.draft.stored {
		return
	}
	e.stroke = nil
	e.draft.remember()
	e.show(e.readStored())
}

func (e *editor) show(level *rules.Level) {
	verdict := e.draft.verdict
	e.draft.show(level)
	if e.draft.verdict != verdict {
		e.studio.Announce(e.draft.verdict)
	}
	e.cursor = e.draft.confine(e.cursor)
}

// keep shows and saves a level that the player has made.
func (e *editor) keep(level *rules.Level) {
	e.show(level)
	e.draft.stored = level.String()
	e.studio.SetPref(e.slotKey(), e.draft.stored)
	if e.studio.Pref(e.replacedKey()) != "" {
		e.studio.SetPref(e.replacedKey(), "")
	}
}

// change makes one step that can be undone.
func (e *editor) change(level *rules.Level) {
	e.stroke = nil
	e.draft.remember()
	e.keep(level)
}

// replace puts another level in the slot. It asks first, unless nothing would be lost.
func (e *editor) replace(level *rules.Level, title, yes string) {
	e.takeUpStored()
	e.stroke = nil
	current := e.draft.level.String()
	if current == blankLevel().String() || current == level.String() {
		e.change(level)
		return
	}
	e.studio.Ask(title, "Its walls and gems will go. Undo brings them back.", yes, func() {
		e.takeUpStored()
		replaced := e.draft.level.String()
		e.change(level)
		e.studio.SetPref(e.replacedKey(), replaced)
	})
}

func (e *editor) wipe() { e.replace(blankLevel(), "Clear this level?", "Clear it") }

func (e *editor) undo() {
	e.takeUpStored()
	e.stroke = nil
	level := e.draft.recall()
	if level == nil {
		e.studio.Sound(sound.Refusal)
		return
	}
	e.keep(level)
}

// dab paints the cell at the cursor, and returns what with. A brush takes off its own paint.
func (e *editor) dab() rules.Cell {
	e.takeUpStored()
	paint := brushes[e.brush].cell
	if e.draft.level.At(e.cursor) == paint {
		paint = rules.Free
	}
	e.change(e.draft.level.With(e.cursor, paint))
	return paint
}

func (e *editor) Handle(event ui.Event) bool {
	e.takeUpStored()
	switch event.Kind {
	case ui.PointerDown, ui.PointerMove, ui.PointerUp, ui.PointerCancel:
		e.point(event)
		return true
	case ui.FocusLost:
		e.stroke = nil
		return true
	case ui.KeyDown:
		return e.press(event.Action)
	default:
		return false
	}
}

// press handles a key, and reports whether it had a use for it.
func (e *editor) press(action ui.Action) bool {
	if action == ui.Erase {
		e.undo()
		return true
	}
	if !action.IsDirection() || e.studio.Focused() != gridID {
		return false
	}
	e.keyed = true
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

func (e *editor) Update(ui.Time) { e.takeUpStored() }

func (e *editor) describeCursor() string {
	kind := map[rules.Cell]string{rules.Wall: "wall", rules.Gem: "gem", rules.Free: "free"}[e.draft.level.At(e.cursor)]
	return fmt.Sprintf("Row %d, column %d: %s", e.cursor.Y, e.cursor.X, kind)
}

// whenClear refuses a level that cannot be cleared.
func (e *editor) whenClear(use func(game.Content)) func() {
	return func() {
		if e.draft.way == nil {
			e.studio.Tell("No way out", "Erase some wall first, so that the snake can reach the exit.")
			return
		}
		use(game.Content{Data: e.draft.level.String()})
	}
}

func (e *editor) load(files []ui.File) {
	level, err := readLevel(files[0], rules.ParseDraft)
	if err != nil {
		e.studio.Tell("Cannot use that file", files[0].Name+": "+err.Error())
		return
	}
	e.replace(level, "Replace this level?", "Replace it")
}

func (e *editor) Draw(c *ui.Canvas) {
	rest := e.studio.TitleBar(c, "Level editor").Inset(ui.Gap, 0)
	slot := fmt.Sprintf("%d/%d", e.slot+1, editorSlots)
	c.Button(ui.CornerBox, ui.Button{
		Name: msg.Verbatim("Next level"), Value: slot, Do: e.openNext,
		Face: func(face ui.Rect) { c.Text(slot, face, ui.Style{Size: 15, Color: ui.Light}) },
	})
	rest.CutBottom(ui.Gap)
	tall := ui.Span(rest.H, 420, 620)
	actions := rest.CutBottom(ui.Lerp(48, 62, tall))
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, 440))
	e.drawTools(c, rest.CutTop(ui.Lerp(ui.TouchTarget, 54, tall)))
	verdict := rest.CutBottom(ui.Lerp(26, 40, tall))
	rest.CutTop(4)

	e.bounds = rest
	feel := c.Control(
		ui.Control{Role: ui.ButtonRole, Name: gridID, Value: e.describeCursor(), Box: rest},
		ui.Behaviour{Surface: true, Default: true, Do: func() { e.dab() }},
	)
	g := e.draft.draw(c, rest)
	if e.keyed && e.studio.Focused() == gridID || feel.Focused {
		c.Outline(ui.Around(g.at(e.cursor), g.cell+4, g.cell+4), 5, 2, ui.Light)
	}
	e.draft.drawVerdict(c, verdict)

	for i, button := range []ui.Button{
		{Name: msg.Verbatim("Test"), Color: ui.Green, Do: e.whenClear(e.studio.Try)},
		{Name: msg.Verbatim("Share"), Do: e.whenClear(e.studio.Share)},
		{Name: msg.Verbatim("Save file"), Do: e.whenClear(func(own game.Content) { e.studio.SaveFile("snake-"+e.slotKey()+".txt", []byte(own.Data+"\n")) })},
		{Name: msg.Verbatim("Open"), Files: e.load, Do: func() { e.studio.Tell("Open a level", "Drop its text file on this window.") }},
	} {
		button.Size = 15
		c.Button(actions.Column(i, 4, 6), button)
	}
}

func (e *editor) drawTools(c *ui.Canvas, row ui.Rect) {
	names := make([]string, len(brushes))
	for i, brush := range brushes {
		names[i] = brush.name
	}
	wipe, undo := row.CutRight(ui.TouchTarget+4), row.CutRight(ui.TouchTarget+4)
	c.Choices(row, msg.Verbatim("Brush"), msg.Verbatims(names), e.brush, ui.Green, func(i int) { e.brush = i })
	c.Button(undo, ui.Button{Name: msg.Verbatim("Undo"), Icon: ui.UndoIcon, IconOnly: true, Do: e.undo})
	c.Button(wipe, ui.Button{Name: msg.Verbatim("Clear"), Icon: ui.BinIcon, IconOnly: true, Do: e.wipe})
}
