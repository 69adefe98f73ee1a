package ui

const slideSeconds = 0.28

// slide moves a still picture of the last screen out as the next comes in.
type slide struct {
	from      []Shape
	start     Time
	direction float64 // 1 going deeper, -1 going back
}

func (s slide) draw(c *Canvas, next Screen) {
	t := 1.0
	if len(s.from) > 0 {
		// The head start lets the very first frame answer the press.
		t = EaseOut(c.Flourish(s.start-0.01, slideSeconds))
	}
	if t == 1 {
		next.Draw(c)
		return
	}
	stage := c.Bounds()
	gone := -s.direction * stage.W * t
	c.Clip(stage.Shift(gone, 0), func() {
		for _, shape := range s.from {
			if shape.Kind != ClipShape {
				shape.At.X += gone
				c.scene.Shapes = append(c.scene.Shapes, shape)
				continue
			}
			c.setClip(Around(shape.At.Shift(gone, 0), shape.Size.X, shape.Size.Y))
		}
	})
	c.Group(Look{Shift: Point{X: gone + s.direction*stage.W}}, func() {
		c.Clip(stage, func() { next.Draw(c) })
	})
}
