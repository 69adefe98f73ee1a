package smash

import (
	"cmp"
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
)

const (
	strideFrames = 8
	// strideLength is how far a spider walks in one cycle of its legs.
	strideLength = 26
	legWidth     = 3
)

// spiderColors run from the slowest spiders to the fastest.
var spiderColors = [...]ui.Color{ui.Violet, ui.Blue, ui.Orange, ui.Pink}

// colorOf splits the range of speeds evenly among the colours. Speeds beyond it have the nearest one.
func colorOf(haste int) ui.Color {
	const hastes = rules.MaxHaste - rules.MinHaste + 1
	haste = min(max(haste, rules.MinHaste), rules.MaxHaste)
	return spiderColors[(haste-rules.MinHaste)*len(spiderColors)/hastes]
}

// rightLegs are the legs on the right at rest, from the top down. Those on the left mirror them.
var rightLegs = []struct{ hip, knee, foot ui.Point }{
	{ui.Pt(4, -1), ui.Pt(17, -12), ui.Pt(22, -20.5)},
	{ui.Pt(5, 2), ui.Pt(20, -6), ui.Pt(25.5, -1)},
	{ui.Pt(5, 5), ui.Pt(19, 3), ui.Pt(25.5, 11)},
	{ui.Pt(4, 8), ui.Pt(17, 10.5), ui.Pt(20, 20.5)},
}

// legsAt returns the legs a fraction of the way through a stride. They reach all
// four sides of the kill zone. Neighbours swing in turn, as a real spider's do.
func legsAt(stride float64) ui.Path {
	var legs ui.Path
	for i, leg := range rightLegs {
		for _, side := range []float64{-1, 1} {
			swing := side * ui.Wave(stride+float64(i)/2, 1)
			legs = append(legs, ui.Polyline(
				side*leg.hip.X, leg.hip.Y,
				side*leg.knee.X, leg.knee.Y+2.2*swing,
				side*leg.foot.X, leg.foot.Y+3*swing,
			)...)
		}
	}
	return legs
}

func legLayers(stride float64) []ui.Layer {
	legs := legsAt(stride)
	return []ui.Layer{ui.Stroke(ui.Tinted, legWidth, legs), ui.Stroke(ui.Dark.Fade(0.16), legWidth, legs)}
}

func newLegSprites() [strideFrames]*ui.Sprite {
	var frames [strideFrames]*ui.Sprite
	for i := range frames {
		frames[i] = ui.NewSprite(legLayers(float64(i) / strideFrames)...)
	}
	return frames
}

var (
	legSprites = newLegSprites()

	bodySprite = ui.NewSprite(
		ui.Fill(ui.Light, ui.Polygon(1.5, 19, 6.5, 18, 3.6, 25).Mirrored()),
		ui.Fill(ui.Tinted, ui.Ellipse(0, -9.5, 14, 15.5)),
		ui.Stroke(ui.Dark.Fade(0.24), 2.6,
			ui.Polyline(-5, -17, 0, -13.5, 5, -17),
			ui.Polyline(-7.5, -10.5, 0, -5.5, 7.5, -10.5)),
		ui.Stroke(ui.White.Fade(0.45), 2.4, ui.Arc(ui.Pt(0, -10.5), 11, 1.08*math.Pi, 1.32*math.Pi)),
		ui.Fill(ui.Dark.Fade(0.25), ui.Ellipse(0, 3, 9.5, 4.5)),
		ui.Fill(ui.Tinted, ui.Ellipse(0, 10.5, 12, 10)),
		eyeWhites,
		ui.Stroke(ui.Dark, 1.9, ui.Polyline(2, 7, 8.5, 4.6).Mirrored()),
	)
	// eye is the middle of the right eye.
	eye       = ui.Pt(5, 11.3)
	eyeWhites = ui.Fill(ui.White, ui.Circle(-eye.X, eye.Y, 4.8), ui.Circle(eye.X, eye.Y, 4.8))
)

// spider is a spider as it is drawn.
type spider struct {
	at    ui.Point // its centre
	color ui.Color
	// walked moves its legs, and lean turns it from straight down, in radians.
	walked, lean float64
	gaze         ui.Point
	scale        float64
	// body, if set, replaces the usual one. costume, if set, is worn over it.
	body, costume *ui.Sprite
}

func (s spider) draw(c *ui.Canvas) {
	pose := ui.Pose{At: s.at, Scale: s.scale, Tint: s.color}
	frame := int(s.walked/strideLength*strideFrames) % strideFrames
	c.Sprite(legSprites[frame], pose)
	pose.Angle = s.lean
	c.Sprite(cmp.Or(s.body, bodySprite), pose)
	if s.costume != nil {
		c.Sprite(s.costume, pose)
	}
	for _, side := range []float64{-1, 1} {
		pupil := ui.Pt(side*eye.X, eye.Y).Rotated(s.lean).Add(s.gaze.Times(1.9))
		c.Disc(s.at.Add(pupil.Times(s.scale)), 2.5*s.scale, ui.Dark)
	}
}
