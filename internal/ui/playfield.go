package ui

// Playfield says where a game's field goes. The field keeps its logical size on every
// stage, so the rules never learn how wide the screen is.
type Playfield struct {
	// Box is the field on the stage.
	Box Rect
	// Scale is the stage units to one of the field's own.
	Scale float64
}

// PlacePlayfield centres a field of a logical size in an area, as large as it fits.
func PlacePlayfield(area Rect, size Point) Playfield {
	scale := min(area.W/size.X, area.H/size.Y)
	return Playfield{Box: Around(area.Center(), size.X*scale, size.Y*scale), Scale: scale}
}

// ToStage converts a position in the field's own units to stage units.
func (p Playfield) ToStage(at Point) Point { return at.Times(p.Scale).Shift(p.Box.X, p.Box.Y) }

// ToField converts a position on the stage, such as a pointer's, to the field's own units.
func (p Playfield) ToField(at Point) Point { return at.Shift(-p.Box.X, -p.Box.Y).Times(1 / p.Scale) }
