package chase

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// world is how some stages of Arenas look and sound.
type world struct {
	game.World
	// speck is the colour of what grows or glints on a wall.
	wall, speck ui.Color
	// floor fills a box with ground that is only for show.
	floor func(box ui.Rect) []ui.Layer
}

var worlds = []*world{garden, glacier, volcano}

func worldOf(stage int) *world { return worlds[(stage-1)/rules.StagesPerWorld] }

// DrawScenery stands the world's landmarks on hills, on both sides of the field.
func (w *world) DrawScenery(c *ui.Canvas, stage, field ui.Rect) {
	const rows = 4
	sideWidth := field.X - stage.X
	scale := min(math.Ceil(stage.H/80)/4, 1.5) // A sprite is rasterised once for each scale, so there are only a few.
	c.Box(stage, 0, w.Ground.Mix(ui.Backdrop, 0.35))
	drawStars(c, stage.Row(0, rows, 0), 30, field)
	for row := range rows {
		y := stage.Y + stage.H*(float64(row)+1.3)/(rows+1)
		hill := w.Ground.Mix(w.Accent, 0.04*float64(row))
		// The first and the last row are left bare, because panels stand there.
		hasLandmarks := row > 0 && row < rows-1 && sideWidth > 40*scale
		for side, x := range []float64{stage.X, field.Right()} {
			c.Box(ui.Rect{X: x - 50*scale, Y: y, W: sideWidth + 100*scale, H: stage.H}, 90*scale, hill)
			if !hasLandmarks {
				continue
			}
			at := ui.Pt(x+sideWidth*ui.Lerp(0.25, 0.75, ui.Noise(row, side+7)), y-8*scale)
			c.Sprite(w.Landmarks[(row+side)%len(w.Landmarks)], ui.Pose{At: at, Scale: scale})
		}
	}
	c.Box(field.Inset(-5*scale, -5*scale), 8, ui.Backdrop.Fade(0.5))
}

var garden = &world{
	World: game.World{
		Name:   msg.New("chase.world.garden", "Garden"),
		Ground: 0x12301fff,
		Accent: ui.Green,
		Music:  gardenMusic,
		Landmarks: []*ui.Sprite{
			ui.NewSprite( // an apple tree
				ui.Stroke(0x7a4e2cff, 7, ui.Polyline(0, 0, 0, 19)),
				ui.Fill(0x2c8047ff, ui.Circle(-10, -1, 12), ui.Circle(10, -1, 12)),
				ui.Fill(0x3fa55aff, ui.Circle(0, -10, 14)),
				ui.Fill(ui.Danger, ui.Circle(-12, 1, 2.4), ui.Circle(4, -13, 2.4), ui.Circle(11, 3, 2.4)),
			),
			ui.NewSprite( // a toadstool
				ui.Fill(0xf3e6cfff, ui.RoundRect(ui.Rect{X: -5, Y: 2, W: 10, H: 20}, 4)),
				ui.Fill(0xe0564fff, ui.Arc(ui.Pt(0, 7), 18, math.Pi, 2*math.Pi).Close()),
				ui.Fill(ui.White, ui.Circle(-9, 1, 2.8), ui.Circle(1, -5, 3.2), ui.Circle(10, 2, 2.4)),
			),
			ui.NewSprite( // a tulip
				ui.Stroke(0x3fa55aff, 3, ui.Polyline(0, 0, 0, 21), ui.Polyline(0, 19, 9, 9).Mirrored()),
				ui.Fill(
					ui.Pink,
					ui.From(-9, -16).Line(-4, -11).Line(0, -17).Line(4, -11).Line(9, -16).Curve(12, 7, -12, 7, -9, -16),
				),
			),
		},
	},
	wall:  0x3fa55aff,
	speck: 0xffd9e8ff,
	floor: lawn,
}

func lawn(box ui.Rect) []ui.Layer {
	var stripes ui.Path
	for row := 0; row < rules.Rows; row += 2 {
		stripes = append(stripes, ui.RoundRect(box.Row(row, rules.Rows, 0), 0)...)
	}
	tuft := func(at ui.Point, size float64) ui.Path {
		blades := ui.Polyline(-4*size, -5*size, -1, 0, 0, -7*size, 1, 0, 4*size, -5*size)
		return blades.Map(at.Add)
	}
	petals := func(at ui.Point, size float64) (path ui.Path) {
		for i := range 5 {
			petal := at.Add(ui.Polar(3*size, 0.4*math.Pi*float64(i)))
			path = append(path, ui.Circle(petal.X, petal.Y, 1.7*size)...)
		}
		return path
	}
	inside := box.Inset(10, 12)
	return []ui.Layer{
		ui.Fill(0x1b4d30ff, ui.RoundRect(box, 0)),
		ui.Fill(0x1f5736ff, stripes),
		ui.Stroke(0x2f7a48ff, 1.4, scatter(inside, 60, 1, tuft)),
		ui.Fill(ui.White.Fade(0.4), scatter(inside, 14, 2, petals)),
		ui.Fill(ui.Pink.Fade(0.45), scatter(inside, 9, 3, petals)),
	}
}

var glacier = &world{
	World: game.World{
		Name:   msg.New("chase.world.glacier", "Glacier"),
		Ground: 0x13264aff,
		Accent: 0x8fdcffff,
		Music:  glacierMusic,
		Landmarks: []*ui.Sprite{
			ui.NewSprite( // a fir tree
				ui.Fill(
					0x2b7a78ff,
					ui.Polygon(0, -24, 12, -3, 7, -3, 18, 17, 3, 17, 3, 22, -3, 22, -3, 17, -18, 17, -7, -3, -12, -3),
				),
				ui.Fill(ui.White, ui.Polygon(0, -24, 8, -10, 3, -12, 0, -8, -3, -12, -8, -10)),
			),
			ui.NewSprite( // a snowman
				ui.Fill(0xe3edffff, ui.Circle(0, 9, 13), ui.Circle(0, -10, 9.5)),
				ui.Stroke(ui.Danger, 3.4, ui.Polyline(-7, -2, 6, -2, 8, 5)),
				ui.Fill(ui.Dark, ui.Circle(3.4, -13, 1.3).Mirrored(), ui.Circle(0, 7, 1.4), ui.Circle(0, 13, 1.4)),
				ui.Fill(ui.Orange, ui.Polygon(0, -11, 9, -9, 0, -7)),
			),
			newCrystals(0x8fdcffff),
		},
	},
	wall:  0xc9d6f0ff,
	speck: ui.White,
	floor: snowfield,
}

func newCrystals(color ui.Color) *ui.Sprite {
	return ui.NewSprite(
		ui.Fill(color.Mix(ui.Backdrop, 0.4), ui.Polygon(4, 22, 9, 2, 18, -4, 20, 6, 13, 22).Mirrored()),
		ui.Fill(color, ui.Polygon(-6, 22, -9, -10, 0, -22, 9, -10, 6, 22)),
		ui.Fill(ui.White.Fade(0.45), ui.Polygon(-6, 22, -9, -10, 0, -22, 0, 22)),
	)
}

func snowfield(box ui.Rect) []ui.Layer {
	drift := func(at ui.Point, size float64) ui.Path { return ui.Ellipse(at.X, at.Y, 38*size, 13*size) }
	flake := func(at ui.Point, size float64) ui.Path {
		return snowflake(8 * size).Map(func(p ui.Point) ui.Point { return p.Add(at) })
	}
	return []ui.Layer{
		ui.Fill(0x1f3663ff, ui.RoundRect(box, 0)),
		ui.Fill(0x1a2e57ff, scatter(box.Inset(38, 18).Shift(0, 4), 22, 4, drift)),
		ui.Fill(0x284376ff, scatter(box.Inset(38, 18), 22, 4, drift)),
		ui.Stroke(frostColor.Fade(0.22), 1, scatter(box.Inset(10, 10), 14, 5, flake)),
		ui.Fill(ui.White.Fade(0.4), scatter(box.Inset(4, 4), 70, 6, dot(1.4))),
	}
}

var volcano = &world{
	World: game.World{
		Name:   msg.New("chase.world.volcano", "Volcano"),
		Ground: 0x2e1420ff,
		Accent: ui.Orange,
		Music:  volcanoMusic,
		Landmarks: []*ui.Sprite{
			ui.NewSprite( // a smoking cone
				ui.Fill(0x6b5a75ff, ui.Circle(3, -15, 5), ui.Circle(10, -20, 4)),
				ui.Fill(0x5a3040ff, ui.Polygon(-7, -9, 7, -9, 24, 22, -24, 22)),
				ui.Fill(0xff7038ff, ui.Polygon(-7, -9, 7, -9, 12, 1, 6, -2, 3, 9, -1, -1, -6, 4, -10, -3)),
			),
			ui.NewSprite( // a fire among stones
				ui.Fill(0xff7038ff, flame(0, 0.95)),
				ui.Fill(ui.Yellow, flame(0, 0.5)),
				ui.Fill(0x82708cff, ui.Ellipse(11, 18, 6, 4.5).Mirrored(), ui.Ellipse(0, 19, 6, 4)),
			),
			newCrystals(0xff6b6bff),
		},
	},
	wall:  0x82708cff,
	speck: ui.Orange,
	floor: basalt,
}

// basalt is six-sided slabs, with a dull glow between them.
func basalt(box ui.Rect) []ui.Layer {
	const radius, columns, rows = 25.0, 9, 13
	var slabs [3]ui.Path
	for i := range columns * rows {
		row := i / columns
		middle := ui.Pt((float64(i%columns)-float64(row%2)/2)*radius*math.Sqrt(3), float64(row)*1.5*radius)
		slab := ui.Star(3, radius-1, radius-1).Map(func(p ui.Point) ui.Point { return confine(box, p.Add(middle)) })
		shade := int(ui.Noise(i, 9) * float64(len(slabs)))
		slabs[shade] = append(slabs[shade], slab...)
	}
	glow := func(at ui.Point, size float64) ui.Path { return discIn(box, at, 60*size) }
	return []ui.Layer{
		ui.Fill(0x5c2420ff, ui.RoundRect(box, 0)),
		ui.Fill(0xa8431fff, scatter(box, 6, 7, glow)),
		ui.Fill(0x35202cff, slabs[0]),
		ui.Fill(0x3c2431ff, slabs[1]),
		ui.Fill(0x2f1c28ff, slabs[2]),
		ui.Fill(ui.Orange.Fade(0.4), scatter(box.Inset(4, 4), 30, 8, dot(1.3))),
	}
}
