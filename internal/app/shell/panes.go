package shell

import "pocketarcade/internal/ui"

const (
	// WidestPanes is the most that two panes take of a wide stage.
	WidestPanes = 960
	paneGap     = 16
	// phoneColumn is the width of a screen's content on the upright stage.
	phoneColumn = ui.Width - 2*ui.Margin
)

// CutPicture cuts a large pane from the left of a wide screen's room. It leaves a column
// that is at least as wide as a phone's, so that whatever fits there fits here.
func CutPicture(room *ui.Rect) ui.Rect {
	*room = room.Narrowed(WidestPanes)
	column := min(max(room.W*0.43, phoneColumn), ui.ReadableWidth)
	picture := room.CutLeft(room.W - column - paneGap)
	room.CutLeft(paneGap)
	return picture
}

// Halves shares a wide screen's room between two equal panes.
func Halves(room ui.Rect) (left, right ui.Rect) {
	room = room.Narrowed(WidestPanes)
	return room.Column(0, 2, ui.Margin), room.Column(1, 2, ui.Margin)
}

// DrawEmblem draws a sprite that is some units across, as large as suits a box, on a glow.
func DrawEmblem(c *ui.Canvas, box ui.Rect, sprite *ui.Sprite, units float64, color ui.Color) {
	radius := min(0.46*min(box.W, box.H), 110)
	c.Disc(box.Center(), radius, color.Fade(0.14))
	c.Sprite(sprite, ui.Pose{At: box.Center(), Scale: 1.25 * radius / units, Tint: color})
}
