package hangman

import (
	"math"

	"pocketarcade/internal/ui"
)

const (
	fur      ui.Color = 0xd99a5bff
	paleFur  ui.Color = 0xffe3bdff
	cloudTop ui.Color = 0xdcd9f7ff
	// farCloud is see-through, so that it suits any sky.
	farCloud ui.Color = 0xdcd9f724
)

var balloonColors = [...]ui.Color{ui.Pink, ui.Yellow, ui.Blue, ui.Green, ui.Orange, ui.Violet}

// A balloon is 10 units in radius. The bear's origin is in the paw that holds the strings.
var (
	balloon = ui.NewSprite(
		ui.Fill(ui.Tinted, ui.Ellipse(0, 0, 10, 11.5), ui.Polygon(0, 10, 2.2, 13.6, -2.2, 13.6)),
		ui.Stroke(ui.White.Fade(0.7), 1.7, ui.Arc(ui.Pt(0, -1), 6.8, 1.08*math.Pi, 1.36*math.Pi)),
	)
	bear = ui.NewSprite(
		ui.Stroke(fur, 5.5, ui.Polyline(0, 0, 5, 20), ui.Polyline(19, 21, 26, 27)),
		ui.Stroke(fur, 6.5, ui.Polyline(9, 31, 6, 38), ui.Polyline(17, 31, 20, 38)),
		ui.Fill(fur, ui.Ellipse(13, 26, 9, 9.5), ui.Circle(14, 10, 10), ui.Circle(7, 1.5, 4), ui.Circle(22, 2, 4)),
		ui.Fill(
			paleFur,
			ui.Ellipse(13, 28, 5, 5.5),
			ui.Ellipse(14, 13.6, 5, 4),
			ui.Circle(7, 1, 1.9),
			ui.Circle(22, 1.5, 1.9),
		),
		ui.Fill(ui.Dark, ui.Ellipse(14, 11.8, 1.7, 1.2)),
		ui.Fill(ui.Blue, ui.Polygon(13.5, 20.5, 9, 18.5, 9, 23), ui.Polygon(13.5, 20.5, 18, 18.5, 18, 23)),
	)
	bearEyes      = ui.Fill(ui.Dark, ui.Circle(9.8, 8, 1.4), ui.Circle(18.2, 8, 1.4))
	bearSmile     = ui.Stroke(ui.Dark, 1, ui.Arc(ui.Pt(14, 13), 2.8, 0.2*math.Pi, 0.8*math.Pi))
	calmFace      = ui.NewSprite(bearEyes, bearSmile)
	surprisedFace = ui.NewSprite(bearEyes, ui.Fill(ui.Dark, ui.Ellipse(14, 15.4, 1.4, 1.7)))
	happyFace     = ui.NewSprite(bearSmile, ui.Stroke(ui.Dark, 1.2,
		ui.Arc(ui.Pt(9.8, 9), 1.9, 1.1*math.Pi, 1.9*math.Pi),
		ui.Arc(ui.Pt(18.2, 9), 1.9, 1.1*math.Pi, 1.9*math.Pi),
	))
	cloud = ui.NewSprite(ui.Fill(ui.Tinted,
		ui.RoundRect(ui.Rect{X: -34, Y: -2, W: 68, H: 12}, 6),
		ui.Circle(-17, 0, 8),
		ui.Circle(-1, 1, 8),
		ui.Circle(17, 0, 9),
	))
)

// drawBalloons is the gentle picture: a bear hangs from a balloon for each miss left. It sinks as they
// pop, and with the last it lands on a cloud.
func (f figure) drawBalloons(c *ui.Canvas, box ui.Rect) {
	scale := min(box.W, box.H) / figureSize
	place := func(p ui.Point) ui.Point { return box.Center().Add(p.Times(scale)) }
	left := f.allowed - f.missed
	isPopping := f.missed > 0 && f.arriving < 1

	// The bear drops a little too far after a pop, and bobs back.
	sunk := max(0, float64(f.missed)-1+ui.Overshoot(ui.Span(f.arriving, 0.1, 0.8))) / float64(f.allowed)
	paw := ui.Pt(-6, ui.Lerp(ui.Lerp(-1, 13, sunk), -2, f.freed)-9*ui.Bump(f.freed))
	sway := 0.2*ui.Wave(f.arriving, 1.5)*(1-f.arriving) + 0.25*ui.Wave(f.freed, 2)*(1-f.freed)
	face := calmFace
	switch {
	case f.freed > 0:
		face = happyFace
	case left == 0 && !isPopping:
		face = happyFace // The cloud is soft.
	case isPopping || (left == 1 && f.missed > 0):
		face = surprisedFace
	}

	c.Sprite(cloud, ui.Pose{At: place(ui.Pt(-46, 22)), Scale: 0.45 * scale, Tint: farCloud})
	c.Sprite(cloud, ui.Pose{At: place(ui.Pt(48, 4)), Scale: 0.38 * scale, Tint: farCloud})
	radius := min(13, 29/math.Sqrt(float64(f.allowed)))
	centreOf := func(i int) ui.Point {
		return place(paw.Shift(6, -36).Add(placeInBunch(i, radius).Rotated(-sway / 2)))
	}
	for i := range left {
		c.Line(max(0.7*scale, 0.6), ui.Quiet, place(paw), centreOf(i).Shift(0, radius*scale))
	}
	for i := left - 1; i >= 0; i-- {
		c.Sprite(
			balloon,
			ui.Pose{At: centreOf(i), Scale: scale * radius / 10, Tint: balloonColors[i%len(balloonColors)]},
		)
	}
	if isPopping {
		drawPop(c, centreOf(left), radius*scale, balloonColors[left%len(balloonColors)], f.arriving)
	}
	pose := ui.Pose{At: place(paw), Scale: scale, Angle: sway}
	c.Sprite(bear, pose)
	c.Sprite(face, pose)
	c.Sprite(cloud, ui.Pose{At: place(ui.Pt(6, 55)), Scale: scale, Tint: cloudTop})
}

// placeInBunch returns where a balloon is, from the middle of the bunch. They lie as a sunflower's
// seeds do, so the bunch is round with any number, and stays round as the outermost pop.
func placeInBunch(index int, radius float64) ui.Point {
	const goldenAngle = 2.39996
	at := ui.Polar(1.05*radius*math.Sqrt(float64(index)), goldenAngle*float64(index)+0.6)
	return ui.Pt(1.3*at.X, 0.58*at.Y)
}

// drawPop draws a balloon bursting into scraps that flutter down, as t runs from 0 to 1.
func drawPop(c *ui.Canvas, at ui.Point, radius float64, color ui.Color, t float64) {
	const scraps = 12
	const swellsUntil = 0.05
	if t < swellsUntil {
		c.Disc(at, radius*(1+0.3*t/swellsUntil), color)
		return
	}
	burst := ui.Span(t, swellsUntil, 0.3)
	if burst < 1 {
		c.Ring(at, radius*ui.Lerp(1.3, 2.3, ui.EaseOut(burst)), 0.25*radius*(1-burst), ui.White.Fade(1-burst))
	}
	for i := range scraps {
		reach := radius * (1.2 + 1.6*ui.Noise(i, 1)) * ui.EaseOut(ui.Span(t, 0, 0.5))
		scrap := at.Add(ui.Polar(reach, 2*math.Pi*float64(i)/scraps)).Shift(0, 3*radius*t*t)
		spin := 9 * t * (ui.Noise(i, 2) - 0.5)
		c.TiltedBox(ui.Around(scrap, 0.5*radius, 0.26*radius), 1, spin, color.Fade(1-ui.Span(t, 0.6, 1)))
	}
}
