package smash

import (
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
)

func slab(x, y, width, height, radius float64) ui.Path {
	return ui.RoundRect(ui.Rect{X: x, Y: y, W: width, H: height}, radius)
}

// shifted returns a path moved by x and y.
func shifted(path ui.Path, x, y float64) ui.Path {
	return path.Map(func(p ui.Point) ui.Point { return p.Shift(x, y) })
}

// newPantryWall returns rows of bricks in two shades.
func newPantryWall() *ui.Sprite {
	const rows, columns = 12, 5
	var shades [2]ui.Path
	for row := range rows {
		for column := range columns + 1 {
			brick := wallBox.Row(row, rows, 0).Column(0, columns, 0)
			brick.X = brick.W * (float64(column) - float64(row%2)/2)
			brick = brick.Inset(1.5, 1.5).Intersect(wallBox)
			shade := int(ui.Noise(row, column%columns) * 1.4)
			if brick.W > 0 {
				shades[shade] = append(shades[shade], ui.RoundRect(brick, 3)...)
			}
		}
	}
	return ui.NewSprite(ui.Fill(0x3b2523ff, shades[0]), ui.Fill(0x432925ff, shades[1]))
}

// newPantryShelves returns a shelf of dim jars at the foot of each of the two upper bands.
func newPantryShelves() *ui.Sprite {
	const band = rules.FoodY / rules.Bands
	upper := ui.Join(jar(34, 30, 44), jar(70, 26, 30), jar(250, 34, 38))
	lower := ui.Join(jar(96, 28, 34), jar(190, 26, 48), jar(222, 32, 30))
	return ui.NewSprite(
		ui.Fill(0x583430ff, shifted(upper, 0, band), shifted(lower, 0, 2*band)),
		ui.Fill(0x241517ff, slab(0, band+6, rules.Width, 5, 0), slab(0, 2*band+6, rules.Width, 5, 0)),
		ui.Fill(0x66412fff, slab(0, band, rules.Width, 7, 0), slab(0, 2*band, rules.Width, 7, 0)),
	)
}

// newGardenWall returns stars, a hill, a fence and grass.
func newGardenWall() *ui.Sprite {
	const foot = rules.FoodY
	var stars, fence, grass ui.Path
	for i := range 26 {
		stars = append(stars, ui.Circle(4+312*ui.Noise(i, 1), 4+210*ui.Noise(i, 2), 0.6+ui.Noise(i, 3))...)
	}
	for x := 16.0; x < rules.Width; x += 32 {
		fence = append(fence, shifted(ui.Polygon(-10, 0, -10, -78, 0, -92, 10, -78, 10, 0), x, foot)...)
	}
	for i := range 32 {
		blade := ui.Polygon(0, 0, 10*ui.Noise(i, 4), -14-20*ui.Noise(i, 5), 10, 0)
		grass = append(grass, shifted(blade, 10*float64(i), foot)...)
	}
	hill := ui.From(0, foot).Line(0, 250).Curve(70, 250, 70, 205, 140, 215).Curve(220, 226, 250, 250, 320, 250)
	return ui.NewSprite(
		ui.Fill(0x7fa9b8ff, stars),
		ui.Fill(0x0b222cff, hill.Line(rules.Width, foot)),
		ui.Fill(0x1c3f4aff, fence, slab(0, foot-66, rules.Width, 9, 0)),
		ui.Fill(0x1a5238ff, grass),
	)
}

var moonSprite = ui.NewSprite(
	ui.Fill(0x6f9aa618, ui.Circle(236, 66, 48), ui.Circle(236, 66, 38)),
	ui.Fill(0x48717fff, ui.Circle(236, 66, 30)),
	ui.Fill(0x3b6270ff, ui.Circle(226, 56, 6), ui.Circle(248, 72, 8), ui.Circle(228, 80, 4)),
)

// newAtticWall returns upright boards with a nail or two in each.
func newAtticWall() *ui.Sprite {
	const count = 8
	var boards, nails ui.Path
	for i := range count {
		board := wallBox.Column(i, count, 0).Inset(1.5, 0)
		top := board.CutTop(60 + 240*ui.Noise(i, 6))
		boards = ui.Join(boards, ui.RoundRect(top, 0), ui.RoundRect(board.Inset(0, 2), 0))
		nails = ui.Join(nails, ui.Circle(board.X+9, board.Y+10, 1.6), ui.Circle(board.Right()-9, board.Y+10, 1.6))
	}
	return ui.NewSprite(ui.Fill(0x27254cff, boards), ui.Fill(0x181733ff, nails))
}

// newAtticRoof returns the rafters, and a round window with moonlight falling from it.
func newAtticRoof() *ui.Sprite {
	const middle = rules.Width / 2
	rafter := ui.Polygon(30, 0, 52, 0, 160, 122, 160, 146)
	corner := ui.Polygon(52, 0, 160, 0, 160, 122)
	pane := ui.Circle(middle, 110, 40)
	return ui.NewSprite(
		ui.Fill(0x171630ff, shifted(corner.Mirrored(), middle, 0)),
		ui.Fill(0x40365fff, shifted(rafter.Mirrored(), middle, 0)),
		ui.Fill(0xbfd0ff10, ui.Polygon(middle-40, 110, middle+40, 110, 290, rules.FoodY, 90, rules.FoodY)),
		ui.Fill(0x39457eff, pane),
		ui.Stroke(0x4a3d6bff, 6, pane, ui.Polyline(middle, 70, middle, 150), ui.Polyline(120, 110, 200, 110)),
		ui.Stroke(silkColor, 1, web()),
	)
}

// leafSprite is a clump that fills a leaf's box. Its origin is the middle.
var leafSprite = newLeaves()

func newLeaves() *ui.Sprite {
	blade := ui.From(0, 0).Curve(8, -22, 34, -20, 48, 0).Curve(34, 20, 8, 22, 0, 0)
	shade := ui.Join(ui.Ellipse(0, 0, rules.LeafWidth/2, rules.LeafHeight/2), ui.Ellipse(26, 0, 28, 36).Mirrored())
	layers := []ui.Layer{ui.Fill(0x17532fff, shade)}
	stems := []struct{ x, y, turns float64 }{
		{22, 6, 0.11}, {-22, 6, 0.39}, {-22, -6, 0.61}, {22, -6, 0.89},
		{0, -8, 0.25}, {0, 8, 0.75}, {10, 0, 0}, {-10, 0, 0.5},
	}
	for i, stem := range stems {
		place := func(p ui.Point) ui.Point { return p.Rotated(2*math.Pi*stem.turns).Shift(stem.x, stem.y) }
		green := ui.Color(0x23794aff).Mix(0x4cb862ff, float64(i/2)/3)
		layers = append(layers,
			ui.Fill(green, blade.Map(place)),
			ui.Stroke(0x17532fb0, 1.5, ui.Polyline(2, 0, 38, 0).Map(place)))
	}
	return ui.NewSprite(layers...)
}
