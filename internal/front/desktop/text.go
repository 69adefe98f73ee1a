package desktop

import (
	"bytes"
	"math"

	typesetting "github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/font"
	"pocketarcade/internal/ui/raster"
)

// textPainter draws text.
type textPainter struct {
	nunito *text.GoTextFaceSource
	system *systemFonts
}

// newTextPainter calls redraw, from another goroutine, when it has found a font.
func newTextPainter(redraw func()) (*textPainter, error) {
	nunito, err := text.NewGoTextFaceSource(bytes.NewReader(font.TTF))
	return &textPainter{nunito, newSystemFonts(redraw)}, err
}

func (t *textPainter) face(line string, size float64) text.Face {
	nunito := &text.GoTextFace{Source: t.nunito, Size: size}
	var missing []rune
	for _, r := range line {
		if _, has := t.nunito.UnsafeInternal().(*typesetting.Face).NominalGlyph(r); !has {
			missing = append(missing, r)
		}
	}
	if missing == nil {
		return nunito
	}
	// System fonts go first, so that they take the spaces too and a line written
	// right to left is shaped as a whole.
	var faces []text.Face
	for _, source := range t.system.sources(missing) {
		faces = append(faces, &text.GoTextFace{Source: source, Size: size})
	}
	mixed, _ := text.NewMultiFace(append(faces, nunito)...) // fails only for mixed directions
	return mixed
}

// layout returns a text shape's face, its width in that face, and how much to stretch it across.
//
// The shaper spaces letters as if their size were rounded up, which would put a caret or the next word on top of
// them. So the face has a whole size, and the stretch gives back the width that the screen measured.
func (t *textPainter) layout(shape ui.Shape, scale float64) (face text.Face, width, stretch float64) {
	size := shape.Size.Y * scale
	wholeSize := max(1, math.Round(size))
	face = t.face(shape.Text, wholeSize)
	width = text.AdvanceAt(shape.Text, len(shape.Text), face)
	return face, width, min(size/wholeSize, shape.Size.X*scale/width)
}

// prepare leaves the layout of a text shape in Ebitengine's cache.
func (t *textPainter) prepare(shape ui.Shape, scale float64) {
	face, _, _ := t.layout(shape, scale)
	text.AppendLazyGlyphs(nil, shape.Text, face, nil)
}

// draw puts a text shape's anchor at a place in device pixels.
func (t *textPainter) draw(target *ebiten.Image, shape ui.Shape, at ui.Point, scale float64) {
	face, width, stretch := t.layout(shape, scale)
	if shape.Zoom == 1 && shape.Angle == 0 {
		at.Y = math.Round(at.Y) // A baseline between two rows of pixels would be blurred.
	}

	var options text.DrawOptions
	options.GeoM.Translate(-width*shape.Align.Anchor(), -math.Floor(face.Metrics().HAscent))
	if shape.Zoom != 1 || stretch != 1 {
		options.Filter = ebiten.FilterLinear
		options.GeoM.Scale(shape.Zoom*stretch, shape.Zoom)
	}
	options.GeoM.Rotate(shape.Angle)
	options.GeoM.Translate(at.X, at.Y)
	options.ColorScale.ScaleWithColor(raster.NRGBA(shape.Color))
	text.Draw(target, shape.Text, face, &options)
}
