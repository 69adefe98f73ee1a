package chase

import (
	"math"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

// artSize is the side of the square that every character is drawn to fill.
// Their corners are barely rounded, so boxes that overlap by a unit look it.
const artSize = 20

const (
	gazes = 12
	visor = ui.Color(0x16245cff)
)

var enemyColors = [rules.Kinds]ui.Color{rules.Plodder: ui.Violet, rules.Stalker: ui.Pink, rules.Sprinter: ui.Orange}

// enemyArt has a whole picture for each foot forward and way of looking, so that
// each of a crowd costs one upright sprite.
var enemyArt = func() (art [rules.Kinds][2 * gazes]*ui.Sprite) {
	for kind := range rules.Kinds {
		for i := range 2 * gazes {
			art[kind][i] = newEnemyArt(kind, i/gazes, ui.Polar(1, 2*math.Pi*float64(i)/gazes))
		}
	}
	return art
}()

func enemyLooking(kind rules.Kind, pace int, towards ui.Point) *ui.Sprite {
	return enemyArt[kind][pace%2*gazes+int(towards.Angle()/(2*math.Pi)*gazes+gazes+0.5)%gazes]
}

// newEnemyArt tells the kinds apart by their faces as well as their colours.
func newEnemyArt(kind rules.Kind, foot int, gaze ui.Point) *ui.Sprite {
	color := enemyColors[kind]
	shade := color.Mix(ui.Backdrop, 0.3)
	eyes := func(x, y, radius float64) []ui.Layer {
		pupil := func(x float64) ui.Path { return ui.Circle(x+gaze.X*radius*0.44, y+gaze.Y*radius*0.44, radius*0.52) }
		return []ui.Layer{ui.Fill(ui.White, ui.Circle(-x, y, radius), ui.Circle(x, y, radius)), ui.Fill(ui.Dark, pupil(-x), pupil(x))}
	}
	x := 3*float64(foot) - 1.5
	feet := ui.Polygon(-10, 2, 10, 2, 10, 10, x+6, 10, x+4.5, 8, x+3, 10, x-3, 10, x-4.5, 8, x-6, 10, -10, 10)
	head := ui.RoundRect(ui.Rect{X: -10, Y: -10, W: 20, H: 17.6}, 3)
	var face []ui.Layer
	switch kind {
	case rules.Plodder: // sleepy
		face = append(eyes(4.3, -2, 3.9),
			ui.Fill(shade, ui.Arc(ui.Pt(4.3, -2), 4.1, 1.13*math.Pi, 1.87*math.Pi).Close().Mirrored()),
			ui.Stroke(ui.Dark, 1.3, ui.Polyline(-3.5, 4.8, 3.5, 4.8)),
			ui.Fill(ui.White, ui.Polygon(1.4, 5, 2.6, 2.4, 3.8, 5).Mirrored()))
	case rules.Stalker: // one eye
		face = append(eyes(0, -2.6, 5.7),
			ui.Stroke(ui.Dark, 1.3, ui.From(-6, 3.6).Curve(-3, 5.6, 3, 5.6, 6, 3.6)),
			ui.Fill(ui.White, ui.Polygon(2.6, 5, 4.2, 7.4, 5.2, 4.3).Mirrored()))
	default: // horned and cross
		head = ui.Join(ui.RoundRect(ui.Rect{X: -10, Y: -8, W: 20, H: 15.6}, 3),
			ui.Polygon(-10, -4, -10, -10, -7, -10, -3.5, -7.5, 0, -10, 3.5, -7.5, 7, -10, 10, -10, 10, -4))
		face = append(eyes(4.3, -1.4, 3.5),
			ui.Stroke(ui.Dark, 1.8, ui.Polyline(1.3, -3.6, 7.6, -5.8).Mirrored()),
			ui.Fill(ui.Dark, ui.RoundRect(ui.Rect{X: -5, Y: 3.2, W: 10, H: 3.2}, 1.2)),
			ui.Fill(ui.White, ui.Polygon(-4.5, 3.2, 4.5, 3.2, 3, 5.6, 1.5, 3.6, 0, 5.6, -1.5, 3.6, -3, 5.6)))
	}
	return ui.NewSprite(append([]ui.Layer{ui.Fill(shade, feet), ui.Fill(color, head)}, face...)...)
}

var (
	robotArt = ui.NewSprite(
		ui.Fill(ui.Blue, ui.RoundRect(ui.Around(ui.Point{}, artSize, artSize), 3.4)),
		ui.Fill(ui.White, ui.RoundRect(ui.Rect{X: -10, Y: -10, W: 20, H: 17.4}, 3.4)),
		ui.Fill(visor, ui.RoundRect(ui.Rect{X: -8, Y: -7.4, W: 16, H: 12.2}, 4)),
	)
	smile = ui.Stroke(ui.Blue, 1.1, ui.Arc(ui.Pt(0, 0.2), 2.3, 0.2*math.Pi, 0.8*math.Pi))

	calmFace   = ui.NewSprite(ui.Stroke(ui.Blue, 2.8, ui.Polyline(3.6, -3.6, 3.6, -1.6).Mirrored()), smile)
	gladFace   = ui.NewSprite(ui.Stroke(ui.Yellow, 1.6, ui.Polyline(1.8, -1.8, 3.6, -4, 5.4, -1.8).Mirrored()), smile)
	scaredFace = ui.NewSprite(ui.Stroke(ui.White, 1.3, ui.Circle(3.5, -2.7, 2).Mirrored()), ui.Fill(ui.White, ui.Ellipse(0, 2, 1.3, 1.5)))
	caughtFace = ui.NewSprite(ui.Stroke(ui.Danger, 1.5,
		ui.Join(ui.Polyline(2, -4.2, 5.4, -0.8), ui.Polyline(2, -0.8, 5.4, -4.2)).Mirrored(), ui.Polyline(-2, 2.4, 2, 2.4)))

	// glowArt is soft and round, so that nobody takes it for part of a body.
	glowArt = func() *ui.Sprite {
		var layers []ui.Layer
		for radius := 24.0; radius > 8; radius -= 2 {
			layers = append(layers, ui.Fill(ui.White.Fade(0.022), ui.Circle(0, 0, radius)))
		}
		return ui.NewSprite(layers...)
	}()

	markArt = ui.NewSprite(
		ui.Fill(ui.Danger.Fade(0.18), ui.RoundRect(ui.Around(ui.Point{}, artSize, artSize), 3)),
		ui.Stroke(ui.Danger, 1.8, ui.Join(ui.Polyline(4.5, -9, 9, -9, 9, -4.5), ui.Polyline(4.5, 9, 9, 9, 9, 4.5)).Mirrored()),
		ui.Stroke(ui.Danger, 2.8, ui.Polyline(0, -4.6, 0, 0.8)),
		ui.Fill(ui.Danger, ui.Circle(0, 4.8, 1.6)),
	)
	puffArt = ui.NewSprite(ui.Fill(ui.Blue, ui.Circle(0, 0, 7)))
)

// drawRobot draws the player. gaze is of length 1 or less.
func drawRobot(c *ui.Canvas, at ui.Point, scale float64, face *ui.Sprite, gaze ui.Point) {
	c.Sprite(robotArt, ui.Pose{At: at, Scale: scale})
	c.Sprite(face, ui.Pose{At: at.Shift(gaze.X*1.6*scale, gaze.Y*scale), Scale: scale})
}

func drawEnemy(c *ui.Canvas, kind rules.Kind, at, prey ui.Point, scale float64) {
	c.Sprite(enemyLooking(kind, 0, prey.Sub(at)), ui.Pose{At: at, Scale: scale})
}

func drawGem(c *ui.Canvas, at ui.Point, scale float64) {
	c.Sprite(glowArt, ui.Pose{At: at, Scale: 0.75 * scale})
	c.Sprite(ui.GemSprite, ui.Pose{At: at, Scale: 1.25 * scale})
}

// drawPuff draws a piece of the player's trail, from new at 0 to gone at 1.
func drawPuff(c *ui.Canvas, at ui.Point, scale, age float64) {
	c.Group(ui.Look{Pivot: at, Grow: -0.85 * age, Fade: ui.Lerp(0.6, 1, age)}, func() {
		c.Sprite(puffArt, ui.Pose{At: at, Scale: scale})
	})
}

// dragArt is a fingertip with an arrow each way.
var dragArt = ui.NewSprite(
	ui.Fill(ui.Tinted, ui.Circle(0, 0, 5.5)),
	ui.Stroke(ui.Tinted, 2.4, ui.Polyline(12, -4, 16, 0, 12, 4).Mirrored(), ui.Polyline(-4, -12, 0, -16, 4, -12), ui.Polyline(-4, 12, 0, 16, 4, 12)),
)

// beaconArt rings a player too small to find by its face.
var beaconArt = ui.NewSprite(
	ui.Stroke(ui.Dark.Fade(0.7), 4, ui.Circle(0, 0, 13)),
	ui.Stroke(ui.Blue, 1.8, ui.Circle(0, 0, 13), ui.Polyline(13, 0, 19, 0).Mirrored(), ui.Polyline(0, 13, 0, 19), ui.Polyline(0, -13, 0, -19)),
)
