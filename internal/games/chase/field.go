package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Every arena is drawn at this size, in the units of the upright stage.
const fieldWidth, fieldHeight = 304, 418

var fieldSize = ui.Pt(fieldWidth, fieldHeight)

// field says where the arena is on the upright stage. It lies just under the top bar.
type field struct {
	box   ui.Rect
	arena rules.Sprite
	unit  float64 // the size of one of the rules' units on the stage
}

func fieldOf(arena rules.Sprite) field {
	return field{
		box:   ui.Rect{X: (ui.Width - fieldWidth) / 2, Y: ui.BarHeight + 3, W: fieldWidth, H: fieldHeight},
		arena: arena,
		unit:  fieldWidth / float64(arena.W),
	}
}

// placeIn maps those units to an area, which changes them only on the wide stage.
func (f field) placeIn(area ui.Rect) ui.Playfield {
	if area.IsWide() {
		return game.SidesOf(area, fieldSize).Showing(f.box)
	}
	return ui.Playfield{Scale: 1}
}

// side returns the side of a character on the stage.
func (f field) side() float64 { return rules.Size * f.unit }

// scale returns the scale at which a character's art fills that side.
func (f field) scale() float64 { return f.side() / artSize }

// centre returns the middle of a character whose corner is at a place.
func (f field) centre(corner sim.Point) ui.Point { return f.middleOf(game.PointOf(corner)) }

// glide returns the middle of a body, a fraction of the way through its last step.
func (f field) glide(b *rules.Body, fraction float64) ui.Point {
	corner := game.PointOf(b.Was).Towards(game.PointOf(b.At), fraction)
	return f.middleOf(corner.Times(1.0 / rules.Fine))
}

// middleOf is centre for a corner that need not be on a whole unit.
func (f field) middleOf(corner ui.Point) ui.Point {
	return corner.Times(f.unit).Shift(f.box.X+f.side()/2, f.box.Y+f.side()/2)
}
