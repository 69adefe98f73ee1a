package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
)

const (
	tableRadius = rules.RoundSide / 2
	// topRadius leaves the table a wooden rim.
	topRadius = tableRadius - 11
	// zoneMiddle is how far from the feast the middle of a zone is.
	zoneMiddle    = 138
	platterRadius = rules.FeastRadius - 6
)

var tableMiddle = game.PointOf(rules.Middle)

// newTable returns the round table from above, with its zones and its platter. It is all one sprite about the
// table's middle, because none of it moves.
func newTable(seats []game.Seat, zones []zone) *ui.Sprite {
	const stripes = 12
	var rays ui.Path
	for i := range stripes {
		rays = append(rays, slice(2*math.Pi*float64(i)/stripes, math.Pi/stripes, topRadius)...)
	}
	layers := []ui.Layer{
		ui.Fill(woodColor, ui.Circle(0, 0, tableRadius)),
		ui.Fill(wallColor, ui.Circle(0, 0, topRadius)),
		ui.Fill(ui.Light.Fade(0.035), rays),
	}
	if len(zones) > 1 {
		for _, z := range zones {
			layers = append(layers, zoneLayers(seats[z.seat], z.angle, 2*math.Pi/float64(len(zones)))...)
		}
	}
	return ui.NewSprite(append(layers, platterLayers()...)...)
}

// slice returns a slice of a disc, with its middle at an angle.
func slice(angle, width, radius float64) ui.Path {
	return ui.Arc(ui.Point{}, radius, angle-width/2, angle+width/2).Line(0, 0).Close()
}

// zoneLayers tint a zone, draw a line just inside it, and print its seat's shape on it.
func zoneLayers(seat game.Seat, angle, width float64) []ui.Layer {
	inwards := ui.Polar(2.5/math.Sin(width/2), angle)
	edge := slice(angle, width, topRadius-5).Map(inwards.Add)
	shape := seat.Shape.Layers[0].Path.Map(
		func(p ui.Point) ui.Point { return p.Times(3).Add(ui.Polar(zoneMiddle, angle)) },
	)
	return []ui.Layer{
		ui.Fill(seat.Color.Fade(0.26), slice(angle, width, topRadius)),
		ui.Stroke(seat.Color.Fade(0.8), 2.5, edge),
		ui.Fill(seat.Color.Fade(0.22), shape),
	}
}

// platterLayers are a round checked cloth with a frilled edge.
func platterLayers() []ui.Layer {
	const frills, check = 22, 13.0
	var frill, down, across ui.Path
	for i := range frills {
		at := ui.Polar(platterRadius-2, 2*math.Pi*float64(i)/frills)
		frill = append(frill, ui.Circle(at.X, at.Y, 8.5)...)
	}
	for x := -3.5 * check; x < 4*check; x += 2 * check {
		left := math.Sqrt(platterRadius*platterRadius - x*x)
		right := math.Sqrt(platterRadius*platterRadius - (x+check)*(x+check))
		stripe := ui.Polygon(x, -left, x+check, -right, x+check, right, x, left)
		down = append(down, stripe...)
		across = append(across, stripe.Map(func(p ui.Point) ui.Point { return ui.Pt(p.Y, p.X) })...)
	}
	return []ui.Layer{
		ui.Fill(0xe3cbd2ff, frill),
		ui.Fill(clothColor, ui.Circle(0, 0, platterRadius)),
		ui.Fill(checkColor.Fade(0.7), down),
		ui.Fill(checkColor.Fade(0.7), across),
	}
}
