package chase

import (
	"math"
	"slices"
	"sync"

	"pocketarcade/internal/ui"
)

// artSize is the side of the square that every character is drawn to fill.
// Their corners are barely rounded, so that the player can see an overlap of even one unit.
const artSize = 20

const visor ui.Color = 0x16245cff

var (
	robotArt = ui.NewSprite(
		ui.Fill(ui.Blue, ui.RoundRect(ui.Around(ui.Point{}, artSize, artSize), 3.4)),
		ui.Fill(ui.White, ui.RoundRect(ui.Rect{X: -10, Y: -10, W: 20, H: 17.4}, 3.4)),
		ui.Fill(visor, ui.RoundRect(ui.Rect{X: -8, Y: -7.4, W: 16, H: 12.2}, 4)),
		ui.Stroke(ui.White.Fade(0.25), 1, ui.Polyline(-5.6, -4.4, -4.4, -5.8)),
		ui.Fill(ui.Yellow, ui.Circle(-5, 8.6, 0.9), ui.Circle(5, 8.6, 0.9)),
	)
	smile = ui.Stroke(ui.Blue, 1.1, ui.Arc(ui.Pt(0, 0.2), 2.3, 0.2*math.Pi, 0.8*math.Pi))

	calmFace   = ui.NewSprite(ui.Stroke(ui.Blue, 2.8, ui.Polyline(3.6, -3.6, 3.6, -1.6).Mirrored()), smile)
	gladFace   = ui.NewSprite(ui.Stroke(ui.Yellow, 1.6, ui.Polyline(1.8, -1.8, 3.6, -4, 5.4, -1.8).Mirrored()), smile)
	scaredFace = ui.NewSprite(
		ui.Stroke(ui.White, 1.3, ui.Circle(3.5, -2.7, 2).Mirrored()),
		ui.Fill(ui.White, ui.Ellipse(0, 2, 1.3, 1.5)),
	)
	caughtFace = ui.NewSprite(ui.Stroke(ui.Danger, 1.5,
		ui.Join(ui.Polyline(2, -4.2, 5.4, -0.8), ui.Polyline(2, -0.8, 5.4, -4.2)).Mirrored(),
		ui.Polyline(-2, 2.4, 2, 2.4),
	))

	// sparkleArt lies behind a gem.
	sparkleArt = ui.NewSprite(slices.Concat(
		placed(newGlow(ui.Yellow, 0.04), ui.Point{}, 0.8),
		[]ui.Layer{ui.Fill(ui.White, twinkle(9, -8, 3.6), twinkle(-9, 6, 2.4))},
	)...)

	// markArt warns that an enemy will appear.
	markArt = ui.NewSprite(
		ui.Fill(ui.Danger.Fade(0.18), ui.RoundRect(ui.Around(ui.Point{}, artSize, artSize), 3)),
		ui.Stroke(ui.Danger, 1.8, ui.Join(
			ui.Polyline(4.5, -9, 9, -9, 9, -4.5),
			ui.Polyline(4.5, 9, 9, 9, 9, 4.5),
		).Mirrored()),
		ui.Stroke(ui.Danger, 2.8, ui.Polyline(0, -4.6, 0, 0.8)),
		ui.Fill(ui.Danger, ui.Circle(0, 4.8, 1.6)),
	)
	puffArt = ui.NewSprite(ui.Fill(ui.Blue, ui.Circle(0, 0, 7)))
)

// newGlow returns a light that is soft and round, so that nobody mistakes it for part of a body.
func newGlow(color ui.Color, strength float64) *ui.Sprite {
	var layers []ui.Layer
	for radius := 24.0; radius > 8; radius -= 2 {
		layers = append(layers, ui.Fill(color.Fade(strength), ui.Circle(0, 0, radius)))
	}
	return ui.NewSprite(layers...)
}

// lights holds a glow for each colour that has been asked for.
var lights sync.Map

// drawLight lights the floor around a character, in its own colour, and casts its shadow there.
func drawLight(c *ui.Canvas, at ui.Point, scale float64, color ui.Color) {
	light, found := lights.Load(color)
	if !found {
		shadow := ui.Fill(ui.Backdrop.Fade(0.4), ui.Ellipse(0, 10.5, 10.5, 3.4))
		light, _ = lights.LoadOrStore(color, ui.NewSprite(append(newGlow(color, 0.05).Layers, shadow)...))
	}
	c.Sprite(light.(*ui.Sprite), ui.Pose{At: at, Scale: scale})
}

// drawRobot draws the player. gaze is the way it looks, as an offset of length 1 or less.
func drawRobot(c *ui.Canvas, at ui.Point, scale float64, face *ui.Sprite, gaze ui.Point) {
	c.Sprite(robotArt, ui.Pose{At: at, Scale: scale})
	c.Sprite(face, ui.Pose{At: at.Shift(gaze.X*1.6*scale, gaze.Y*scale), Scale: scale})
}

func drawGem(c *ui.Canvas, at ui.Point, scale float64) {
	c.Sprite(sparkleArt, ui.Pose{At: at, Scale: scale})
	c.Sprite(ui.GemSprite, ui.Pose{At: at, Scale: 1.3 * scale})
}

// drawPuff draws a piece of the player's trail. Its age runs from 0, when it is new, to 1, when it is gone.
func drawPuff(c *ui.Canvas, at ui.Point, scale, age float64) {
	c.Group(ui.Look{Pivot: at, Grow: -0.85 * age, Fade: ui.Lerp(0.6, 1, age)}, func() {
		c.Sprite(puffArt, ui.Pose{At: at, Scale: scale})
	})
}

// dragArt is a fingertip with an arrow each way.
var dragArt = ui.NewSprite(
	ui.Fill(ui.Tinted, ui.Circle(0, 0, 5.5)),
	ui.Stroke(ui.Tinted, 2.4,
		ui.Polyline(12, -4, 16, 0, 12, 4).Mirrored(),
		ui.Polyline(-4, -12, 0, -16, 4, -12),
		ui.Polyline(-4, 12, 0, 16, 4, 12),
	),
)

// beaconArt is a ring around a player that is too small to find by its face.
var beaconArt = ui.NewSprite(
	ui.Stroke(ui.Dark.Fade(0.7), 4, ui.Circle(0, 0, 13)),
	ui.Stroke(ui.Blue, 1.8,
		ui.Circle(0, 0, 13),
		ui.Polyline(13, 0, 19, 0).Mirrored(),
		ui.Polyline(0, 13, 0, 19),
		ui.Polyline(0, -13, 0, -19),
	),
)
