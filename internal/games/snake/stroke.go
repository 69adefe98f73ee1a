package snake

import (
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

// point handles a pointer's event.
func (e *editor) point(event ui.Event) {
	isPainting := e.stroke != nil && e.stroke.pointer == event.Pointer
	switch {
	case event.Kind == ui.PointerDown && (e.stroke == nil || isPainting):
		e.beginStroke(event)
	case !isPainting:
	case event.Kind == ui.PointerMove:
		e.drag(e.cellAt(event.At))
	default:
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
	e.keyed = false
	paint := e.dab()
	e.stroke = &stroke{pointer: down.Pointer, paint: paint, at: cell}
	e.studio.Sound(sound.Tick)
}

// drag paints every cell on the way, however fast the pointer went.
func (e *editor) drag(to sim.Point) {
	s, level := e.stroke, e.draft.level
	for s.at != to {
		gap := to.Sub(s.at)
		if gap.X*gap.X > gap.Y*gap.Y {
			s.at.X += max(-1, min(gap.X, 1))
		} else {
			s.at.Y += max(-1, min(gap.Y, 1))
		}
		if e.draft.canPaint(s.at) {
			e.cursor = s.at
			level = level.With(s.at, s.paint)
		}
	}
	if level != e.draft.level {
		e.studio.Sound(sound.Tick)
		e.keep(level)
	}
}
