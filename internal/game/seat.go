package game

import (
	"math"

	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// These are the parts of a mascot's face. A robot has the antenna and the grin.
var (
	antenna = ui.NewSprite(
		ui.Stroke(ui.Quiet, 1.6, ui.Polyline(0, -8, 0, -17)),
		ui.Fill(ui.Danger, ui.Circle(0, -17, 2.2)),
	)
	smile = ui.NewSprite(ui.Stroke(ui.Dark, 1.2, ui.Arc(ui.Pt(0, 2.6), 3, 0.2*math.Pi, 0.8*math.Pi)))
	grin  = ui.NewSprite(ui.Stroke(ui.Dark, 1.6, ui.Polyline(-3, 5.4, 3, 5.4)))
)

// Seat is one player of a match, as the screens show them.
type Seat struct {
	sim.Player
	// Label is the player's name, or else says which guest or robot they are.
	Label string
	// Color and Shape both tell the seats apart. The shape is about 24 units across, and takes a tint.
	Color ui.Color
	Shape *ui.Sprite
	// Touch is true for a person who plays by touch or mouse. Corner is where they sit: X and Y are
	// each 0 or 1, from the top left of the screen.
	Touch  bool
	Corner sim.Point
}

// DrawBadge draws the seat's shape in its colour, some units across.
func (s Seat) DrawBadge(c *ui.Canvas, at ui.Point, size float64) {
	c.Sprite(s.Shape, ui.Pose{At: at, Scale: size / 24, Tint: s.Color})
}

// DrawMascot is DrawBadge with a face, whose eyes look along gaze.
func (s Seat) DrawMascot(c *ui.Canvas, at ui.Point, size float64, gaze ui.Point) {
	pose := ui.Pose{At: at, Scale: size / 24}
	mouth := smile
	if s.Robot != sim.Person {
		mouth = grin
		c.Sprite(antenna, pose)
	}
	s.DrawBadge(c, at, size)
	c.Sprite(mouth, pose)
	c.Eye(at.Shift(-3.4*pose.Scale, 0), 2.9*pose.Scale, gaze)
	c.Eye(at.Shift(3.4*pose.Scale, 0), 2.9*pose.Scale, gaze)
}

// DrawTag draws the seat's name in its colour, on a tag that is centred on a point.
func (s Seat) DrawTag(c *ui.Canvas, at ui.Point, size float64) {
	name := ui.Shorten(s.Label, size, 6*size)
	box := ui.Around(at, ui.TextWidth(name, size)+size, 1.6*size)
	c.Box(box, size, s.Color)
	c.Text(name, box, ui.Style{Size: size, Color: ui.Dark})
}
