package hangman

import (
	"math"

	"pocketarcade/internal/ui"
)

// figureSize is the width and the height of the drawing. Its origin is in the middle.
const figureSize = 130

// part is one piece of the drawing.
type part struct {
	// minAllowed is how many misses a game must allow for this part to get a miss of its own.
	// In a game that allows fewer, the part appears together with its parent.
	minAllowed int
	// parent is an index into parts, or noParent.
	parent int
	color  ui.Color
	sprite *ui.Sprite
}

// noParent marks the gallows and the body parts. Such a part is there from the start, unless it
// has a miss of its own.
const noParent = -1

// These are indexes into parts. The gallows comes before the rope, and the figure after it.
const (
	rope = iota + 4
	head
	body
	leftArm
	rightArm
	leftLeg
	rightLeg
)

// bodyParts counts the head, the body and the limbs. These are never there from the start.
const bodyParts = 6

func stroke(minAllowed, parent int, color ui.Color, width float64, path ui.Path) part {
	sprite := ui.NewSprite(ui.Stroke(ui.Tinted, width, path))
	return part{minAllowed: minAllowed, parent: parent, color: color, sprite: sprite}
}

func dot(minAllowed, parent int, color ui.Color, x, y, radius float64) part {
	sprite := ui.NewSprite(ui.Fill(ui.Tinted, ui.Circle(x, y, radius)))
	return part{minAllowed: minAllowed, parent: parent, color: color, sprite: sprite}
}

func eye(minAllowed int, x float64) part {
	sprite := ui.NewSprite(
		ui.Fill(ui.White, ui.Circle(x, -26, 4.4)),
		ui.Fill(ui.Tinted, ui.Circle(x, -25, 2.3)),
	)
	return part{minAllowed: minAllowed, parent: head, color: ui.Dark, sprite: sprite}
}

// parts lists the parts in the order of drawing. There are as many as the most misses that a game can allow.
var parts = []part{
	// The gallows and the rope.
	stroke(11, noParent, ui.Quiet, 6, ui.Polyline(-60, 61, -6, 61)),
	stroke(10, noParent, ui.Quiet, 6, ui.Polyline(-42, 61, -42, -60)),
	stroke(9, noParent, ui.Quiet, 6, ui.Polyline(-42, -60, 26, -60)),
	stroke(8, noParent, ui.Quiet, 4, ui.Polyline(-42, -38, -20, -60)),
	stroke(7, noParent, ui.Yellow, 2.6, ui.Polyline(22, -58, 22, -38)),
	// The head, the body, the arms and the legs.
	dot(1, noParent, ui.Pink, 22, -24, 15),
	stroke(1, noParent, ui.Pink, 8, ui.Polyline(22, -8, 22, 20)),
	stroke(1, noParent, ui.Pink, 5.5, ui.Polyline(21, -3, 4, 12)),
	stroke(1, noParent, ui.Pink, 5.5, ui.Polyline(23, -3, 40, 12)),
	stroke(1, noParent, ui.Pink, 5.5, ui.Polyline(21, 21, 11, 44)),
	stroke(1, noParent, ui.Pink, 5.5, ui.Polyline(23, 21, 33, 44)),
	// The hands and the shoes.
	dot(12, leftArm, ui.Light, 3, 13, 4.4),
	dot(13, rightArm, ui.Light, 41, 13, 4.4),
	stroke(14, leftLeg, ui.Violet, 7, ui.Polyline(11, 46, 4, 46)),
	stroke(15, rightLeg, ui.Violet, 7, ui.Polyline(33, 46, 40, 46)),
	// The ears and the hair.
	dot(19, head, ui.Pink, 6, -23, 3.6),
	dot(20, head, ui.Pink, 38, -23, 3.6),
	stroke(21, head, ui.Orange, 2.6, ui.Polyline(14, -36, 10, -42)),
	stroke(22, head, ui.Orange, 2.6, ui.Polyline(30, -36, 34, -42)),
	// A bow tie and two buttons.
	stroke(23, body, ui.Blue, 3, ui.Polygon(16, -10, 28, -4, 28, -10, 16, -4)),
	dot(24, body, ui.Yellow, 22, 5, 2.2),
	dot(25, body, ui.Yellow, 22, 13, 2.2),
	// The nose, the eyes and the frown.
	dot(26, head, darkPink, 22, -20.5, 2),
	eye(16, 16),
	eye(17, 28),
	stroke(18, head, ui.Dark, 1.8, ui.Arc(ui.Pt(22, -10), 6, 1.28*math.Pi, 1.72*math.Pi)),
}

// smile takes the place of the last part, the frown, when the player wins.
var smile = ui.NewSprite(ui.Stroke(ui.Tinted, 1.8, ui.Arc(ui.Pt(22, -20), 7, 0.22*math.Pi, 0.78*math.Pi)))

// dueAt returns, for each part, the number of the miss at which it appears. That is 0 for a part
// that is there from the start. Every miss adds a part, and the last miss completes the figure.
func dueAt(allowed int) []int {
	// So many parts are shared out among the misses. With fewer misses than body parts, a miss adds several.
	shared := max(allowed, bodyParts)
	due := make([]int, len(parts))
	count := 0
	for i, p := range parts {
		switch {
		case p.minAllowed <= shared:
			count++
			due[i] = (count*allowed + shared - 1) / shared // This division rounds up.
		case p.parent != noParent:
			due[i] = due[p.parent]
		}
	}
	return due
}

// figure is the drawing at one moment.
type figure struct {
	// allowed and missed count the misses that the game allows, and those made so far.
	allowed, missed int
	// arriving runs from 0 to 1 after a miss, while the new parts fade in and the figure sways.
	arriving float64
	// freed runs from 0 to 1 after a win, while the whole figure leaps off the rope.
	freed float64
}

func (f figure) draw(c *ui.Canvas, box ui.Rect) {
	scale := min(box.W, box.H) / figureSize
	won := f.freed > 0
	leap := ui.Pt(18*f.freed, 12*f.freed-46*ui.Bump(f.freed))
	sway := 0.16 * math.Sin(f.arriving*3*math.Pi) * (1 - f.arriving)
	// A sprite turns about its middle. This shift makes it turn about the top of the rope.
	ropeTop := ui.Pt(22, -58)
	swayShift := ropeTop.Sub(ropeTop.Rotated(sway))

	for i, due := range dueAt(f.allowed) {
		sprite := parts[i].sprite
		if won && i == len(parts)-1 {
			sprite = smile
		}
		pose := ui.Pose{At: box.Center(), Scale: scale, Tint: parts[i].color}
		shown := due <= f.missed || won
		switch {
		case !shown && parts[i].parent != noParent:
			continue
		case !shown:
			// A main part is drawn faintly, so that the player sees what is to come.
			pose.Tint = ui.Panel
		case i >= head && won:
			pose.At = pose.At.Add(leap.Times(scale))
		case i >= rope:
			pose.Angle = sway
			pose.At = pose.At.Add(swayShift.Times(scale))
		}
		fade := 0.0
		if due == f.missed && due > 0 {
			fade = 1 - ui.Span(f.arriving, -0.1, 0.2)
		}
		c.Group(ui.Look{Fade: fade}, func() { c.Sprite(sprite, pose) })
	}
}
