package raster

import (
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/font"
)

var typeface = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(font.TTF) })

// textPath outlines a line whose anchor is at the origin.
func textPath(text string, size float64, align ui.Align) (path ui.Path) {
	const em = 1000
	face, err := typeface()
	if err != nil {
		panic(err)
	}
	at := ui.Point{X: -ui.TextWidth(text, size) * align.Anchor()}
	for _, r := range text {
		glyph, _ := face.GlyphIndex(nil, r) // A character that the font lacks gets an empty box.
		outline, _ := face.LoadGlyph(nil, glyph, fixed.I(em), nil)
		var pen ui.Point
		for _, segment := range outline {
			var p [3]ui.Point
			for i, arg := range segment.Args {
				p[i] = ui.Pt(float64(arg.X), float64(arg.Y)).Times(size / em / 64).Add(at)
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				path = append(path, ui.Segment{Verb: ui.MoveTo, Points: p})
				pen = p[0]
			case sfnt.SegmentOpQuadTo:
				curve := [3]ui.Point{pen.Towards(p[0], 2.0/3), p[1].Towards(p[0], 2.0/3), p[1]}
				path = append(path, ui.Segment{Verb: ui.CurveTo, Points: curve})
				pen = p[1]
			default: // TrueType has no cubic curves
				path = append(path, ui.Segment{Verb: ui.LineTo, Points: p})
				pen = p[0]
			}
		}
		at.X += ui.TextWidth(string(r), size)
	}
	return path
}
