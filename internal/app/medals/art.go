package medals

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
)

// medalHeight is that of a medal with its ribbon, in the units of its sprites.
const medalHeight = 62

// The rim of each grade has a shape of its own, so that colour is not all that tells them apart.
var (
	octagon = ui.Star(4, 22.5, 22.5)
	rims    = [...]*ui.Sprite{
		game.Bronze: newRim(ui.Circle(0, 0, 21.5)),
		game.Silver: newRim(octagon),
		game.Gold:   newRim(ui.Star(14, 23.5, 20)),
	}
	metals = [...]ui.Color{game.Bronze: 0xe0955aff, game.Silver: 0xccd2eaff, game.Gold: 0xffcf3dff}

	ribbonTail = ui.Polygon(2, 12, 14, 8, 21, 32, 13.5, 29.5, 9, 36).Mirrored()
	ribbon     = ui.NewSprite(
		ui.Fill(ui.Tinted, ribbonTail),
		ui.Stroke(ui.White.Fade(0.45), 2, ui.Polyline(9, 14, 13, 27.5).Mirrored()),
	)
)

func newRim(outline ui.Path) *ui.Sprite {
	lip := outline.Map(func(p ui.Point) ui.Point { return p.Shift(0, 2) })
	return ui.NewSprite(
		ui.Fill(ui.Backdrop.Fade(0.45), lip),
		ui.Stroke(ui.Backdrop.Fade(0.45), 2, lip),
		ui.Fill(ui.Tinted, outline),
		ui.Stroke(ui.Tinted, 2, outline),
		ui.Stroke(ui.White.Fade(0.5), 1.5, ui.Arc(ui.Point{}, 19.3, 1.08*math.Pi, 1.42*math.Pi)),
		ui.Fill(ui.Backdrop.Fade(0.3), ui.Circle(0, 0, 17.6)),
	)
}

// accent returns the colour of the medal's game.
func (e Entry) accent() ui.Color {
	if e.Game == nil {
		return ui.Violet
	}
	return e.Game.Info.Accent
}

// draw draws the medal about a point, some units tall. One that is not earned is dull.
func (e Entry) draw(c *ui.Canvas, at ui.Point, size float64, isEarned bool) {
	const emblemSize = 21
	scale := size / medalHeight
	at = at.Shift(0, -6*scale)
	metal, cloth, face := metals[e.Grade], e.accent(), e.accent().Mix(ui.Dark, 0.72)
	var emblemLook ui.Look
	if !isEarned {
		metal, cloth, face = ui.Edge.Mix(metal, 0.12), ui.Edge, ui.Dark
		emblemLook.Fade = 0.72
	}
	c.Sprite(ribbon, ui.Pose{At: at, Scale: scale, Tint: cloth})
	c.Sprite(rims[e.Grade], ui.Pose{At: at, Scale: scale, Tint: metal})
	c.Disc(at, 16*scale, face)
	bounds := e.Emblem.Bounds
	fit := scale * emblemSize / max(bounds.W, bounds.H)
	c.Group(emblemLook, func() {
		c.Sprite(e.Emblem, ui.Pose{At: at.Sub(bounds.Center().Times(fit)), Scale: fit, Tint: metals[e.Grade]})
	})
}

// drawRays draws a glow behind something of a radius, t of the way through opening out.
func drawRays(c *ui.Canvas, at ui.Point, radius, t float64, color ui.Color) {
	const rays = 12
	c.Disc(at, radius*0.74, color.Fade(0.12))
	for i := range rays {
		angle := 2*math.Pi*float64(i)/rays + 0.5*t
		reach := ui.Lerp(0.82, 0.9+0.08*float64(i%2), t)
		c.Line(
			radius/22,
			color.Fade(0.4*t),
			at.Add(ui.Polar(radius*0.82, angle)),
			at.Add(ui.Polar(radius*reach, angle)),
		)
	}
}
