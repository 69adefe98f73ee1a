package chase

import (
	"math"
	"sync"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

const bubbleRadius = 20

// roundEnemyColors keep clear of the colours of the seats.
var roundEnemyColors = [rules.Kinds]ui.Color{
	rules.Plodder:  0x9a97c4ff,
	rules.Stalker:  0xa575ffff,
	rules.Sprinter: 0xf03c4bff,
}

// roundEnemyArt is made when a match first needs it.
var roundEnemyArt = sync.OnceValue(func() *enemyPictures { return newEnemyArt(roundEnemyColors[:]) })

var (
	bubbleArt = ui.NewSprite(
		ui.Fill(ui.White.Fade(0.1), ui.Circle(0, 0, bubbleRadius)),
		ui.Stroke(ui.White.Fade(0.75), 1.4, ui.Circle(0, 0, bubbleRadius)),
		ui.Stroke(ui.White, 2, ui.Arc(ui.Point{}, bubbleRadius-4, 1.12*math.Pi, 1.36*math.Pi)),
	)

	// ghostArt is a sheet in the seat's colour, with room for its shape on the front.
	ghostArt = ui.NewSprite(
		ui.Fill(ui.Tinted, ui.From(-12, 14).
			Line(-12, -2).
			Arc(ui.Pt(0, -2), 12, math.Pi, 2*math.Pi).
			Line(12, 14).Line(8, 11).Line(4, 14).Line(0, 11).Line(-4, 14).Line(-8, 11).
			Close()),
		ui.Fill(ui.Dark, ui.Ellipse(4.5, -5, 2.2, 3.2).Mirrored()),
	)

	crownArt = ui.NewSprite(
		ui.Fill(ui.Yellow, ui.Polygon(-9, 5, -11, -6, -5, -1, 0, -8, 5, -1, 11, -6, 9, 5)),
		ui.Fill(ui.Danger, ui.Circle(0, 1.2, 1.8)),
	)
)
