package ui

import "cmp"

// Canvas collects the scene that a screen draws.
type Canvas struct {
	scene                Scene
	behaviours           []Behaviour // parallel to scene.Controls
	controls             *controls
	now                  Time
	reducedMotion, inert bool
	view                 view
	clip                 Rect
	// These are for a screen reader, when the screen or the dialog is new.
	screenName              string
	dialog                  dialog
	dialogTitle, dialogText string
	// retell is set only in a rehearsal.
	retell func(text string) string
}

// view maps what a screen draws to the stage.
type view struct {
	offset        Point
	zoom, opacity float64
	// sharpness is the part of the zoom at which sprites are rasterised. The rest stretches them.
	sharpness float64
	angle     float64
}

func (v view) point(p Point) Point {
	if v.angle != 0 {
		p = p.Rotated(v.angle)
	}
	return p.Times(v.zoom).Add(v.offset)
}

// Look changes how a group of shapes is shown. Zero fields change nothing.
type Look struct {
	Shift Point
	// Grow is added to a zoom of 1 about Pivot; -1 shrinks the group away.
	Grow  float64
	Pivot Point
	// Fade is the fraction of its opacity that the group loses.
	Fade float64
}

// Bounds returns the whole stage.
func (c *Canvas) Bounds() Rect { return c.scene.Viewport.Bounds() }

// Group calls draw with a look applied. It moves pictures only: controls stay
// where they come to rest, so they can be pressed while they arrive.
func (c *Canvas) Group(look Look, draw func()) {
	outer := c.view
	c.view.offset = outer.point(look.Shift.Sub(look.Pivot.Times(look.Grow)))
	c.view.zoom *= 1 + look.Grow
	c.view.opacity *= 1 - Clamp(look.Fade)
	draw()
	c.view = outer
}

// Turned calls draw with its shapes turned clockwise about a point, by a whole number of right
// angles, for a player who sits at another side of the screen. Like Group, it moves no control.
func (c *Canvas) Turned(pivot Point, angle float64, draw func()) {
	outer := c.view
	c.view.offset = outer.point(pivot.Sub(pivot.Rotated(angle)))
	c.view.angle += angle
	draw()
	c.view = outer
}

// Clip calls draw with its shapes cut to a box.
func (c *Canvas) Clip(box Rect, draw func()) {
	outer := c.clip
	inner := Between(c.view.point(box.At(0, 0)), c.view.point(box.At(1, 1))).Intersect(outer)
	c.setClip(Rect{inner.X, inner.Y, max(0, inner.W), max(0, inner.H)})
	draw()
	c.setClip(outer)
}

func (c *Canvas) setClip(box Rect) {
	c.clip = box
	c.scene.Shapes = append(c.scene.Shapes, Shape{Kind: ClipShape, At: box.Center(), Size: Point{box.W, box.H}})
}

// Box fills a box with rounded corners.
func (c *Canvas) Box(box Rect, radius float64, color Color) { c.box(box, radius, 0, 0, color) }

// Outline draws a line just inside the edge of a box with rounded corners.
func (c *Canvas) Outline(box Rect, radius, width float64, color Color) {
	c.box(box, radius, width, 0, color)
}

// TiltedBox fills a box turned about its centre.
func (c *Canvas) TiltedBox(box Rect, radius, angle float64, color Color) {
	c.box(box, radius, 0, angle, color)
}

// Disc fills a circle.
func (c *Canvas) Disc(center Point, radius float64, color Color) {
	c.Box(Around(center, 2*radius, 2*radius), radius, color)
}

// Ring draws a line just inside a circle.
func (c *Canvas) Ring(center Point, radius, width float64, color Color) {
	c.Outline(Around(center, 2*radius, 2*radius), radius, width, color)
}

// Line draws a line with round ends through points.
func (c *Canvas) Line(width float64, color Color, points ...Point) {
	for i := 1; i < len(points); i++ {
		span := points[i].Sub(points[i-1])
		middle := points[i-1].Towards(points[i], 0.5)
		c.TiltedBox(Around(middle, span.Length()+width, width), width/2, span.Angle(), color)
	}
}

func (c *Canvas) box(box Rect, radius, stroke, angle float64, color Color) {
	if box.W <= 0 || box.H <= 0 {
		return
	}
	zoom := c.view.zoom
	c.add(Shape{
		Kind:   BoxShape,
		Color:  color,
		At:     box.Center(),
		Size:   Point{box.W, box.H}.Times(zoom),
		Radius: min(radius, box.W/2, box.H/2) * zoom,
		Stroke: stroke * zoom,
		Angle:  angle,
	})
}

// Sprite draws vector art.
func (c *Canvas) Sprite(sprite *Sprite, pose Pose) {
	c.add(Shape{
		Kind:   SpriteShape,
		Color:  White,
		Tint:   pose.Tint,
		At:     pose.At,
		Angle:  pose.Angle,
		Scale:  cmp.Or(pose.Scale, 1) * c.view.sharpness,
		Zoom:   c.view.zoom / c.view.sharpness,
		Sprite: sprite,
	})
}

func (c *Canvas) add(shape Shape) {
	shape.At = c.view.point(shape.At)
	shape.Angle += c.view.angle
	shape.Color = shape.Color.Fade(c.view.opacity)
	isTransparent := shape.Color&0xff == 0
	if !isTransparent && c.view.zoom > 0 {
		c.scene.Shapes = append(c.scene.Shapes, shape)
	}
}

// Page gives the title of the window or tab, and the route that reopens the screen.
func (c *Canvas) Page(title, route string) {
	c.scene.Title = title
	c.scene.Route = route
	c.screenName = title
}

// NameScreen gives what a screen reader says as the screen opens, in place of the
// whole title. Call it after Page.
func (c *Canvas) NameScreen(name string) { c.screenName = name }

// Reroute changes the route that Page gave, and leaves the title.
func (c *Canvas) Reroute(route string) { c.scene.Route = route }

// Modal dims what has been drawn so far and takes its controls away.
func (c *Canvas) Modal(strength float64) {
	c.scene.Controls = c.scene.Controls[:0]
	c.behaviours = c.behaviours[:0]
	c.Box(c.Bounds(), 0, Backdrop.Fade(0.8*strength))
}
