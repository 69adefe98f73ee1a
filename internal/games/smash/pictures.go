package smash

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var icon = newIcon(bodySprite)

// newIcon returns a small orange spider with a body, as one sprite.
func newIcon(body *ui.Sprite) *ui.Sprite {
	const scale = 0.84
	pupils := ui.Fill(ui.Dark, ui.Circle(eye.X-0.6, eye.Y+1, 2.5), ui.Circle(0.6-eye.X, eye.Y+1, 2.5))
	layers := slices.Concat(legLayers(0), body.Layers, []ui.Layer{pupils})
	for i := range layers {
		layer := &layers[i]
		if layer.Color == ui.Tinted {
			layer.Color = ui.Orange
		}
		layer.Path = layer.Path.Map(func(p ui.Point) ui.Point { return p.Times(scale) })
		layer.Width *= scale
	}
	return ui.NewSprite(layers...)
}

// posed returns a spider that stands still and looks down.
func posed(at ui.Point, color ui.Color, scale float64) spider {
	return spider{at: at, color: color, gaze: ui.Pt(0, 0.8), scale: scale}
}

// drawPoster scales the feast to suit a wide stage's tiles and panes.
func drawPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	scale := 1.0
	if c.IsWide() {
		scale = min(box.W/296, box.H/150)
	}
	c.Magnify(box, scale, func(small ui.Rect) { drawFeast(c, small, opened) })
	c.RoundCorners(box, ui.Dark)
}

// drawFeast lowers three spiders on their threads towards the food.
func drawFeast(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	t := c.Flourish(opened, 1.8)
	wall := box
	table := wall.CutBottom(tableDepth - 12)
	largest := min(wall.H/95, 2.3)
	spiders := []spider{
		posed(wall.At(0.5, 0.46), ui.Orange, largest),
		posed(wall.At(0.16, 0.64), ui.Violet, largest*0.48),
		posed(wall.At(0.85, 0.34), ui.Blue, largest*0.44),
	}
	c.Clip(box, func() {
		drawWall(c, wall)
		cloth := max(box.W, rules.Width)
		c.Sprite(kitchenCloth.top, ui.Pose{At: ui.Pt(box.Center().X-cloth/2, table.Y), Scale: cloth / rules.Width})
		for i, d := range dishes {
			at := table.Column(i, len(dishes), 0).At(0.5, 0.7)
			c.Sprite(plateSprite, ui.Pose{At: at, Scale: 0.9})
			d.draw(c, at, wall.At(0.5, 0.3), ui.Span(t, 0.3, 0.6), 0.9)
		}
		for i, s := range spiders {
			drop := ui.Span(t, 0.18*float64(i), 0.6+0.18*float64(i))
			s.at.Y = ui.Lerp(box.Y-30*s.scale, s.at.Y, ui.Overshoot(drop))
			s.walked = 4 * strideLength * ui.EaseOut(drop)
			c.Box(ui.Rect{X: s.at.X - 0.6, Y: box.Y, W: 1.2, H: s.at.Y - box.Y}, 0, ui.Light.Fade(0.5))
			s.draw(c)
		}
	})
}

var tips = []game.Tip{
	{
		Text: msg.New("smash.tip.1", "Tap a spider to smash it. Legs count, and so does every finger."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Sprite(splatSprites[0], ui.Pose{At: box.At(0.76, 0.62), Scale: 0.66, Tint: ui.Violet})
			posed(box.At(0.28, 0.44), ui.Orange, 0.85).draw(c)
		},
	},
	{
		Text: msg.New("smash.tip.2", "Each one that reaches the food costs a life. Pink ones are fastest."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			thief := posed(box.At(0.24, 0.36), ui.Pink, 0.7)
			thief.lean, thief.gaze = -0.4, ui.Pt(0.8, 0.5)
			dishes[1].draw(c, box.At(0.73, 0.85), thief.at, 1, 0.8)
			thief.draw(c)
		},
	},
	{
		Text: msg.New("smash.tip.3", "Aim first! Five misses within a second stun you."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			drawStars(c, box.At(0.5, 0.28), 32, 0.3)
			for i := range rules.StunMisses {
				at := box.Column(i, rules.StunMisses, 0).At(0.5, 0.76)
				c.Sprite(ui.CloseIcon, ui.Pose{At: at, Scale: 0.75, Tint: ui.Danger})
			}
		},
	},
	{
		Text: msg.New("smash.tip.4", "Arrows or a stick aim the crosshair. Space or pad A smashes."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Sprite(crosshairSprite, ui.Pose{At: box.At(0.22, 0.5), Scale: 0.85, Tint: ui.Yellow})
			c.ArrowKeys(box.At(0.74, 0.5), 13)
		},
	},
}
