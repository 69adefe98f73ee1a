package gameboi

import (
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	padBlue  ui.Color = 0x58a0ffff
	padBlack ui.Color = 0x050509ff
	// padRadius rounds a pad's corners.
	padRadius = 18
)

// pad gives a colour a name, a shape and a tone, so that a player need not tell pads apart by colour alone.
type pad struct {
	name  msg.Message
	color ui.Color
	// shape is about 44 units across.
	shape *ui.Sprite
	tone  *sound.Sound
}

var (
	circleShape   = ui.Circle(0, 0, 18)
	triangleShape = ui.Polygon(0, -18, 19, 15, -19, 15)
	squareShape   = ui.Polygon(-15, -15, 15, -15, 15, 15, -15, 15)
	starShape     = ui.Star(5, 20, 9)
	crossShape    = ui.Polygon(
		-4, -18, 4, -18, 4, -4,
		18, -4, 18, 4, 4, 4,
		4, 18, -4, 18, -4, 4,
		-18, 4, -18, -4, -4, -4,
	)
	moonShape = ui.Arc(ui.Pt(3, 0), 18, 0.3*math.Pi, 1.7*math.Pi).Curve(-8, -14, -8, 14, 13.6, 14.6).Close()
)

// pads is indexed by colour. The tones come from one pentatonic scale, so that any pattern makes a tune.
var pads = [...]pad{
	rules.Blue:   newPad(msg.New("gameboi.colour.blue", "blue"), padBlue, "c5", circleShape),
	rules.Red:    newPad(msg.New("gameboi.colour.red", "red"), ui.Danger, "e5", triangleShape),
	rules.Green:  newPad(msg.New("gameboi.colour.green", "green"), ui.Green, "g5", squareShape),
	rules.Yellow: newPad(msg.New("gameboi.colour.yellow", "yellow"), ui.Yellow, "c6", starShape),
	rules.White:  newPad(msg.New("gameboi.colour.white", "white"), ui.Light, "a5", crossShape),
	rules.Black:  newPad(msg.New("gameboi.colour.black", "black"), padBlack, "g4", moonShape),
}

func newPad(name msg.Message, color ui.Color, note string, shape ui.Path) pad {
	pitch := sound.Note(note)
	return pad{
		name:  name,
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

// drawPad draws a pad. A lit pad has a white halo, because the black one would hardly show a brighter colour.
func drawPad(c *ui.Canvas, box ui.Rect, colour rules.Colour, look padLook) {
	// The face stands on a lip of this height, and sinks into it when pressed.
	const lip = 5
	p := pads[colour]
	face := ui.Rect{X: box.X, Y: box.Y + look.sunk*(lip-1), W: box.W, H: box.H - lip}
	lipColor := p.color.Mix(ui.Backdrop, 0.45)
	if colour == rules.Black {
		lipColor = ui.Edge
	}
	c.Box(box.Inset(-7, -7), padRadius+7, ui.White.Fade(0.25*look.lit))
	c.Box(box.Inset(-3.5, -3.5), padRadius+3.5, ui.White.Fade(look.lit))
	c.Box(ui.Rect{X: box.X, Y: box.Y + lip, W: box.W, H: box.H - lip}, padRadius, lipColor)
	c.Box(face, padRadius, p.color.Mix(ui.White, 0.15*look.lit))
	if colour == rules.Black {
		c.Outline(face, padRadius, 2, ui.Edge.Mix(ui.Quiet, 0.4))
	}

	shapeAt := face.At(0.5, 0.4)
	grow := 0.22 * look.lit
	if c.ReducedMotion() {
		grow = 0
	}
	c.Group(ui.Look{Pivot: shapeAt, Grow: grow}, func() {
		c.Sprite(p.shape, ui.Pose{At: shapeAt, Scale: min(face.W, face.H) / 96})
	})
	nameBox := ui.Around(face.At(0.5, 0.81), face.W, 20)
	c.Text(p.name.Capital().String(), nameBox, ui.Style{Size: 16, Color: p.color.Ink()})
	c.Box(box, padRadius, ui.Backdrop.Fade(0.62*look.dimmed*(1-look.lit)))
}
