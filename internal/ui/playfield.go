package ui

// MinPanelWidth is the least width, in units, at which a side panel is worth showing.
const MinPanelWidth = 120

// Playfield says where a game's field and its side panels go. The field keeps its
// logical size on every stage, so the rules never learn how wide the screen is.
type Playfield struct {
	// Box is the field on the stage.
	Box Rect
	// Scale is the stage units to one of the field's own.
	Scale float64
	// Left and Right are the panels. Both are zero if there is no room for them.
	Left, Right Rect
}

// PlacePlayfield centres a field of a logical size in an area, as large as it fits, and
// gives the room on either side of it to the panels.
func PlacePlayfield(area Rect, size Point) Playfield {
	scale := min(area.W/size.X, area.H/size.Y)
	field := Playfield{Box: Around(area.Center(), size.X*scale, size.Y*scale), Scale: scale}
	panelWidth := (area.W-field.Box.W)/2 - Margin
	if panelWidth >= MinPanelWidth {
		field.Left = area.CutLeft(panelWidth)
		field.Right = area.CutRight(panelWidth)
	}
	return field
}

// HasPanels reports whether there is room for the side panels.
func (p Playfield) HasPanels() bool { return p.Left.W > 0 }

// ToStage converts a position in the field's own units to stage units.
func (p Playfield) ToStage(at Point) Point { return at.Times(p.Scale).Shift(p.Box.X, p.Box.Y) }

// ToField converts a position on the stage, such as a pointer's, to the field's own units.
func (p Playfield) ToField(at Point) Point { return at.Shift(-p.Box.X, -p.Box.Y).Times(1 / p.Scale) }
