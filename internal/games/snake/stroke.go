package snake

import (
	"cmp"
	"math"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// stroke is the one pointer that is painting. Any other is ignored until it is lifted.
type stroke struct {
	pointer int
	paint   rules.Cell
	// at is the cell that the pointer is over, which may be outside the level.
	at sim.Point
}

// handlePointer begins, continues or ends a stroke.
func (e *editor) handlePointer(event ui.Event) {
	isPainting := e.stroke != nil && e.stroke.pointer == event.Pointer
	if event.Kind == ui.PointerDown && (e.stroke == nil || isPainting) {
		e.beginStroke(event)
		return
	}
	if !isPainting {
		return
	}
	if event.Kind == ui.PointerMove {
		e.drag(e.cellAt(event.At))
	} else {
		e.stroke = nil
	}
}

func (e *editor) cellAt(at ui.Point) sim.Point {
	g := e.draft.maze.fit(e.bounds)
	at = at.Sub(g.origin).Times(1 / g.cell)
	return sim.Point{X: int(math.Round(at.X)), Y: int(math.Round(at.Y))}
}

func (e *editor) beginStroke(down ui.Event) {
	e.stroke = nil
	cell := e.cellAt(down.At)
	if !e.draft.canPaint(cell) {
		if e.bounds.Contains(down.At) {
			e.studio.Sound(sound.Refusal)
		}
		return
	}
	e.cursor = cell
	e.usingKeys = false
	paint := e.paintAtCursor()
	e.stroke = &stroke{pointer: down.Pointer, paint: paint, at: cell}
	e.studio.Sound(sound.Tick)
}

// drag paints every cell on the way, however fast the pointer went.
func (e *editor) drag(to sim.Point) {
	s := e.stroke
	if isPlacedSingly(s.paint) {
		return
	}
	level := e.draft.level
	for s.at != to {
		s.at = stepTowards(s.at, to)
		if e.draft.canPaint(s.at) {
			e.cursor = s.at
			level = level.With(s.at, s.paint)
		}
	}
	if level != e.draft.level {
		e.studio.Sound(sound.Tick)
		e.save(level)
	}
}

// stepTowards moves one cell nearer to a goal, along the axis on which the goal is further away.
func stepTowards(from, goal sim.Point) sim.Point {
	gap := goal.Sub(from)
	if gap.X*gap.X > gap.Y*gap.Y {
		from.X += cmp.Compare(goal.X, from.X)
	} else {
		from.Y += cmp.Compare(goal.Y, from.Y)
	}
	return from
}
