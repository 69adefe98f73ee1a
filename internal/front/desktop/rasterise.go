package desktop

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/ui"
)

func rasterise(spec picture.Spec) *ebiten.Image {
	frame := spec.Frame()
	image := ebiten.NewImage(int(frame.W), int(frame.H))
	for _, layer := range spec.Layers() {
		options := &vector.DrawPathOptions{AntiAlias: true}
		options.ColorScale.ScaleWithColor(nrgba(layer.Color))
		if layer.Width == 0 {
			vector.FillPath(image, toVector(layer.Path), nil, options)
			continue
		}
		stroke := &vector.StrokeOptions{Width: float32(layer.Width), LineCap: vector.LineCapRound, LineJoin: vector.LineJoinRound}
		vector.StrokePath(image, toVector(layer.Path), stroke, options)
	}
	return image
}

func toVector(path ui.Path) *vector.Path {
	var out vector.Path
	for _, segment := range path {
		a, b, c := segment.Points[0], segment.Points[1], segment.Points[2]
		switch segment.Verb {
		case ui.MoveTo:
			out.MoveTo(float32(a.X), float32(a.Y))
		case ui.LineTo:
			out.LineTo(float32(a.X), float32(a.Y))
		case ui.CurveTo:
			out.CubicTo(float32(a.X), float32(a.Y), float32(b.X), float32(b.Y), float32(c.X), float32(c.Y))
		case ui.ClosePath:
			out.Close()
		}
	}
	return &out
}
