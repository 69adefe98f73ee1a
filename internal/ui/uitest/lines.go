package uitest

import (
	"slices"
	"strings"

	"pocketarcade/internal/ui"
)

// Trouble is one way in which a line of text can be hard to read.
type Trouble string

// The troubles that Misfits finds.
const (
	TooSmall    Trouble = "is too small"
	CutShort    Trouble = "is cut short"
	Clipped     Trouble = "is clipped"
	Overlapping Trouble = "runs into"
)

// Misfit is a line of text that is hard to read.
type Misfit struct {
	Line    ui.Shape
	Trouble Trouble
	// Other is the line that it runs into.
	Other string
}

// Misfits lists the lines of a scene that are too small, that are cut, or that run into another line.
// Some are so by design, such as a long name, so it suits comparing a screen with its translation.
func Misfits(scene *ui.Scene) []Misfit {
	var misfits []Misfit
	var lines []ui.Shape // those that nothing covers
	clip := scene.Viewport.Bounds()
	for _, shape := range scene.Shapes {
		switch shape.Kind {
		case ui.ClipShape:
			clip = shape.Box()
		case ui.BoxShape:
			lines = slices.DeleteFunc(lines, func(line ui.Shape) bool { return covers(shape, line) })
		case ui.TextShape:
			misfits = append(misfits, misfitsOf(shape, clip)...)
			lines = append(lines, shape)
		case ui.SpriteShape:
		}
	}
	for i, line := range lines {
		for _, other := range lines[:i] {
			isShadow := strings.HasPrefix(other.Text, line.Text) || strings.HasPrefix(line.Text, other.Text)
			if !isShadow && inkOf(line).Overlaps(inkOf(other)) {
				misfits = append(misfits, Misfit{Line: line, Trouble: Overlapping, Other: other.Text})
			}
		}
	}
	return misfits
}

func misfitsOf(line ui.Shape, clip ui.Rect) (misfits []Misfit) {
	if line.Size.Y < ui.SmallestText {
		misfits = append(misfits, Misfit{Line: line, Trouble: TooSmall})
	}
	if strings.HasSuffix(line.Text, "…") {
		misfits = append(misfits, Misfit{Line: line, Trouble: CutShort})
	}
	if crossesSide(inkOf(line), clip) {
		misfits = append(misfits, Misfit{Line: line, Trouble: Clipped})
	}
	return misfits
}

// inkOf returns the box of a line's capitals.
func inkOf(line ui.Shape) ui.Rect {
	const capHeight = 0.7
	width := line.TextWidth() * line.Zoom
	topLeft := ui.Pt(-width*line.Align.Anchor(), -capHeight*line.Size.Y*line.Zoom)
	bottomRight := ui.Pt(topLeft.X+width, 0)
	return ui.Between(line.At.Add(topLeft.Rotated(line.Angle)), line.At.Add(bottomRight.Rotated(line.Angle)))
}

// covers reports whether a box is painted over any of a line, as a dialog or a notice is.
func covers(box, line ui.Shape) bool {
	return box.Stroke == 0 && box.Box().Overlaps(inkOf(line))
}

// crossesSide reports whether ink lies across the left or the right side of a box.
func crossesSide(ink, box ui.Rect) bool {
	ink = ink.Inset(1, 1)
	return ink.Overlaps(box) && (ink.X < box.X || ink.Right() > box.Right())
}
