package gameboi

import (
	"math"
	"slices"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

// operatorArt holds the colour and the outline of each operator, in the order of [rules.Operations].
// An outline is about 14 units across.
var operatorArt = [...]struct {
	color ui.Color
	lines ui.Path
}{
	{ui.Green, slices.Concat(ui.Polyline(-7, 0, 7, 0), ui.Polyline(0, -7, 0, 7))},
	{ui.Blue, ui.Polyline(-7, 0, 7, 0)},
	{ui.Pink, ui.Polyline(-5.5, -5.5, 5.5, 5.5).Mirrored()},
	{ui.Orange, slices.Concat(ui.Polyline(-7, 0, 7, 0), ui.Circle(0, -6.5, 0.5), ui.Circle(0, 6.5, 0.5))},
}

// operatorLayers returns an operator on a tile that is 28 units across, about a point.
func operatorLayers(operator int, at ui.Point) []ui.Layer {
	art := operatorArt[operator]
	return []ui.Layer{
		ui.Fill(art.color, ui.RoundRect(ui.Around(at, 28, 28), 8)),
		ui.Stroke(ui.Dark, 3.6, art.lines.Map(at.Add)),
	}
}

var operatorTiles, sumsIcon = newOperatorArt()

// newOperatorArt returns a tile for each operator, and an icon of all four together.
func newOperatorArt() (tiles []*ui.Sprite, icon *ui.Sprite) {
	var all []ui.Layer
	for i := range operatorArt {
		tiles = append(tiles, ui.NewSprite(operatorLayers(i, ui.Point{})...))
		all = append(all, operatorLayers(i, ui.Pt(float64(i%2)*30-15, float64(i/2)*30-15))...)
	}
	return tiles, scaled(ui.NewSprite(all...), 0.8)
}

// posterMotion falls from 1 to 0 as a poster comes to rest.
func posterMotion(c *ui.Canvas, opened ui.Time) float64 {
	return 1 - ui.EaseOut(c.Flourish(opened, 1.8))
}

// drawMarquee draws a game show's sign, whose bulbs chase each other while there is motion. It returns
// the room inside the bulbs.
func drawMarquee(c *ui.Canvas, box ui.Rect, motion float64) ui.Rect {
	const signColor ui.Color = 0x3d2f7dff
	c.Box(box, 10, signColor)
	rim := min(box.H/14, 12)
	track := box.Inset(1.6*rim, rim)
	gaps := 2 * max(1, int(track.W/(5*rim)))
	for i := range gaps + 1 {
		color := ui.Yellow
		if (i+int(8*motion))%2 == 1 {
			color = ui.Pink
		}
		across := float64(i) / float64(gaps)
		c.Disc(track.At(across, 0), 0.36*rim, color)
		c.Disc(track.At(1-across, 1), 0.36*rim, color)
	}
	return box.Inset(rim, 1.5*rim)
}

// drawPoster draws the presenter between a wheel that spins to rest and a waving hand. A box that is
// tall enough has the operators above them and the pads below.
func drawPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	motion := posterMotion(c, opened)
	if c.IsWide() {
		box = drawMarquee(c, box, motion)
	}
	size := min(box.H, box.W*0.46)
	middle := box.Center()
	if box.H >= 1.3*size {
		size = min(size, box.H/1.55)
		drawPosterTrim(c, middle, size, motion)
	}

	wheelBox := ui.Around(middle.Shift(-0.7*size, 0), 0.76*size, 0.8*size)
	drawWheel(c, wheelBox, wheelLook{angle: 3*restAngle - 2*math.Pi*motion, paid: noSector})
	c.Sprite(hands[rules.Scissors].right, ui.Pose{
		At:    middle.Shift(0.72*size, 0),
		Scale: 0.72 * size / handHeight,
		Angle: 0.25 + 0.4*motion*ui.Wave(motion, 1.5),
		Tint:  ui.Pink,
	})
	presenter{mood: neutral, spokeAt: opened}.draw(c, ui.Around(middle, size, 0.92*size))
}

// drawPosterTrim draws an arch of operators and a row of colours, which bounce in turn.
func drawPosterTrim(c *ui.Canvas, middle ui.Point, size, motion float64) {
	c.Disc(middle, 0.72*size, ui.Yellow.Fade(0.1))
	for i, tile := range operatorTiles {
		across := float64(i) - 1.5
		hop := 0.07 * ui.Bump(ui.Span(1-motion, 0.15*float64(i), 0.15*float64(i)+0.4))
		above := ui.Pt(0.42*across, -0.64+0.04*across*across+hop).Times(size)
		c.Sprite(tile, ui.Pose{At: middle.Add(above), Scale: size / 125, Angle: 0.2 * across})
		below := ui.Pt(0.3*across, 0.64-hop).Times(size)
		drawChip(c, ui.Around(middle.Add(below), 0.24*size, 0.24*size), rules.Colour(i))
	}
}

// drawSumsPoster draws the presenter juggling the operators.
func drawSumsPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	size := min(box.H/1.15, box.W/1.9, 220)
	middle := box.Center().Shift(0, 0.08*size)
	motion := posterMotion(c, opened)
	c.Disc(box.Center(), 0.57*size, ui.Yellow.Fade(0.1))
	for i, tile := range operatorTiles {
		across := float64(i) - 1.5
		offset := ui.Polar(size, -math.Pi/2+across*1.2+0.5*motion*ui.Wave(motion, 1))
		at := middle.Shift(0.76*offset.X, 0.5*offset.Y)
		if math.Abs(across) < 1 {
			at.X += across * 0.22 * size
		}
		c.Sprite(tile, ui.Pose{At: at, Scale: size / 88, Angle: 0.12 * across})
	}
	presenter{mood: glad, spokeAt: opened}.draw(c, ui.Around(middle, size, 0.86*size))
}
