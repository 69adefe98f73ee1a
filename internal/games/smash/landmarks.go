package smash

import "pocketarcade/internal/ui"

// These are the landmarks of the pantry, the garden and the attic.
var (
	jamSprite = ui.NewSprite(
		ui.Fill(0xc23a5cff, slab(-16, -14, 32, 38, 8)),
		ui.Fill(clothColor, ui.Polygon(-14, -22, 14, -22, 19, -10, -19, -10)),
		ui.Stroke(cherry, 2, ui.Polyline(-15, -16, 15, -16)),
		ui.Fill(cream, ui.Ellipse(0, 7, 11, 9)),
		ui.Fill(cherry, ui.Circle(3.4, 8, 3.6).Mirrored()),
	)
	sackSprite = ui.NewSprite(
		ui.Fill(0xd8b982ff, ui.From(-8, -12).Line(-13, -23).Line(13, -23).Line(8, -12).
			Curve(24, 0, 24, 24, 14, 24).Line(-14, 24).Curve(-24, 24, -24, 0, -8, -12)),
		ui.Stroke(stalk, 3, ui.Polyline(-9, -12, 9, -12)),
		ui.Stroke(stalk, 2, ui.Polyline(0, 18, 0, -2), ui.Polyline(-5, 1, 0, 6, 5, 1), ui.Polyline(-5, 8, 0, 13, 5, 8)),
	)
	candleSprite = ui.NewSprite(
		ui.Fill(ui.Yellow.Fade(0.2), ui.Circle(0, -14, 13)),
		ui.Fill(ui.Yellow, ui.From(0, -24).Curve(9, -12, 4, -8, 0, -8).Curve(-4, -8, -9, -12, 0, -24)),
		ui.Fill(cream, slab(-6, -6, 12, 26, 3)),
		ui.Stroke(rind, 3, ui.Circle(17, 13, 5)),
		ui.Fill(rind, slab(-17, 17, 34, 7, 3.5)),
	)
	milkSprite = ui.NewSprite(
		ui.Fill(ghostColor, slab(-12, -7, 24, 31, 7), ui.Polygon(-6, -20, 6, -20, 11, -2, -11, -2)),
		ui.Fill(0x4f9fc4ff, slab(-8, -24, 16, 6, 2), slab(-12, 4, 24, 10, 0)),
	)
	loafSprite = ui.NewSprite(
		ui.Fill(sponge, ui.From(-23, 24).Curve(-28, -12, 28, -12, 23, 24).Close()),
		ui.Stroke(cream, 2.6, ui.Polyline(-13, 11, -9, 4), ui.Polyline(-2, 10, 2, 2), ui.Polyline(9, 12, 12, 5)),
	)

	toadstoolSprite = ui.NewSprite(
		ui.Fill(cream, slab(-7, -2, 14, 26, 6)),
		ui.Fill(0xe8743bff, ui.From(-23, 3).Curve(-23, -28, 23, -28, 23, 3).Close()),
		ui.Fill(cream, ui.Circle(-11, -5, 3.6), ui.Circle(1, -13, 4), ui.Circle(12, -4, 3)),
	)
	sunflowerSprite = ui.NewSprite(
		ui.Stroke(0x3da35aff, 3.4, ui.Polyline(0, 0, 0, 23)),
		ui.Fill(0x3da35aff, ui.From(0, 21).Curve(3, 10, 12, 9, 17, 11).Curve(14, 20, 6, 22, 0, 21).Mirrored()),
		ui.Fill(ui.Yellow, shifted(ui.Star(11, 17, 10), 0, -8)),
		ui.Fill(stalk, ui.Circle(0, -8, 7.5)),
	)
	wateringCanSprite = ui.NewSprite(
		ui.Stroke(0x4f9fc4ff, 3.6, ui.Circle(12, 4, 10), ui.Polyline(-8, 16, -20, -4)),
		ui.Fill(0x6bbde0ff, slab(-11, -6, 26, 30, 5), ui.Polygon(-26, -3, -16, -10, -18, 0)),
		ui.Stroke(ui.White.Fade(0.5), 2.4, ui.Polyline(-9, 3, 13, 3)),
	)
	pumpkinSprite = ui.NewSprite(
		ui.Stroke(0x3da35aff, 4, ui.Polyline(0, -6, 3, -15)),
		ui.Fill(0xd9702bff, ui.Ellipse(10, 8, 13, 16).Mirrored()),
		ui.Fill(ui.Orange, ui.Ellipse(0, 8, 10, 16)),
	)
	tulipSprite = ui.NewSprite(
		ui.Stroke(0x3da35aff, 3.4, ui.Polyline(0, -4, 0, 23), ui.From(0, 22).Curve(7, 18, 11, 12, 12, 5).Mirrored()),
		ui.Fill(ui.Pink, ui.From(-11, -22).Line(-5, -16).Line(0, -24).Line(5, -16).Line(11, -22).
			Curve(15, 4, -15, 4, -11, -22)),
	)

	trunkSprite = ui.NewSprite(
		ui.Fill(0x9a5f3cff, slab(-23, -10, 46, 24, 11), slab(-23, 2, 46, 22, 3)),
		ui.Stroke(0x5a3425ff, 2, ui.Polyline(-22, 4, 22, 4)),
		ui.Fill(rind, slab(11, -10, 5, 34, 1).Mirrored(), slab(-4, 0, 8, 10, 2)),
	)
	clockSprite = ui.NewSprite(
		ui.Fill(0x8a5440ff, ui.Circle(0, -9, 15), slab(-11, -6, 22, 28, 0), slab(-15, 19, 30, 5, 2)),
		ui.Fill(cream, ui.Circle(0, -9, 11)),
		ui.Stroke(ui.Dark, 1.8, ui.Polyline(0, -17, 0, -9, -4, -13)),
		ui.Stroke(rind, 1.6, ui.Polyline(0, 5, 2, 12)),
		ui.Fill(rind, ui.Circle(2, 13, 3.6)),
	)
	hatSprite = ui.NewSprite(
		ui.Fill(0x7364b8ff, ui.Polygon(-16, -14, 16, -14, 13, 20, -13, 20), slab(-23, 17, 46, 7, 3.5)),
		ui.Fill(ui.Pink, slab(-13.6, 9, 27.2, 7, 0)),
		ui.Stroke(ui.White.Fade(0.3), 2.4, ui.Polyline(-10, -8, -9, 3)),
	)
	booksSprite = ui.NewSprite(
		ui.Fill(0xc23a5cff, slab(-22, 13, 44, 11, 3)),
		ui.Fill(0x4f9fc4ff, slab(-16, 2, 36, 11, 3)),
		ui.Fill(0x3da35aff, slab(-19, -9, 33, 11, 3)),
		ui.Fill(cream, slab(-15, 16, 37, 5, 0), slab(-16, 5, 30, 5, 0), slab(-13, -6, 27, 5, 0)),
	)
	lanternSprite = ui.NewSprite(
		ui.Stroke(darkSteel, 2.4, ui.Circle(0, -18, 5)),
		ui.Fill(rind, slab(-11, -7, 22, 27, 4)),
		ui.Fill(cream, ui.Ellipse(0, 8, 4.5, 8)),
		ui.Fill(darkSteel, ui.Polygon(-6, -15, 6, -15, 15, -5, -15, -5), slab(-14, 19, 28, 5, 2)),
	)
)
