package gameboi

import (
	"math"
	"slices"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

const sectorAngle = 2 * math.Pi / float64(len(rules.Sectors))

// These are distances from the wheel's hub, before it is scaled.
const (
	labelRadius = 68
	faceRadius  = 100
	rimRadius   = 112
)

var (
	wheelFace = newWheelFace()
	// wheelShade outlines the first sector and dims all the others.
	wheelShade = ui.NewSprite(
		ui.Fill(ui.Dark.Fade(0.55), wedge(faceRadius, sectorAngle, 2*math.Pi)),
		ui.Stroke(ui.White, 4, wedge(faceRadius, 0, sectorAngle)),
	)
	pointerOutline = ui.Arc(ui.Point{}, 9, 0.85*math.Pi, 2.15*math.Pi).Line(0, 24).Close()
	pointer        = ui.NewSprite(
		ui.Stroke(ui.Dark, 9, pointerOutline),
		ui.Fill(ui.Danger, pointerOutline),
		ui.Stroke(ui.Danger, 4, pointerOutline),
		ui.Fill(ui.White, ui.Circle(0, 0, 3.4)),
	)
)

// wedge returns a slice of a circle. Its angles are measured clockwise from the top.
func wedge(radius, from, to float64) ui.Path {
	return ui.Arc(ui.Point{}, radius, from-math.Pi/2, to-math.Pi/2).Line(0, 0).Close()
}

// newWheelFace returns the coloured sectors, with a spoke and a peg between each and the next.
func newWheelFace() *ui.Sprite {
	var sectors, dividers []ui.Layer
	for i, pays := range rules.Sectors {
		from := float64(i) * sectorAngle
		peg := ui.Polar(faceRadius-1, from)
		sectors = append(sectors, ui.Fill(prizes[pays].color, wedge(faceRadius, from, from+sectorAngle)))
		dividers = append(dividers,
			ui.Stroke(ui.Dark, 2, ui.Polyline(0, 0, peg.X, peg.Y)),
			ui.Fill(ui.Dark, ui.Circle(peg.X, peg.Y, 4)),
		)
	}
	return ui.NewSprite(slices.Concat(sectors, dividers)...)
}

// noSector is the paid sector of a wheel that has not landed.
const noSector = -1

// wheelLook is a wheel at one moment.
type wheelLook struct {
	angle float64
	// flick is how far a peg has knocked the pointer aside, from 0 to 1.
	flick float64
	// paid is the sector that the wheel has landed on, or noSector.
	paid     int
	landedAt ui.Time
}

// drawWheel draws the largest wheel that fits a box, with its pointer.
func drawWheel(c *ui.Canvas, box ui.Rect, look wheelLook) {
	// The pointer sticks out above the rim by this much.
	const overhang = 10
	scale := min(box.W/(2*rimRadius), box.H/(2*rimRadius+overhang))
	hub := box.Center().Shift(0, overhang*scale/2)
	drawRim(c, hub, scale)
	c.Sprite(wheelFace, ui.Pose{At: hub, Scale: scale, Angle: look.angle})
	// The labels stay upright, because a tilted × looks like +.
	for i, pays := range rules.Sectors {
		offset := ui.Polar(labelRadius*scale, look.angle+(float64(i)+0.5)*sectorAngle-math.Pi/2)
		c.Sprite(prizes[pays].label, ui.Pose{At: hub.Add(offset), Scale: scale})
	}
	if look.paid != noSector {
		c.Group(ui.Look{Fade: 1 - c.Progress(look.landedAt, 0.25)}, func() {
			c.Sprite(wheelShade, ui.Pose{At: hub, Scale: scale, Angle: look.angle + float64(look.paid)*sectorAngle})
		})
		drawSparkles(c, hub.Shift(0, -labelRadius*scale), 80, look.landedAt)
	}
	drawHub(c, hub, scale, look.angle)
	c.Sprite(pointer, ui.Pose{At: hub.Shift(0, -(rimRadius-2)*scale), Scale: scale, Angle: -0.55 * look.flick})
}

// drawRim draws the ring of light bulbs that the wheel turns in.
func drawRim(c *ui.Canvas, hub ui.Point, scale float64) {
	const bulbs = 16
	c.Disc(hub, rimRadius*scale, keyColor)
	c.Disc(hub, (faceRadius+2)*scale, ui.Dark)
	for i := range bulbs {
		color := ui.Light
		if i%2 == 0 {
			color = ui.Yellow
		}
		offset := ui.Polar((rimRadius-5)*scale, 2*math.Pi*(float64(i)+0.5)/bulbs)
		c.Disc(hub.Add(offset), 2.8*scale, color)
	}
}

// drawHub draws the middle of the wheel. Its eyes roll as the wheel turns.
func drawHub(c *ui.Canvas, hub ui.Point, scale, angle float64) {
	c.Disc(hub, 25*scale, ui.Dark)
	c.Ring(hub, 22*scale, 3*scale, ui.Light)
	gaze := ui.Polar(1, angle-restAngle-math.Pi/2)
	c.Eye(hub.Shift(-7.5*scale, 0), 6.5*scale, gaze)
	c.Eye(hub.Shift(7.5*scale, 0), 6.5*scale, gaze)
}
