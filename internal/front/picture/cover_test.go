package picture_test

import (
	"testing"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/ui"
)

func TestOnlyASolidBoxAroundAllOfAnAreaCoversIt(t *testing.T) {
	area := ui.Rect{X: 60, Y: 60, W: 30, H: 30}
	floor := ui.Shape{Kind: ui.BoxShape, Color: ui.Panel, At: ui.Pt(100, 100), Size: ui.Pt(200, 200)}
	for name, test := range map[string]struct {
		change func(box, clip *ui.Shape)
		covers bool
	}{
		"a plain box":             {func(_, _ *ui.Shape) {}, true},
		"corners that are clear":  {func(box, _ *ui.Shape) { box.Radius = 8 }, true},
		"a corner in the area":    {func(box, _ *ui.Shape) { box.Radius = 50 }, false},
		"an edge in the area":     {func(box, _ *ui.Shape) { box.At.X = 111 }, false},
		"a soft edge in the area": {func(box, _ *ui.Shape) { box.At.X = 109.5 }, false},
		"a faded box":             {func(box, _ *ui.Shape) { box.Color = ui.Green.Fade(0.99) }, false},
		"an outline":              {func(box, _ *ui.Shape) { box.Stroke = 2 }, false},
		"a turned box":            {func(box, _ *ui.Shape) { box.Angle = 0.5 }, false},
		"a clipped box":           {func(_, clip *ui.Shape) { clip.Size.X = 60 }, false},
	} {
		box := ui.Shape{Kind: ui.BoxShape, Color: ui.Green, At: floor.At, Size: ui.Pt(100, 100)}
		clip := ui.Shape{Kind: ui.ClipShape, At: floor.At, Size: floor.Size}
		test.change(&box, &clip)
		wantColor, wantFirst := ui.Panel, 1
		if test.covers {
			wantColor, wantFirst = ui.Green, 3
		}
		color, first := picture.Cover([]ui.Shape{floor, clip, box}, area)
		if color != wantColor || first != wantFirst {
			t.Errorf("%s: got %08x from %d, want %08x from %d", name, color, first, wantColor, wantFirst)
		}
	}
}
