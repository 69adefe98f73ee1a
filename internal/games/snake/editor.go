package snake

import (
	"fmt"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	editorSlots = 5
	gridID      = "Level grid"
)

var brushes = []struct {
	name string
	cell rules.Cell
}{{"Wall", rules.Wall}, {"Gem", rules.Gem}, {"Erase", rules.Free}}

// editor is the screen on which a player paints levels. Each stroke is saved.
type editor struct {
	studio game.Studio
	slot   int
	draft  draft
	brush  int
	cursor sim.Point
	keyed  bool // since the last press of a pointer, so the cursor shows
	// stroke is what the pointer that is down paints, and 0 if none is.
	stroke rules.Cell
	bounds ui.Rect // of the grid, as last drawn
}

func newEditor(studio game.Studio) ui.Screen {
	e := &editor{studio: studio}
	slot, _ := sim.Number("slot", studio.Pref("editor-slot"), 0, editorSlots-1)
	e.open(slot)
	return e
}

func (e *editor) slotKey() string { return "level-" + strconv.Itoa(e.slot+1) }

func (e *editor) open(slot int) {
	e.slot = slot
	e.studio.SetPref("editor-slot", strconv.Itoa(slot))
	level, err := rules.ParseDraft(e.studio.Pref(e.slotKey()))
	if err != nil {
		level = blankLevel()
	}
	e.draft = draft{}
	e.draft.show(level)
	e.cursor = e.draft.confine(level.Entrance)
}

// change makes one step that can be undone.
func (e *editor) change(level *rules.Level) {
	e.draft.remember()
	e.show(level)
}

func (e *editor) show(level *rules.Level) {
	verdict := e.draft.verdict
	if e.draft.show(level); e.draft.verdict != verdict {
		e.studio.Announce(e.draft.verdict)
	}
	e.cursor = e.draft.confine(e.cursor)
	e.studio.SetPref(e.slotKey(), level.String())
}

func (e *editor) undo() {
	if level := e.draft.recall(); level != nil {
		e.show(level)
	} else {
		e.studio.Sound(sound.Refusal)
	}
}

// dab begins a stroke at the cursor. A brush takes off its own paint.
func (e *editor) dab() (paint rules.Cell) {
	if paint = brushes[e.brush].cell; e.draft.level.At(e.cursor) == paint {
		paint = rules.Free
	}
	e.change(e.draft.level.With(e.cursor, paint))
	return paint
}

func (e *editor) cellAt(at ui.Point) sim.Point {
	g := e.draft.maze.fit(e.bounds)
	at = at.Sub(g.origin).Times(1/g.cell).Shift(0.5, 0.5)
	return e.draft.confine(sim.Point{X: int(at.X), Y: int(at.Y)})
}

// drag paints every cell on the way, however fast the pointer went.
func (e *editor) drag(to sim.Point) {
	level := e.draft.level
	for e.cursor != to {
		if gap := to.Sub(e.cursor); gap.X*gap.X > gap.Y*gap.Y {
			e.cursor.X += max(-1, min(gap.X, 1))
		} else {
			e.cursor.Y += max(-1, min(gap.Y, 1))
		}
		level = level.With(e.cursor, e.stroke)
	}
	if level != e.draft.level {
		e.studio.Sound(sound.Tick)
		e.show(level)
	}
}

func (e *editor) Handle(event ui.Event) bool {
	switch {
	case event.Kind == ui.PointerDown && e.bounds.Contains(event.At):
		e.cursor, e.keyed = e.cellAt(event.At), false
		e.stroke = e.dab()
		e.studio.Sound(sound.Tick)
	case event.Kind == ui.PointerMove && e.stroke != 0:
		e.drag(e.cellAt(event.At))
	case event.Kind == ui.PointerUp, event.Kind == ui.PointerCancel, event.Kind == ui.FocusLost:
		e.stroke = 0
	case event.Pressed(ui.Erase):
		e.undo()
	case event.Kind == ui.KeyDown && event.Action.IsDirection() && e.studio.Focused() == gridID:
		e.keyed = true
		offset, from := event.Action.Offset(), e.cursor
		if e.cursor = e.draft.confine(from.Add(sim.Point{X: int(offset.X), Y: int(offset.Y)})); e.cursor == from {
			return false // past the edge, the focus moves on
		}
		e.studio.Sound(sound.Tick)
		e.studio.Announce(e.describeCursor())
	default:
		return false
	}
	return true
}

func (*editor) Update(ui.Time) {}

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
	if level, err := readLevel(files[0], rules.ParseDraft); err != nil {
		e.studio.Tell("Cannot use that file", files[0].Name+": "+err.Error())
	} else {
		e.change(level)
	}
}

func (e *editor) Draw(c *ui.Canvas) {
	rest := e.studio.TitleBar(c, "Level editor").Inset(ui.Gap, 0)
	slot := fmt.Sprintf("%d/%d", e.slot+1, editorSlots)
	c.Button(ui.CornerBox, ui.Button{
		Name: "Next level", Value: slot, Do: func() { e.open((e.slot + 1) % editorSlots) },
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
		{Name: "Test", Color: ui.Green, Do: e.whenClear(e.studio.Try)},
		{Name: "Share", Do: e.whenClear(e.studio.Share)},
		{Name: "Save file", Do: e.whenClear(func(own game.Content) { e.studio.SaveFile("snake-"+e.slotKey()+".txt", []byte(own.Data+"\n")) })},
		{Name: "Open", Files: e.load, Do: func() { e.studio.Tell("Open a level", "Drop its text file on this window.") }},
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
	c.Choices(row, "Brush", names, e.brush, ui.Green, func(i int) { e.brush = i })
	c.Button(undo, ui.Button{Name: "Undo", Icon: ui.UndoIcon, IconOnly: true, Do: e.undo})
	c.Button(wipe, ui.Button{Name: "Clear", Icon: ui.CloseIcon, IconOnly: true, Do: func() { e.change(blankLevel()) }})
}
