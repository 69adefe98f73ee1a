package shell

import (
	"math"

	"pocketarcade/internal/ui"
)

// These icons are about 20 units across, and take their colour from the pose's tint. Most are for medals.
var (
	PadlockIcon = ui.NewSprite(
		ui.Stroke(ui.Tinted, 2.6, ui.From(-4.5, -1).Arc(ui.Pt(0, -5), 4.5, math.Pi, 2*math.Pi).Line(4.5, -1)),
		ui.Fill(ui.Tinted, ui.RoundRect(ui.Rect{X: -8, Y: -2, W: 16, H: 12}, 3)),
	)
	MedalIcon = ui.NewSprite(
		ui.Fill(ui.Tinted, ui.Polygon(8, -10, 2.5, -10, 0.6, -5.5, 4.6, -3.6).Mirrored(), ui.Circle(0, 3.5, 2.4)),
		ui.Stroke(ui.Tinted, 2.4, ui.Circle(0, 3.5, 5.8)),
	)
	FlagIcon = ui.NewSprite(
		ui.Stroke(ui.Tinted, 2.4, ui.Polyline(-7, -9, -7, 9)),
		ui.Fill(ui.Tinted, ui.From(-7, -8).Curve(-2, -12, 3, -4, 9, -8).Line(9, 2).Curve(3, 6, -2, -2, -7, 2).Close()),
	)
	BoltIcon   = ui.NewSprite(ui.Fill(ui.Tinted, ui.Polygon(3, -11, -7, 2, -1, 2, -3, 11, 7, -3, 1, -3)))
	TargetIcon = ui.NewSprite(
		ui.Stroke(ui.Tinted, 2, ui.Circle(0, 0, 9), ui.Circle(0, 0, 5)),
		ui.Fill(ui.Tinted, ui.Circle(0, 0, 2)),
	)
	CrownIcon = ui.NewSprite(ui.Fill(ui.Tinted,
		ui.Polygon(-8, 7, -10, -5, -4.5, 0, 0, -8, 4.5, 0, 10, -5, 8, 7),
		ui.Circle(-10, -6, 1.8), ui.Circle(0, -9, 1.8), ui.Circle(10, -6, 1.8),
	))
	ShieldIcon = ui.NewSprite(
		ui.Fill(ui.Tinted, ui.From(0, -10).Line(9, -7).Curve(9, 3, 6, 7, 0, 11).Curve(-6, 7, -9, 3, -9, -7).Close()),
		ui.Stroke(ui.Dark, 2.2, ui.Polyline(-4, 0, -1, 3, 4, -3)),
	)
)

var winnersCrown = ui.NewSprite(
	ui.Fill(ui.Yellow, ui.Polygon(-8, 0, -10, -10, -4, -5, 0, -12, 4, -5, 10, -10, 8, 0)),
	ui.Stroke(ui.Yellow, 1.6, ui.Polyline(-8, 0, 8, 0)),
)

// DrawCrown crowns a figure that is drawn about a point, some units across.
func DrawCrown(c *ui.Canvas, at ui.Point, size float64) {
	c.Sprite(winnersCrown, ui.Pose{At: at.Shift(0, -0.46*size), Scale: size / 32})
}
