package game

import "pocketarcade/internal/ui"

// hatWidth is about how many units across a hat's sprite is.
const hatWidth = 20

// HatWearer is a [Play] whose player may have chosen a hat.
type HatWearer interface {
	// Hat returns nil for none.
	Hat() *ui.Sprite
}

// HatOf returns the hat that a run's player wears, or nil.
func HatOf(play Play) *ui.Sprite {
	wearer, canWear := play.(HatWearer)
	if !canWear {
		return nil
	}
	return wearer.Hat()
}

// DrawHat stands a hat, which may be nil, on a point. It is some units across.
func DrawHat(c *ui.Canvas, hat *ui.Sprite, on ui.Point, width float64) {
	const tilt = -0.14
	if hat != nil {
		c.Sprite(hat, ui.Pose{At: on, Scale: width / hatWidth, Angle: tilt})
	}
}
