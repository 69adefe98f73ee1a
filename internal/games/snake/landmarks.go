package snake

import (
	"math"

	"pocketarcade/internal/ui"
)

const (
	lavaColor ui.Color = 0xff8a3dff
	rockColor ui.Color = 0x66455cff
	snowColor ui.Color = 0xe6f4ffff
	seaColor  ui.Color = 0x58b7d6ff
)

// ripple is a line of waves, 48 units long.
var ripple = ui.From(-24, 0).Curve(-18, 6, -14, 6, -8, 0).Curve(-2, 6, 2, 6, 8, 0).Curve(14, 6, 18, 6, 24, 0)

// The landmarks of the Journey's worlds are about 48 units across.
var (
	treeSprite = ui.NewSprite(
		ui.Stroke(railColor, 7, ui.Polyline(0, 0, 0, 21)),
		ui.Fill(0x3f7a2cff, ui.Circle(-11, -2, 12), ui.Circle(11, -2, 12)),
		ui.Fill(0x5f9f35ff, ui.Circle(0, -10, 14)),
		ui.Fill(appleColor, ui.Circle(-13, 1, 2.6), ui.Circle(3, -13, 2.6), ui.Circle(13, 0, 2.6)),
	)
	toadstoolSprite = ui.NewSprite(
		ui.Stroke(0xf3e3c8ff, 11, ui.Polyline(0, 4, 0, 16)),
		ui.Fill(appleColor, ui.From(-19, 5).Curve(-19, -20, 19, -20, 19, 5).Close()),
		ui.Fill(ui.White, ui.Circle(-9, -1, 3), ui.Circle(1, -8, 2.6), ui.Circle(10, 0, 2.4)),
	)
	flowerSprite = ui.NewSprite(
		ui.Stroke(0x5f9f35ff, 3, ui.Polyline(0, -6, 0, 22), ui.Polyline(-9, 9, 0, 17, 9, 7)),
		ui.Stroke(ui.Pink, 9, moved(ui.Star(5, 9, 0), 1, 0, -8)),
		ui.Fill(ui.Yellow, ui.Circle(0, -8, 4.5)),
	)

	firSprite = ui.NewSprite(
		ui.Stroke(railColor, 5, ui.Polyline(0, 12, 0, 22)),
		ui.Fill(0x2f7f86ff, ui.Polygon(0, -24, 13, -2, 8, -2, 19, 16, -19, 16, -8, -2, -13, -2)),
		ui.Fill(snowColor, ui.Polygon(0, -24, 9, -9, 3, -11, 0, -7, -4, -11, -9, -9)),
	)
	crystalSprite = ui.NewSprite(
		ui.Fill(0x6f9fe0ff, ui.Polygon(-12, 21, -21, 1, -17, -8, -8, -2, 8, 3, 17, -3, 20, 6, 12, 21)),
		ui.Fill(0xa9dcffff, ui.Polygon(-6, 21, -9, -12, 0, -23, 9, -12, 6, 21)),
		ui.Fill(snowColor, ui.Polygon(-6, 21, -9, -12, 0, -23, -1, 21)),
	)
	iglooSprite = ui.NewSprite(
		ui.Fill(snowColor, ui.Arc(ui.Pt(0, 16), 23, math.Pi, 2*math.Pi).Close()),
		ui.Stroke(0x8fbfe6ff, 1.2, ui.Polyline(-20, 8, 20, 8), ui.Polyline(-15, 0, 15, 0),
			ui.Polyline(-10, 0, -11, 8), ui.Polyline(10, 0, 11, 8), ui.Polyline(0, -6, 0, 0)),
		ui.Fill(0x27406eff, ui.Arc(ui.Pt(0, 16), 9, math.Pi, 2*math.Pi).Close()),
	)

	waves      = ui.Stroke(seaColor, 2.5, moved(ripple, 1, 0, 18))
	boatSprite = ui.NewSprite(
		ui.Fill(ui.Light, ui.Polygon(1, -24, 18, 6, 1, 6)),
		ui.Fill(ui.Orange, ui.Polygon(-2, -16, -2, 6, -15, 6)),
		ui.Fill(plankColor, ui.Polygon(-21, 9, 21, 9, 14, 20, -14, 20)),
		waves,
	)
	lighthouseSprite = ui.NewSprite(
		ui.Fill(ui.Yellow.Fade(0.3), ui.Polygon(0, -14, 24, -21, 24, -7).Mirrored()),
		ui.Fill(ui.Light, ui.Polygon(-6, -10, 6, -10, 10, 20, -10, 20)),
		ui.Fill(ui.Yellow, ui.RoundRect(ui.Around(ui.Pt(0, -14), 9, 9), 0)),
		ui.Fill(appleColor, ui.Polygon(-7.3, 0, 7.3, 0, 8.5, 9, -8.5, 9), ui.Polygon(-8, -18, 0, -25, 8, -18)),
		waves,
	)
	buoySprite = ui.NewSprite(
		ui.Stroke(ui.Light, 8, ui.Circle(0, 3, 12)),
		ui.Stroke(appleColor, 8, ui.Arc(ui.Pt(0, 3), 12, 0.6, 1), ui.Arc(ui.Pt(0, 3), 12, 2.15, 2.55),
			ui.Arc(ui.Pt(0, 3), 12, 3.75, 4.15), ui.Arc(ui.Pt(0, 3), 12, 5.3, 5.7)),
		waves,
	)

	volcanoSprite = ui.NewSprite(
		ui.Fill(ui.Quiet.Fade(0.4), ui.Circle(1, -16, 4), ui.Circle(9, -22, 5)),
		ui.Fill(rockColor, ui.Polygon(-24, 21, -7, -9, 7, -9, 24, 21)),
		ui.Fill(lavaColor, ui.Polygon(-7, -10, 7, -10, 12, 1, 6, -2, 3, 9, -2, -1, -6, 3, -11, -1)),
	)
	flame = ui.From(2, -20).
		Curve(4, -6, 15, -3, 13, 9).
		Curve(10, 22, -11, 22, -13, 9).
		Curve(-14, -2, -2, -8, 2, -20)
	flameSprite = ui.NewSprite(
		ui.Fill(lavaColor, flame),
		ui.Fill(ui.Yellow, moved(flame, 0.5, 0, 8)),
		ui.Fill(rockColor, ui.Ellipse(-11, 19, 8, 4), ui.Ellipse(11, 19, 8, 4), ui.Ellipse(0, 20, 7, 4)),
	)
	caveSprite = ui.NewSprite(
		ui.Fill(rockColor, ui.Polygon(-24, 20, -19, -4, -6, -16, 11, -13, 21, 0, 24, 20)),
		ui.Fill(ui.Backdrop, ui.From(-13, 20).Curve(-14, -10, 14, -10, 13, 20).Close()),
		ui.Fill(ui.Yellow, ui.Circle(-4, 8, 2), ui.Circle(4, 8, 2)),
	)
)
