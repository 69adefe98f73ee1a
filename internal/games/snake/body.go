package snake

import (
	"cmp"

	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	skin ui.Color = 0x38b878ff
	// shade darkens a snake of any colour.
	shade ui.Color = 0x08081a90
)

// The head faces right and is measured in cells.
var (
	headSprite = ui.NewSprite(
		ui.Fill(shade, ui.Ellipse(0.05, 0, 0.74, 0.64)),
		ui.Fill(ui.Tinted, ui.Ellipse(0.05, 0, 0.67, 0.57)),
		ui.Fill(shade, ui.Circle(0.54, -0.13, 0.045), ui.Circle(0.54, 0.13, 0.045)),
	)
	tongueSprite = ui.NewSprite(ui.Stroke(ui.Danger, 0.11,
		ui.Polyline(-0.5, 0, 0, 0, 0.2, -0.15), ui.Polyline(0, 0, 0.2, 0.15)))

	iconBody = ui.Polyline(-18, 15, -5, 15, -5, -9, 10, -9)
	icon     = ui.NewSprite(
		ui.Stroke(ui.Danger, 1.6, ui.Polyline(16, -9, 23, -9, 25.5, -11), ui.Polyline(23, -9, 25.5, -7)),
		ui.Stroke(skin, 11, iconBody),
		ui.Stroke(ui.Green, 4, iconBody),
		ui.Fill(ui.Green, ui.Ellipse(11, -9, 9.5, 8.5)),
		ui.Fill(ui.White, ui.Circle(11.5, -13, 3.6), ui.Circle(11.5, -5, 3.6)),
		ui.Fill(ui.Dark, ui.Circle(12.8, -13, 1.9), ui.Circle(12.8, -5, 1.9)),
	)
)

// figure is a snake as it is drawn.
type figure struct {
	// trail is the cells that the head has been through. head lies beyond the last of them.
	trail []sim.Point
	head  ui.Point
	angle float64
	gaze  ui.Point
	// tongue is how far the tongue is out, from 0 to 1.
	tongue float64
	// hurt turns the body red, from 0 to 1, and shuts the eyes.
	hurt float64
	// color is green unless it is set.
	color ui.Color
	// isInPortal is true while the head flies between a portal's ends, and the body does not reach it.
	isInPortal bool
}

// tailEnd returns where the body of a snake that came in by an entrance begins.
func tailEnd(g grid, entrance sim.Point) ui.Point { return g.at(entrance).Shift(-g.cell*0.9, 0) }

// spine returns the line that the body follows, from its end to the head. It leaves out the cells in
// the middle of a straight stretch.
func (f figure) spine(g grid, end ui.Point) []ui.Point {
	spine := []ui.Point{end}
	for i, p := range f.trail {
		isEnd := i == 0 || i == len(f.trail)-1
		if isEnd || isBend(f.trail[i-1], p, f.trail[i+1]) {
			spine = append(spine, g.at(p))
		}
	}
	return append(spine, f.head)
}

func isBend(before, at, after sim.Point) bool { return at.Sub(before) != after.Sub(at) }

// areNeighbours is false for the two ends of a portal.
func areNeighbours(a, b sim.Point) bool { return game.PointOf(a.Sub(b)).Length() <= 1 }

// drawLine draws along the spine, but not between the ends of a portal.
func (f figure) drawLine(c *ui.Canvas, g grid, end ui.Point, width float64, color ui.Color) {
	for i := 1; i < len(f.trail); i++ {
		if !areNeighbours(f.trail[i-1], f.trail[i]) {
			figure{trail: f.trail[:i], isInPortal: true}.drawLine(c, g, end, width, color)
			f.trail = f.trail[i:]
			f.drawLine(c, g, g.at(f.trail[0]), width, color)
			return
		}
	}
	spine := f.spine(g, end)
	if f.isInPortal {
		spine = spine[:len(spine)-1]
	}
	c.Line(width, color, spine...)
}

// onHead returns a point that is some cells ahead of the head's middle, and some to its right.
func (f figure) onHead(ahead, right, cell float64) ui.Point {
	return f.head.Add(ui.Pt(ahead, right).Times(cell).Rotated(f.angle))
}

// drawGhost draws the snake pale and thin, so that it is not mistaken for a tail to avoid.
func (f figure) drawGhost(c *ui.Canvas, g grid, entrance sim.Point) {
	f.drawLine(c, g, tailEnd(g, entrance), g.cell*0.25, ui.Light)
	c.Disc(f.head, g.cell*0.66, ui.Light)
	for _, side := range []float64{-0.28, 0.28} {
		c.Disc(f.onHead(0.15, side, g.cell), g.cell*0.16, ui.Dark)
	}
}

func (f figure) draw(c *ui.Canvas, g grid, entrance sim.Point) {
	f.drawBody(c, g, tailEnd(g, entrance))
	f.drawHead(c, g.cell)
}

// stripes make up the body, from its edge to its middle. Their widths are in cells.
var stripes = [...]struct{ width, darkness float64 }{{0.86, 0.52}, {0.72, 0.24}, {0.3, 0}}

func (f figure) skin(darkness float64) ui.Color {
	return cmp.Or(f.color, ui.Green).Mix(ui.Danger, f.hurt*0.75).Mix(ui.Backdrop, darkness)
}

func (f figure) drawBody(c *ui.Canvas, g grid, end ui.Point) {
	for _, stripe := range stripes {
		f.drawLine(c, g, end, g.cell*stripe.width, f.skin(stripe.darkness))
	}
}

// drawAcross draws the piece of body that goes straight across one cell.
func (f figure) drawAcross(c *ui.Canvas, at ui.Point, cell, angle float64) {
	for _, stripe := range stripes {
		c.TiltedBox(ui.Around(at, cell*1.12, cell*stripe.width), 0, angle, f.skin(stripe.darkness))
	}
}

func (f figure) drawHead(c *ui.Canvas, cell float64) {
	if f.tongue > 0 {
		c.Sprite(tongueSprite, ui.Pose{At: f.onHead(0.55+0.55*f.tongue, 0, cell), Scale: cell, Angle: f.angle})
	}
	c.Sprite(headSprite, ui.Pose{At: f.head, Scale: cell, Angle: f.angle, Tint: cmp.Or(f.color, ui.Green)})
	for _, side := range []float64{-0.3, 0.3} {
		eye := f.onHead(0.06, side, cell)
		if f.hurt == 0 {
			c.Eye(eye, cell*0.28, f.gaze)
			continue
		}
		c.Disc(eye, cell*0.28, ui.White)
		c.Sprite(ui.CloseIcon, ui.Pose{At: eye, Scale: cell / 48, Tint: ui.Dark})
	}
}
