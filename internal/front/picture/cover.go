package picture

import "pocketarcade/internal/ui"

// softEdge is how far inside its edge, in stage units, a box is sure to be solid.
const softEdge = 1

// Cover finds the last shape that fills all of an area with one solid colour. The area can be painted by filling it
// with that colour, and then drawing only the shapes from first on. With no such shape, the colour is the stage's.
func Cover(shapes []ui.Shape, area ui.Rect) (color ui.Color, first int) {
	color = ui.Dark
	isClipped := false
	for i := range shapes {
		shape := &shapes[i]
		switch {
		case shape.Kind == ui.ClipShape:
			isClipped = !shape.Box().Holds(area)
		case shape.Kind == ui.BoxShape && !isClipped && fills(shape, area):
			color = shape.Color
			first = i + 1
		}
	}
	return color, first
}

// fills reports whether a box hides everything in an area.
func fills(shape *ui.Shape, area ui.Rect) bool {
	isSolid := shape.Color&0xff == 0xff && shape.Stroke == 0 && shape.Angle == 0
	if !isSolid || shape.Size.X < area.W || shape.Size.Y < area.H {
		return false
	}
	solid := shape.Box().Inset(softEdge, softEdge)
	return solid.Inset(shape.Radius, 0).Holds(area) || solid.Inset(0, shape.Radius).Holds(area)
}
