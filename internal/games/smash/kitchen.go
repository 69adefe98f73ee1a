package smash

import (
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// The kitchen is dim, so that only the spiders and the food stand out.
const (
	wallColor   ui.Color = 0x2a1b40ff
	stripeColor ui.Color = 0x2f1f48ff
	nightColor  ui.Color = 0x1d1c45ff
	frameColor  ui.Color = 0x412d60ff
	starColor   ui.Color = 0x8783b8ff
	hillColor   ui.Color = 0x16153aff
	teapotColor ui.Color = 0x35587aff
	woodColor   ui.Color = 0x7d5140ff
	shadeColor  ui.Color = 0x1c1330ff
	silkColor   ui.Color = 0xf6f3ff30
	clothColor  ui.Color = 0xfff4eeff
	checkColor  ui.Color = 0xff5d5d80

	checkSize = 20
	// tableDepth is the distance from the table's back edge to its front.
	tableDepth = rules.Height - rules.FoodY
)

var kitchenName = msg.New("smash.kitchen", "Kitchen")

var (
	windowSprite = ui.NewSprite(
		ui.Fill(nightColor, windowPane),
		ui.Fill(starColor, ui.Circle(26, -32, 14)), // The moon is a disc with a darker one over it.
		ui.Fill(nightColor, ui.Circle(20, -36, 12.5)),
		ui.Fill(starColor, ui.Circle(-34, -34, 1.3), ui.Circle(-16, -54, 1), ui.Circle(-20, -14, 1),
			ui.Circle(-42, 16, 1.2), ui.Circle(40, 14, 1)),
		ui.Fill(hillColor, ui.From(-56, 64).
			Line(-56, 44).
			Curve(-30, 22, -12, 40, 4, 46).
			Curve(22, 30, 42, 28, 56, 36).
			Line(56, 64)),
		ui.Stroke(frameColor, 4, ui.Polyline(0, -72, 0, 64), ui.Polyline(-56, 0, 56, 0)),
		ui.Stroke(frameColor, 7, windowPane, ui.Polyline(-66, 67, 66, 67)),
	)
	windowPane = ui.From(-56, 64).Line(-56, -16).Arc(ui.Pt(0, -16), 56, math.Pi, 2*math.Pi).Line(56, 64).Close()

	// The webs hang from the corner at their origin.
	leftWeb  = ui.NewSprite(ui.Stroke(silkColor, 1, web()))
	rightWeb = ui.NewSprite(ui.Stroke(silkColor, 0.8, web().Map(func(p ui.Point) ui.Point {
		return ui.Pt(-p.X, p.Y).Times(0.65)
	})))

	kitchenCloth = newCloth(checkColor)

	// jarsSprite is the jars and the teapot. Its origin is the left end of the shelf.
	jarsSprite = ui.NewSprite(
		ui.Fill(0x4b3a78ff, jar(22, 34, 48), jar(206, 28, 36)),
		ui.Fill(0x7b3d6aff, jar(62, 30, 34), jar(274, 28, 52)),
		ui.Fill(teapotColor, ui.Ellipse(146, -19, 24, 19), ui.Circle(146, -40, 4), jar(240, 28, 26)),
		ui.Stroke(teapotColor, 5,
			ui.Arc(ui.Pt(170, -21), 10, -math.Pi/2, math.Pi/2),
			ui.From(126, -14).Curve(112, -16, 118, -28, 108, -32)),
		ui.Fill(ui.Light.Fade(0.2),
			ui.Ellipse(39, -21, 11, 8), ui.Circle(77, -14, 7), ui.Circle(220, -15, 7), ui.Ellipse(288, -23, 8, 11),
			ui.Circle(136, -17, 3), ui.Circle(147, -24, 3), ui.Circle(157, -15, 3)),
	)
)

// web returns a quarter of a cobweb: straight spokes, with threads that sag between them.
func web() ui.Path {
	const spokes, rings, ringGap = 5, 4, 19
	const spokeGap = math.Pi / 2 / (spokes - 1)
	var threads ui.Path
	for i := range spokes {
		angle := float64(i) * spokeGap
		end := ui.Polar(ringGap*(rings+0.7), angle)
		threads = append(threads, ui.Polyline(0, 0, end.X, end.Y)...)
		if i == 0 {
			continue // There is no earlier spoke to join it to.
		}
		for ring := 1; ring <= rings; ring++ {
			radius := float64(ring * ringGap)
			from := ui.Polar(radius, angle-spokeGap)
			sag := ui.Polar(radius*0.88, angle-spokeGap/2)
			to := ui.Polar(radius, angle)
			threads = append(threads, ui.From(from.X, from.Y).Curve(sag.X, sag.Y, sag.X, sag.Y, to.X, to.Y)...)
		}
	}
	return threads
}

// cloth is a tablecloth. The origin of each sprite is its top left corner.
type cloth struct {
	// top lies on the table, and drape hangs from its front edge.
	top, drape *ui.Sprite
}

func newCloth(check ui.Color) cloth {
	return cloth{
		top: ui.NewSprite(gingham(check, tableDepth, 8, 0.8)...),
		drape: ui.NewSprite(append(gingham(check, 2*checkSize, 2, 1),
			ui.Fill(0x6b1f4a48, ui.RoundRect(ui.Rect{W: rules.Width, H: 2 * checkSize}, 0)),
			ui.Fill(0xe3cbd2ff, scallops(2*checkSize)))...),
	}
}

// drawTable draws the table under the cloth, with as much of its front as a room shows.
func (cl cloth) drawTable(c *ui.Canvas, room ui.Rect) {
	c.Sprite(cl.top, ui.Pose{At: ui.Pt(0, rules.FoodY)})
	legHeight := room.Bottom() - rules.Height
	if legHeight <= 0 {
		return
	}
	for _, x := range []float64{26, rules.Width - 48} {
		c.Box(ui.Rect{X: x, Y: rules.Height, W: 22, H: legHeight}, 0, woodColor.Mix(ui.Dark, 0.4))
	}
	c.Sprite(cl.drape, ui.Pose{At: ui.Pt(0, rules.Height)})
}

// gingham returns a checked cloth as wide as the arena. For perspective, its far edge is drawn at the scale far.
func gingham(check ui.Color, height float64, rows int, far float64) []ui.Layer {
	const middle = rules.Width / 2
	var down, across ui.Path
	edge := func(x, scale float64) float64 { return min(max(middle+x*scale, 0), rules.Width) }
	for x := -10.5 * checkSize; x < 10*checkSize; x += 2 * checkSize {
		stripe := ui.Polygon(
			edge(x, far), 0,
			edge(x+checkSize, far), 0,
			edge(x+checkSize, 1), height,
			edge(x, 1), height,
		)
		down = append(down, stripe...)
	}
	whole := ui.Rect{W: rules.Width, H: height}
	for row := 0; row < rows; row += 2 {
		across = append(across, ui.RoundRect(whole.Row(row, rows, 0), 0)...)
	}
	return []ui.Layer{
		ui.Fill(clothColor, ui.RoundRect(whole, 0)),
		ui.Fill(check, down),
		ui.Fill(check, across),
	}
}

// scallops returns the row of half circles that hems the cloth.
func scallops(y float64) ui.Path {
	var hem ui.Path
	for x := checkSize / 2.0; x < rules.Width; x += checkSize {
		hem = append(hem, ui.Arc(ui.Pt(x, y-1), checkSize/2, 0, math.Pi).Close()...)
	}
	return hem
}

func jar(x, width, height float64) ui.Path {
	return ui.Join(
		ui.RoundRect(ui.Rect{X: x, Y: 7 - height, W: width, H: height - 7}, 6),
		ui.RoundRect(ui.Rect{X: x + 3, Y: -height, W: width - 6, H: 6}, 2))
}

// drawWall papers a box, and hangs webs in its top corners.
func drawWall(c *ui.Canvas, box ui.Rect) {
	const stripes = 6
	c.Box(box, 0, wallColor)
	for i := range stripes {
		column := box.Column(i, stripes, 0)
		c.Box(column.Inset(column.W*0.34, 0), 0, stripeColor)
	}
	c.Sprite(leftWeb, ui.Pose{At: box.At(0, 0)})
	c.Sprite(rightWeb, ui.Pose{At: box.At(1, 0)})
}

// drawKitchen fills a room, which is given in the arena's units. A tall room has a shelf above the arena,
// and the front of the table below it.
func drawKitchen(c *ui.Canvas, room ui.Rect) {
	drawWall(c, ui.Rect{W: rules.Width, H: rules.FoodY})
	c.Sprite(windowSprite, ui.Pose{At: ui.Pt(rules.Width/2, 170)})
	kitchenCloth.drawTable(c, room)
	if room.Y < 0 {
		const shelf = 11
		c.Box(ui.Rect{Y: room.Y, W: rules.Width, H: -room.Y}, 0, shadeColor)
		jarsFit := -room.Y > shelf-jarsSprite.Bounds.Y
		if jarsFit {
			c.Sprite(jarsSprite, ui.Pose{At: ui.Pt(0, -shelf)})
		}
		c.Box(ui.Rect{Y: -shelf, W: rules.Width, H: shelf}, 0, woodColor)
		c.Box(ui.Rect{Y: -3, W: rules.Width, H: 3}, 0, ui.Dark.Fade(0.35))
	}
}
