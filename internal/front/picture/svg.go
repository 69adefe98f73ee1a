package picture

import (
	"fmt"
	"strings"

	"pocketarcade/internal/ui"
)

// Hex writes a colour as CSS does.
func Hex(color ui.Color) string { return fmt.Sprintf("#%08x", uint32(color)) }

var svgCommands = [...]byte{ui.MoveTo: 'M', ui.LineTo: 'L', ui.CurveTo: 'C', ui.ClosePath: 'Z'}

// SVG draws a sprite in a square of some size about its origin.
func SVG(sprite *ui.Sprite, size float64) string {
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%[1]g %[1]g %[2]g %[2]g"`, -size/2, size)
	out.WriteString(` aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">`)
	for _, layer := range sprite.Layers {
		out.WriteString(`<path d="`)
		for _, segment := range layer.Path {
			out.WriteByte(svgCommands[segment.Verb])
			for _, p := range segment.Points[:segment.Verb.Points()] {
				fmt.Fprintf(&out, "%.1f %.1f ", p.X, p.Y)
			}
		}
		if layer.Width > 0 {
			fmt.Fprintf(&out, `" fill="none" stroke="%s" stroke-width="%g"/>`, Hex(layer.Color), layer.Width)
		} else {
			fmt.Fprintf(&out, `" fill="%s"/>`, Hex(layer.Color))
		}
	}
	return out.String() + "</svg>"
}
