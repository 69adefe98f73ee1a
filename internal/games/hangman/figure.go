package hangman

import (
	"math"

	"pocketarcade/internal/ui"
)

// part is one piece of the drawing, which is 130 units each way about its middle.
type part struct {
	// needs is the fewest misses allowed at which it is drawn for a miss of its
	// own. With fewer, it comes with the part that it is on.
	needs int
	on    int // an index into parts, or nowhere
	color ui.Color
	art   *ui.Sprite
}

const (
	// nowhere puts a part there from the start.
	nowhere = -1
	// hanging is the index of the first part that swings. It is the head.
	hanging   = 5
	mainParts = 6
)

func stroke(needs, on int, color ui.Color, width float64, path ui.Path) part {
	return part{needs, on, color, ui.NewSprite(ui.Stroke(ui.Tinted, width, path))}
}

func dot(needs, on int, color ui.Color, x, y, radius float64) part {
	return part{needs, on, color, ui.NewSprite(ui.Fill(ui.Tinted, ui.Circle(x, y, radius)))}
}

func eye(needs int, x float64) part {
	return part{needs, hanging, ui.Dark, ui.NewSprite(ui.Fill(ui.White, ui.Circle(x, -26, 4.4)), ui.Fill(ui.Tinted, ui.Circle(x, -25, 2.3)))}
}

// parts has one for each miss that can be allowed, in the order of drawing.
var parts = []part{
	stroke(11, nowhere, ui.Quiet, 6, ui.Polyline(-60, 61, -6, 61)),
	stroke(10, nowhere, ui.Quiet, 6, ui.Polyline(-42, 61, -42, -60)),
	stroke(9, nowhere, ui.Quiet, 6, ui.Polyline(-42, -60, 26, -60)),
	stroke(8, nowhere, ui.Quiet, 4, ui.Polyline(-42, -38, -20, -60)),
	stroke(7, nowhere, ui.Yellow, 2.6, ui.Polyline(22, -58, 22, -38)),
	dot(1, nowhere, ui.Pink, 22, -24, 15),
	stroke(1, nowhere, ui.Pink, 8, ui.Polyline(22, -8, 22, 20)),
	stroke(1, nowhere, ui.Pink, 5.5, ui.Polyline(21, -3, 4, 12)),
	stroke(1, nowhere, ui.Pink, 5.5, ui.Polyline(23, -3, 40, 12)),
	stroke(1, nowhere, ui.Pink, 5.5, ui.Polyline(21, 21, 11, 44)),
	stroke(1, nowhere, ui.Pink, 5.5, ui.Polyline(23, 21, 33, 44)),
	dot(12, 7, ui.Light, 3, 13, 4.4),
	dot(13, 8, ui.Light, 41, 13, 4.4),
	stroke(14, 9, ui.Violet, 7, ui.Polyline(11, 46, 4, 46)),
	stroke(15, 10, ui.Violet, 7, ui.Polyline(33, 46, 40, 46)),
	dot(19, hanging, ui.Pink, 6, -23, 3.6),
	dot(20, hanging, ui.Pink, 38, -23, 3.6),
	stroke(21, hanging, ui.Orange, 2.6, ui.Polyline(14, -36, 10, -42)),
	stroke(22, hanging, ui.Orange, 2.6, ui.Polyline(30, -36, 34, -42)),
	stroke(23, 6, ui.Blue, 3, ui.Polygon(16, -10, 28, -4, 28, -10, 16, -4)),
	dot(24, 6, ui.Yellow, 22, 5, 2.2),
	dot(25, 6, ui.Yellow, 22, 13, 2.2),
	dot(26, hanging, 0xd9447aff, 22, -20.5, 2),
	eye(16, 16),
	eye(17, 28),
	stroke(18, hanging, ui.Dark, 1.8, ui.Arc(ui.Pt(22, -10), 6, 1.28*math.Pi, 1.72*math.Pi)),
}

// smile takes the place of the last part, the frown, when the player wins.
var smile = ui.NewSprite(ui.Stroke(ui.Tinted, 1.8, ui.Arc(ui.Pt(22, -20), 7, 0.22*math.Pi, 0.78*math.Pi)))

// dueAt returns the miss at which each part is drawn: 0 for one that is there
// from the start. Every miss has a part, and the last completes the figure.
func dueAt(allowed int) []int {
	earned := max(allowed, mainParts)
	due, next := make([]int, len(parts)), 0
	for i, p := range parts {
		switch {
		case p.needs <= earned:
			next++
			due[i] = (next*allowed + earned - 1) / earned
		case p.on != nowhere:
			due[i] = due[p.on]
		}
	}
	return due
}

// figure is the drawing at one moment.
type figure struct {
	allowed, missed int
	// arriving runs from 0 to 1 as the latest parts appear, and sways them.
	arriving float64
	// freed runs from 0 to 1 as a winner's figure leaps off whole.
	freed float64
}

func (f figure) draw(c *ui.Canvas, box ui.Rect) {
	scale := min(box.W, box.H) / 130
	hook := ui.Pt(22, -58)
	sway := 0.16 * math.Sin(f.arriving*3*math.Pi) * (1 - f.arriving)
	leap := ui.Pt(18*f.freed, 12*f.freed-46*ui.Bump(f.freed))
	for i, due := range dueAt(f.allowed) {
		art, pose := parts[i].art, ui.Pose{At: box.Center(), Scale: scale, Tint: parts[i].color}
		if f.freed > 0 && i == len(parts)-1 {
			art = smile
		}
		shown := due <= f.missed || f.freed > 0
		switch {
		case !shown && parts[i].on != nowhere:
			continue
		case !shown:
			pose.Tint = ui.Panel // so that the player sees what is to come
		case i >= hanging && f.freed > 0:
			pose.At = pose.At.Add(leap.Times(scale))
		case i >= hanging-1:
			pose.Angle, pose.At = sway, pose.At.Add(hook.Sub(hook.Rotated(sway)).Times(scale))
		}
		fade := 0.0
		if due == f.missed && due > 0 {
			fade = 1 - ui.Span(f.arriving, -0.1, 0.2)
		}
		c.Group(ui.Look{Fade: fade}, func() { c.Sprite(art, pose) })
	}
}
