package ui

import (
	"strconv"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
)

// Eye draws a round eye. gaze is where it looks, as an offset of length 1 or
// less.
func (c *Canvas) Eye(at Point, radius float64, gaze Point) {
	c.Disc(at, radius, White)
	c.Disc(at.Add(gaze.Times(radius*0.42)), radius*0.54, Dark)
}

// Gaze returns the gaze from one point to another.
func Gaze(from, to Point) Point {
	offset := to.Sub(from)
	return offset.Times(1 / max(offset.Length(), 8))
}

// Countdown draws the number being called, t of the way through its beat. It is
// see-through so that the player can plan what is behind it.
func (c *Canvas) Countdown(at Point, number int, t float64, accent Color) {
	look := Look{Pivot: at, Fade: Span(t, 0.8, 1) * 0.7}
	if !c.ReducedMotion() {
		look.Grow = 0.5 * (Overshoot(Span(t, 0, 0.35)) - 1)
	}
	box := Around(at, 64, 64)
	c.Group(look, func() {
		c.Disc(at, 32, Dark.Fade(0.72))
		c.Ring(at, 32, 3, accent)
		c.Label(strconv.Itoa(number), box, Style{Size: 40, Color: Light})
	})
}

var hintArrow = NewSprite(Fill(Light, Polygon(-7, -1, 7, -1, 0, 7)))

// Hint draws a speech bubble that points down at a place. It takes no presses,
// so there is nothing to dismiss.
func (c *Canvas) Hint(text string, at Point) {
	const size, height = 13, 26
	width := min(TextWidth(c.Retell(text), size)+20, c.Bounds().W-2*Gap)
	box := Around(at.Shift(0, -7-height/2), width, height)
	box.X = min(max(box.X, Gap), c.Bounds().W-Gap-width)
	c.Box(box, 10, Light)
	c.Sprite(hintArrow, Pose{At: at.Shift(0, -7)})
	c.Label(text, box.Inset(6, 0), Style{Size: size, Color: Dark})
}

// KeyCap draws a key of a keyboard, for pictures of the controls.
func (c *Canvas) KeyCap(box Rect, icon *Sprite, angle float64) {
	c.Box(box.Shift(0, 2), 5, Quiet.Mix(Dark, 0.4))
	c.Box(box, 5, Light)
	c.Sprite(icon, Pose{At: box.Center(), Scale: box.H / 34, Angle: angle, Tint: Dark})
}

// ArrowKeys draws the four arrow keys about a point.
func (c *Canvas) ArrowKeys(at Point, size float64) {
	for direction := Up; direction <= Left; direction++ {
		place := Point{direction.Offset().X, 0.5}
		if direction == Up {
			place.Y = -0.6
		}
		c.KeyCap(Around(at.Add(place.Times(size+2)), size, size), NextIcon, direction.Offset().Angle())
	}
}

// BackName is the name of the way back.
var BackName = msg.New("back", "Back")

// BackButton returns the way back that every screen but Home has.
func BackButton(back func()) Button {
	return Button{Name: BackName, Icon: BackIcon, IconOnly: true, Sound: sound.Back, Do: back}
}

// CornerBox returns the place that a title bar leaves for one more button.
func (c *Canvas) CornerBox() Rect {
	return Rect{c.Bounds().W - 4 - TouchTarget, 4, TouchTarget, TouchTarget}
}

// TitleBar draws Back and a heading across the top of the stage, and returns
// the rest of it.
func (c *Canvas) TitleBar(title string, back func()) Rect {
	rest := c.Bounds()
	bar := rest.CutTop(BarHeight).Inset(4, 4)
	c.Button(bar.CutLeft(TouchTarget), BackButton(back))
	bar.CutRight(TouchTarget)
	if title != "" {
		c.Heading(title, bar.Inset(4, 0), Style{Size: 22, Color: Light})
	}
	return rest
}

// RoundCorners rounds those of a picture that fills a box, by framing it in the colour that lies around it.
func (c *Canvas) RoundCorners(box Rect, around Color) {
	c.Outline(box.Inset(-6, -6), Corner+6, 6.5, around)
}
