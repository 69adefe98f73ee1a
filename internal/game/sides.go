package game

import "pocketarcade/internal/ui"

// Sides is how the wide stage is shared while a game that has [Info.Scenery] is played.
type Sides struct {
	// Field is as tall as the stage, unless that would leave the panels too narrow.
	Field ui.Rect
	// Left and Right are the shell's panels. The view may use the foot of Left.
	Left, Right ui.Rect
	// LeftThumb and RightThumb are the bottom corners, which are for the view's touch controls.
	LeftThumb, RightThumb ui.Rect
}

// SidesOf lays out a wide area around a field of a logical size.
func SidesOf(area ui.Rect, field ui.Point) Sides {
	const narrowestPanel, widestPanel, widestThumb, thumbHeight = 100, 180, 220, 128
	area = area.Inset(ui.Gap, ui.Gap)
	s := Sides{Field: ui.PlacePlayfield(area.Inset(narrowestPanel+ui.Gap, 0), field).Box}
	sideWidth := s.Field.X - area.X - ui.Gap

	thumbs := area.CutBottom(thumbHeight)
	s.LeftThumb = thumbs.CutLeft(min(sideWidth, widestThumb))
	s.RightThumb = thumbs.CutRight(min(sideWidth, widestThumb))
	area.CutBottom(ui.Gap)
	area.CutTop(ui.BarHeight - 4) // for Back and Pause
	s.Left = area.CutLeft(sideWidth).Narrowed(widestPanel)
	s.Right = area.CutRight(sideWidth).Narrowed(widestPanel)
	return s
}

// Showing returns the mapping that puts a box of the view's own units on the field, for [ui.Canvas.InField].
func (s Sides) Showing(own ui.Rect) ui.Playfield {
	scale := s.Field.W / own.W
	return ui.Playfield{Box: s.Field.Shift(-own.X*scale, -own.Y*scale), Scale: scale}
}
