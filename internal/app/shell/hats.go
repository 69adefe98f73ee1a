package shell

import (
	"math"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Hat is something for a profile's characters to wear. It changes nothing but the picture.
type Hat struct {
	id   string // as it is stored
	Name msg.Message
	// Sprite is about 20 units across, and stands on its origin. It is nil for a bare head.
	Sprite *ui.Sprite
	Takes  Wealth
}

// Hats lists them all, beginning with none.
var Hats = []Hat{
	{Name: msg.New("hat.none", "No hat")},
	{"Party", msg.New("hat.party", "Party hat"), ui.NewSprite(
		ui.Fill(ui.Pink, ui.Polygon(-7, 0, 0, -16, 7, 0)),
		ui.Fill(ui.Yellow, ui.Polygon(-5.7, -3, 4.4, -6, 3.1, -9, -4.2, -6.5), ui.Circle(0, -16, 2.4)),
	), Wealth{Medals: 1}},
	{"Cap", msg.New("hat.cap", "Cap"), ui.NewSprite(
		ui.Fill(ui.Danger, ui.Arc(ui.Point{}, 8.5, math.Pi, 2*math.Pi).Close(), ui.Circle(0, -8.5, 1.5)),
		ui.Stroke(0xc23a48ff, 2.6, ui.Polyline(-7.5, -0.5, 14, -0.5)),
		ui.Fill(ui.Light, ui.Circle(2, -4.6, 1.9)),
	), Wealth{Stars: 3}},
	{"Bow", msg.New("hat.bow", "Bow"), ui.NewSprite(
		ui.Fill(ui.Pink, ui.From(0, -4).Curve(14, -18, 14, 8, 0, -4).Close().Mirrored()),
		ui.Fill(0xe0578bff, ui.Circle(0, -4, 2.8)),
	), Wealth{Stars: 25}},
	{"Top", msg.New("hat.top", "Top hat"), ui.NewSprite(
		ui.Fill(0x7373b8ff, ui.RoundRect(ui.Rect{X: -6.5, Y: -14, W: 13, H: 14}, 2)),
		ui.Fill(ui.Danger, ui.Polygon(-6.5, -5.5, 6.5, -5.5, 6.5, -1, -6.5, -1)),
		ui.Stroke(0x7373b8ff, 2.6, ui.Polyline(-10, -1, 10, -1)),
	), Wealth{Medals: 12}},
	{"Halo", msg.New("hat.halo", "Halo"), ui.NewSprite(
		ui.Stroke(ui.Yellow, 2.8, ui.Ellipse(0, -8, 9, 3.2)),
		ui.Stroke(0xfff4bdff, 1, ui.Ellipse(0, -8.3, 9, 3.2)),
	), Wealth{Medals: 16}},
	{
		"Helmet",
		msg.New("hat.helmet", "Helmet"),
		ui.NewSprite(
			ui.Fill(
				0xfff4bdff,
				ui.From(6, -2).Curve(14, -3, 14, -10, 12, -14).Curve(11, -8, 8, -7, 5, -7).Close().Mirrored(),
			),
			ui.Fill(0xa9b4d0ff, ui.Arc(ui.Point{}, 9, math.Pi, 2*math.Pi).Close()),
			ui.Stroke(0xc98a52ff, 2.6, ui.Polyline(-8.5, -1, 8.5, -1), ui.Polyline(0, -1, 0, -8.5)),
		),
		Wealth{Stars: 90},
	},
	{"Wizard", msg.New("hat.wizard", "Wizard's hat"), ui.NewSprite(
		ui.Fill(0x8a63f0ff, ui.Polygon(-7, -1, -2, -15, 7, -18, 3, -12, 7, -1), ui.Ellipse(0, -1, 11.5, 2.4)),
		ui.Fill(ui.Yellow, ui.Star(5, 3, 1.3).Map(func(p ui.Point) ui.Point { return p.Shift(0, -7) })),
	), Wealth{Stars: 180}},
	{"Crown", msg.New("hat.crown", "Crown"), ui.NewSprite(
		ui.Fill(ui.Yellow, ui.Polygon(-8, 0, -10, -11, -4.5, -6, 0, -13, 4.5, -6, 10, -11, 8, 0)),
		ui.Fill(ui.Danger, ui.Circle(0, -3.6, 1.9)),
		pair(ui.Blue, 5, -3, 1.3, 1.3),
	), Wealth{Medals: 32}},
}
