package gameboi

import (
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const padBlue ui.Color = 0x58a0ffff

// pad gives a colour a shape and a tone, so that none is known by hue alone.
type pad struct {
	color ui.Color
	shape *ui.Sprite // about 44 units across
	tone  *sound.Sound
}

// The tones are from one pentatonic scale, so any pattern is a tune.
var pads = [...]pad{
	rules.Blue:   newPad(padBlue, "c5", ui.Circle(0, 0, 18)),
	rules.Red:    newPad(ui.Danger, "e5", ui.Polygon(0, -18, 19, 15, -19, 15)),
	rules.Green:  newPad(ui.Green, "g5", ui.Polygon(-15, -15, 15, -15, 15, 15, -15, 15)),
	rules.Yellow: newPad(ui.Yellow, "c6", ui.Star(5, 20, 9)),
	rules.White:  newPad(ui.Light, "a5", ui.Polygon(-4, -18, 4, -18, 4, -4, 18, -4, 18, 4, 4, 4, 4, 18, -4, 18, -4, 4, -18, 4, -18, -4, -4, -4)),
	rules.Black:  newPad(0x050509ff, "g4", ui.Arc(ui.Pt(3, 0), 18, 0.3*math.Pi, 1.7*math.Pi).Curve(-8, -14, -8, 14, 13.6, 14.6).Close()),
}

func newPad(color ui.Color, note string, shape ui.Path) pad {
	pitch := sound.Note(note)
	return pad{
		color: color,
		shape: ui.NewSprite(ui.Fill(color.Ink(), shape), ui.Stroke(color.Ink(), 5, shape)),
		tone: sound.Effect(0.6,
			sound.Tone{Timbre: sound.Bell, Length: 0.55, Pitch: pitch},
			sound.Tone{Timbre: sound.Reed, Length: 0.32, Pitch: pitch / 2, Gain: 0.4},
		),
	}
}

// drawChip draws a colour as a small square.
func drawChip(c *ui.Canvas, box ui.Rect, colour rules.Colour) {
	c.Box(box, box.W/4, pads[colour].color)
	if colour == rules.Black {
		c.Outline(box, box.W/4, 1.5, ui.Quiet)
	}
	c.Sprite(pads[colour].shape, ui.Pose{At: box.Center(), Scale: box.W / 68})
}

// padLook is how a pad is lit. Each field runs from 0 to 1.
type padLook struct{ dimmed, lit, sunk float64 }

// drawPad shows a lit pad by a white halo as well as by its colour, which
// black could not do.
func drawPad(c *ui.Canvas, box ui.Rect, colour rules.Colour, look padLook) {
	const lip, radius = 5, 18
	p := pads[colour]
	face := ui.Rect{X: box.X, Y: box.Y + look.sunk*(lip-1), W: box.W, H: box.H - lip}
	under := p.color.Mix(ui.Backdrop, 0.45)
	if colour == rules.Black {
		under = ui.Edge
	}
	c.Box(box.Inset(-7, -7), radius+7, ui.White.Fade(0.25*look.lit))
	c.Box(box.Inset(-3.5, -3.5), radius+3.5, ui.White.Fade(look.lit))
	c.Box(ui.Rect{X: box.X, Y: box.Y + lip, W: box.W, H: box.H - lip}, radius, under)
	c.Box(face, radius, p.color.Mix(ui.White, 0.15*look.lit))
	if colour == rules.Black {
		c.Outline(face, radius, 2, ui.Edge.Mix(ui.Quiet, 0.4))
	}
	at, grow := face.At(0.5, 0.4), 0.22*look.lit
	if c.Calm() {
		grow = 0
	}
	c.Group(ui.Look{Pivot: at, Grow: grow}, func() {
		c.Sprite(p.shape, ui.Pose{At: at, Scale: min(face.W, face.H) / 96})
	})
	c.Text(capitalised(colour.String()), ui.Around(face.At(0.5, 0.81), face.W, 20), ui.Style{Size: 16, Color: p.color.Ink()})
	c.Box(box, radius, ui.Backdrop.Fade(0.62*look.dimmed*(1-look.lit)))
}
