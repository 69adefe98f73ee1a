package together

import (
	"math"

	"pocketarcade/internal/ui"
)

var (
	partyIcon = ui.NewSprite(
		ui.Fill(ui.Violet, ui.Polygon(-20, 21, -9, -10, 11, 10)),
		ui.Stroke(ui.Light, 3, ui.Polyline(-12, -1, 2, 13), ui.Polyline(-16, 10, -9, 17)),
		ui.Stroke(ui.Yellow, 3, ui.From(4, -3).Curve(10, -16, 14, -2, 20, -15)),
		ui.Fill(ui.Blue, ui.Circle(-3, -18, 3.6)),
		ui.Fill(ui.Green, ui.RoundRect(ui.Rect{X: 16, Y: 0, W: 7, H: 7}, 1.5)),
		ui.Fill(ui.Orange, ui.Polygon(9, -24, 13, -16, 5, -16)),
	)
	helpIcon = ui.NewSprite(
		ui.Stroke(ui.Light, 11, ui.Circle(0, 0, 15)),
		ui.Stroke(ui.Danger, 11, quarterMark(0), quarterMark(1), quarterMark(2), quarterMark(3)),
	)
	gamepadIcon = ui.NewSprite(
		ui.Fill(ui.Light, ui.From(-12, -9).Line(12, -9).Curve(21, -9, 24, 11, 16, 11).Curve(12, 11, 11, 5, 7, 5).
			Line(-7, 5).Curve(-11, 5, -12, 11, -16, 11).Curve(-24, 11, -21, -9, -12, -9).Close()),
		ui.Stroke(ui.Dark, 2.2, ui.Polyline(-14, -2, -8, -2), ui.Polyline(-11, -5, -11, 1)),
		ui.Fill(ui.Dark, ui.Circle(8.5, -0.5, 1.8), ui.Circle(13, -3.5, 1.8)),
	)
	fingerIcon = ui.NewSprite(
		ui.Stroke(ui.Quiet, 1.6, ui.Arc(ui.Pt(-2, -7), 6.5, 0.85*math.Pi, 2.15*math.Pi)),
		ui.Stroke(ui.Light, 5, ui.Polyline(-2, -7, -2, 5)),
		ui.Fill(ui.Light, ui.RoundRect(ui.Rect{X: -5, Y: 0, W: 15, H: 13}, 5)),
	)
)

// quarterMark is one of the four stripes of a lifebuoy.
func quarterMark(quarter float64) ui.Path {
	middle := (quarter + 0.5) * math.Pi / 2
	return ui.Arc(ui.Point{}, 15, middle-0.03, middle+0.03)
}
