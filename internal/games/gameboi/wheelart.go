package gameboi

import (
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	sectorAngle = 2 * math.Pi / float64(len(rules.Sectors))
	// The wheel's sprites are drawn to these radii.
	labelRadius, faceRadius, rimRadius = 68, 100, 112
)

// prizes is indexed by what a sector pays.
var prizes = [...]struct {
	color  ui.Color
	label  *ui.Sprite
	mood   mood
	remark string
	tune   *sound.Sound
}{
	1: {ui.Blue, times(ui.Polyline(-4, -6, 2, -11, 2, 11)), easy, "Your score stays put.", tieSound},
	2: {ui.Yellow, times(ui.From(-6, -7).Curve(-3, -14, 9, -12, 6, -3).Curve(4, 2, -2, 6, -6, 11).Line(7, 11)), glad, "Your score is doubled!", sound.Win},
	3: {ui.Pink, times(ui.From(-6, -9).Curve(4, -16, 12, -2, 0, -1).Curve(13, 0, 5, 17, -6, 9)), glad, "Your score is tripled!", jackpotSound},
}

// times puts × before a digit. They are lines, which glide more smoothly than
// text and can be as small as a picture needs.
func times(digit ui.Path) *ui.Sprite {
	return ui.NewSprite(
		ui.Stroke(ui.Dark, 3.6, ui.Polyline(-14, -2, -6, 6), ui.Polyline(-6, -2, -14, 6)),
		ui.Stroke(ui.Dark, 5, digit.Map(func(p ui.Point) ui.Point { return p.Shift(7, 0) })),
	)
}

var (
	wheelFace = newWheelFace()
	// wheelShade dims every sector but the first.
	wheelShade = ui.NewSprite(ui.Fill(ui.Dark.Fade(0.55), wedge(faceRadius, sectorAngle, 2*math.Pi)), ui.Stroke(ui.White, 4, wedge(faceRadius, 0, sectorAngle)))
	pointer    = ui.NewSprite(
		ui.Stroke(ui.Dark, 9, pointerOutline), ui.Fill(ui.Danger, pointerOutline), ui.Stroke(ui.Danger, 4, pointerOutline),
		ui.Fill(ui.White, ui.Circle(0, 0, 3.4)),
	)
	pointerOutline = ui.Arc(ui.Point{}, 9, 0.85*math.Pi, 2.15*math.Pi).Line(0, 24).Close()
)

// wedge returns a slice of a circle, between angles clockwise from the top.
func wedge(radius, from, to float64) ui.Path {
	return ui.Arc(ui.Point{}, radius, from-math.Pi/2, to-math.Pi/2).Line(0, 0).Close()
}

func newWheelFace() *ui.Sprite {
	var fills, lines []ui.Layer
	for i, prize := range rules.Sectors {
		from := float64(i) * sectorAngle
		peg := ui.Polar(faceRadius-1, from)
		fills = append(fills, ui.Fill(prizes[prize].color, wedge(faceRadius, from, from+sectorAngle)))
		lines = append(lines, ui.Stroke(ui.Dark, 2, ui.Polyline(0, 0, peg.X, peg.Y)), ui.Fill(ui.Dark, ui.Circle(peg.X, peg.Y, 4)))
	}
	return ui.NewSprite(append(fills, lines...)...)
}

// wheelLook is the state of a wheel to draw.
type wheelLook struct {
	angle float64
	// flick is how far a peg has knocked the pointer aside, from 0 to 1.
	flick float64
	// paid is the sector to pick out since it landed, or -1.
	paid   int
	landed ui.Time
}

// drawWheel draws the largest wheel that fits a box, with its pointer.
func drawWheel(c *ui.Canvas, box ui.Rect, look wheelLook) {
	const bulbs, overhang = 16, 10
	scale := min(box.W/(2*rimRadius), box.H/(2*rimRadius+overhang))
	hub := box.Center().Shift(0, overhang*scale/2)
	c.Disc(hub, rimRadius*scale, keyColor)
	c.Disc(hub, (faceRadius+2)*scale, ui.Dark)
	for i := range bulbs {
		bulb := hub.Add(ui.Polar((rimRadius-5)*scale, 2*math.Pi*(float64(i)+0.5)/bulbs))
		c.Disc(bulb, 2.8*scale, [...]ui.Color{ui.Yellow, ui.Light}[i%2])
	}
	c.Sprite(wheelFace, ui.Pose{At: hub, Scale: scale, Angle: look.angle})
	for i, prize := range rules.Sectors { // upright, since a tilted × reads as +
		place := ui.Polar(labelRadius*scale, look.angle+(float64(i)+0.5)*sectorAngle-math.Pi/2)
		c.Sprite(prizes[prize].label, ui.Pose{At: hub.Add(place), Scale: scale})
	}
	if look.paid >= 0 {
		c.Group(ui.Look{Fade: 1 - c.Progress(look.landed, 0.25)}, func() {
			c.Sprite(wheelShade, ui.Pose{At: hub, Scale: scale, Angle: look.angle + float64(look.paid)*sectorAngle})
		})
		drawSparkles(c, hub.Shift(0, -labelRadius*scale), 80, look.landed)
	}
	c.Disc(hub, 25*scale, ui.Dark)
	c.Ring(hub, 22*scale, 3*scale, ui.Light)
	for _, side := range [...]float64{-1, 1} {
		c.Eye(hub.Shift(side*7.5*scale, 0), 6.5*scale, ui.Polar(1, look.angle-restAngle-math.Pi/2))
	}
	c.Sprite(pointer, ui.Pose{At: hub.Shift(0, -(rimRadius-2)*scale), Scale: scale, Angle: -0.55 * look.flick})
}
