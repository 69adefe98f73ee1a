package chase

import (
	"math"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

// gazes is how many directions an enemy can look in.
const gazes = 12

var enemyColors = [rules.AllKinds]ui.Color{
	rules.Plodder:  ui.Violet,
	rules.Stalker:  ui.Pink,
	rules.Sprinter: ui.Orange,
	rules.Sleeper:  0x7f9cffff,
	rules.Charger:  0xf5534dff,
	rules.Ghost:    0x9cf0a8ff,
	rules.Friend:   0xffa3c8ff,
}

// enemyPictures holds a whole picture for each kind, each foot forward and each gaze. So one enemy in a crowd
// costs only one sprite, which need not be turned. A kind's pictures are indexed by foot*gazes + gaze.
type enemyPictures [rules.AllKinds][2 * gazes]*ui.Sprite

var enemyArt = newEnemyArt(enemyColors[:rules.Kinds])

// newEnemyArt makes the pictures of as many kinds as there are colours.
func newEnemyArt(colors []ui.Color) *enemyPictures {
	art := &enemyPictures{}
	for kind := range rules.Kind(len(colors)) {
		for i := range 2 * gazes {
			foot := i / gazes
			gaze := ui.Polar(1, 2*math.Pi*float64(i)/gazes)
			art[kind][i] = newEnemySprite(kind, colors[kind], foot, gaze)
		}
	}
	return art
}

// looking returns the picture of an enemy that has taken some paces, and looks in a direction.
func (art *enemyPictures) looking(kind rules.Kind, paces int, towards ui.Point) *ui.Sprite {
	foot := paces % 2
	turns := towards.Angle() / (2 * math.Pi)
	// Adding a whole turn keeps the number positive, and adding a half rounds it to the nearest gaze.
	gaze := int(turns*gazes+gazes+0.5) % gazes
	return art[kind][foot*gazes+gaze]
}

// drawEnemy draws an enemy that stands still and watches its prey.
func drawEnemy(c *ui.Canvas, kind rules.Kind, at, prey ui.Point, scale float64) {
	c.Sprite(enemyArt.looking(kind, 0, prey.Sub(at)), ui.Pose{At: at, Scale: scale})
}

// newEnemySprite gives each kind a face of its own, so that colour is not the only way to tell them apart.
func newEnemySprite(kind rules.Kind, color ui.Color, foot int, gaze ui.Point) *ui.Sprite {
	shade := color.Mix(ui.Backdrop, 0.3)
	head := plainHead()
	var face []ui.Layer
	switch kind {
	case rules.Plodder:
		face = sleepyFace(gaze, shade)
	case rules.Stalker:
		face = oneEyedFace(gaze)
	case rules.Sleeper:
		face = wokenFace(gaze)
	case rules.Charger:
		face = bullFace(gaze)
	case rules.Ghost:
		face = hollowFace(gaze)
	case rules.Friend:
		face = friendlyFace(gaze)
	default:
		head = hornedHead()
		face = angryFace(gaze)
	}
	return newCreatureSprite(color, head, foot, face)
}

// newCreatureSprite stands a head on feet, lights it from above, and gives it a face.
func newCreatureSprite(color ui.Color, head ui.Path, foot int, face []ui.Layer) *ui.Sprite {
	body := []ui.Layer{
		ui.Fill(color.Mix(ui.Backdrop, 0.35), enemyFeet(foot)),
		ui.Fill(color, head),
		ui.Fill(ui.Backdrop.Fade(0.14), ui.RoundRect(ui.Rect{X: -10, Y: 1.6, W: 20, H: 6}, 3)),
		ui.Stroke(ui.White.Fade(0.55), 1.2, ui.Polyline(-8.6, -4.6, -8.6, -7.6, -7.6, -8.6)),
	}
	return ui.NewSprite(append(body, face...)...)
}

// enemyFeet returns a hem with two notches. They shift to the left for foot 0, and to the right for foot 1.
func enemyFeet(foot int) ui.Path {
	x := 3*float64(foot) - 1.5
	return ui.Polygon(-10, 2, 10, 2, 10, 10, x+6, 10, x+4.5, 8, x+3, 10, x-3, 10, x-4.5, 8, x-6, 10, -10, 10)
}

func plainHead() ui.Path { return ui.RoundRect(ui.Rect{X: -10, Y: -10, W: 20, H: 17.6}, 3) }

func hornedHead() ui.Path {
	return ui.Join(
		ui.RoundRect(ui.Rect{X: -10, Y: -8, W: 20, H: 15.6}, 3),
		ui.Polygon(-10, -4, -10, -10, -7, -10, -3.5, -7.5, 0, -10, 3.5, -7.5, 7, -10, 10, -10, 10, -4),
	)
}

// enemyEyes returns an eye at x, y and another at -x, y.
func enemyEyes(x, y, radius float64, gaze ui.Point) []ui.Layer {
	pupil := func(x float64) ui.Path { return ui.Circle(x+gaze.X*radius*0.44, y+gaze.Y*radius*0.44, radius*0.52) }
	return []ui.Layer{
		ui.Fill(ui.White, ui.Circle(-x, y, radius), ui.Circle(x, y, radius)),
		ui.Fill(ui.Dark, pupil(-x), pupil(x)),
	}
}

func sleepyFace(gaze ui.Point, eyelids ui.Color) []ui.Layer {
	return append(enemyEyes(4.3, -2, 3.9, gaze),
		ui.Fill(eyelids, ui.Arc(ui.Pt(4.3, -2), 4.1, 1.13*math.Pi, 1.87*math.Pi).Close().Mirrored()),
		ui.Stroke(ui.Dark, 1.3, ui.Polyline(-3.5, 4.8, 3.5, 4.8)),
		ui.Fill(ui.White, ui.Polygon(1.4, 5, 2.6, 2.4, 3.8, 5).Mirrored()),
	)
}

func oneEyedFace(gaze ui.Point) []ui.Layer {
	return append(enemyEyes(0, -2.6, 5.7, gaze),
		ui.Stroke(ui.Dark, 1.3, ui.From(-6, 3.6).Curve(-3, 5.6, 3, 5.6, 6, 3.6)),
		ui.Fill(ui.White, ui.Polygon(2.6, 5, 4.2, 7.4, 5.2, 4.3).Mirrored()),
	)
}

func angryFace(gaze ui.Point) []ui.Layer {
	return append(enemyEyes(4.3, -1.4, 3.5, gaze),
		ui.Stroke(ui.Dark, 1.8, ui.Polyline(1.3, -3.6, 7.6, -5.8).Mirrored()),
		ui.Fill(ui.Dark, ui.RoundRect(ui.Rect{X: -5, Y: 3.2, W: 10, H: 3.2}, 1.2)),
		ui.Fill(ui.White, ui.Polygon(-4.5, 3.2, 4.5, 3.2, 3, 5.6, 1.5, 3.6, 0, 5.6, -1.5, 3.6, -3, 5.6)),
	)
}
