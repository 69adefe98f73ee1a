package desktop

import (
	"bytes"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/font"
)

// typist draws text.
type typist struct{ nunito *text.GoTextFaceSource }

func newTypist() (*typist, error) {
	nunito, err := text.NewGoTextFaceSource(bytes.NewReader(font.TTF))
	return &typist{nunito}, err
}

// draw puts a text shape's anchor at a place in device pixels.
func (t *typist) draw(target *ebiten.Image, shape ui.Shape, at ui.Point, scale float64) {
	face := &text.GoTextFace{Source: t.nunito, Size: shape.Size.Y * scale}
	width := text.AdvanceAt(shape.Text, len(shape.Text), face)
	squeeze := min(1, shape.Size.X*scale/width)

	var options text.DrawOptions
	options.GeoM.Translate(-width*shape.Align.Anchor(), -face.Metrics().HAscent)
	if shape.Zoom != 1 || squeeze != 1 {
		options.Filter = ebiten.FilterLinear
		options.GeoM.Scale(shape.Zoom*squeeze, shape.Zoom)
	}
	options.GeoM.Translate(at.X, at.Y)
	options.ColorScale.ScaleWithColor(nrgba(shape.Color))
	text.Draw(target, shape.Text, face, &options)
}
