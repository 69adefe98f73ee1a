package ui

// InField calls draw with a field's own units in place of the stage's. Unlike in a [Canvas.Group],
// controls move with the pictures, and sprites are rasterised at their new size.
func (c *Canvas) InField(field Playfield, draw func()) {
	outer := c.view
	firstControl := len(c.scene.Controls)
	c.view.offset = outer.point(field.Box.At(0, 0))
	c.view.zoom *= field.Scale
	c.view.sharpness *= field.Scale
	draw()
	c.view = outer
	for i := firstControl; i < len(c.scene.Controls); i++ {
		box := &c.scene.Controls[i].Box
		corner := field.ToStage(box.At(0, 0))
		*box = Rect{corner.X, corner.Y, box.W * field.Scale, box.H * field.Scale}
	}
}

// Magnify has draw fill a box with a picture that is drawn some times smaller, and shown that much larger.
func (c *Canvas) Magnify(box Rect, times float64, draw func(small Rect)) {
	c.InField(Playfield{Box: box, Scale: times}, func() { draw(Rect{W: box.W / times, H: box.H / times}) })
}
