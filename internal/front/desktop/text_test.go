package desktop

import (
	"math"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func TestTextIsAsWideAsItWasMeasuredAtAnyScale(t *testing.T) {
	painter := must.Get(newTextPainter(func() {}))(t)
	shape := ui.Shape{Kind: ui.TextShape, Text: "minimum 8080", Size: ui.Pt(300, 13)}
	for _, scale := range []float64{1, 1.01, 1.05, 1.5, 2.25} {
		_, width, stretch := painter.layout(shape, scale)
		measured := ui.TextWidth(shape.Text, shape.Size.Y) * scale
		if math.Abs(width*stretch-measured) > 1 {
			t.Errorf(
				"at a scale of %v it is %.1f pixels wide, and was measured as %.1f",
				scale,
				width*stretch,
				measured,
			)
		}
	}
}
