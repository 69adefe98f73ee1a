package snake

import (
	"math"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/ui"
)

// The pieces are measured in cells. Each colour of key and door also has a shape, and each colour of portal
// a count of dots, so that nobody needs to tell the colours apart.
var (
	keyColors    = [rules.Colors]ui.Color{ui.Orange, ui.Blue, ui.Pink}
	portalColors = [rules.Colors]ui.Color{ui.Violet, ui.Orange, ui.Light}

	keyShapes = [rules.Colors]ui.Path{
		ui.Circle(0, 0, 0.2),
		ui.RoundRect(ui.Around(ui.Point{}, 0.36, 0.36), 0.02),
		ui.Polygon(0, 0.24, -0.25, -0.17, 0.25, -0.17),
	}

	keySprites    = inEachColor(newKeySprite)
	doorSprites   = inEachColor(newDoorSprite)
	portalSprites = inEachColor(newPortalSprite)

	swirlSprite = ui.NewSprite(ui.Stroke(ui.Tinted, 0.11,
		ui.Arc(ui.Point{}, 0.56, 0, 1.4),
		ui.Arc(ui.Point{}, 0.56, 2*math.Pi/3, 2*math.Pi/3+1.4),
		ui.Arc(ui.Point{}, 0.56, 4*math.Pi/3, 4*math.Pi/3+1.4),
	))
)

const (
	plankColor ui.Color = 0xc98f52ff
	railColor  ui.Color = 0x6b4226ff
	batColor   ui.Color = 0xff6f91ff
)

var (
	// crossingSprite is a bridge that has yet to be crossed. It is flat and dim, so as not to look like an obstacle.
	crossingSprite = ui.NewSprite(
		ui.Fill(railColor,
			ui.RoundRect(ui.Around(ui.Point{}, 1, 0.5), 0), ui.RoundRect(ui.Around(ui.Point{}, 0.5, 1), 0)),
		ui.Stroke(plankColor, 0.06,
			ui.Polyline(0.5, -0.25, 0.25, -0.25, 0.25, -0.5).Mirrored(),
			ui.Polyline(0.5, 0.25, 0.25, 0.25, 0.25, 0.5).Mirrored()),
	)
	// deckSprite lies over the tail, and leads from left to right.
	deckSprite = ui.NewSprite(
		ui.Fill(plankColor, ui.RoundRect(ui.Around(ui.Point{}, 1, 0.56), 0)),
		ui.Stroke(railColor.Fade(0.6), 0.04, ui.Polyline(0.12, -0.26, 0.12, 0.26, 0.37, 0.26, 0.37, -0.26).Mirrored()),
		ui.Stroke(railColor, 0.09, ui.Polyline(-0.48, -0.28, 0.48, -0.28), ui.Polyline(-0.48, 0.28, 0.48, 0.28)),
	)

	// batWing grows to the right from its origin. It is the same either way up, so that it serves for both sides.
	batWing = ui.NewSprite(ui.Fill(batColor.Mix(ui.Backdrop, 0.22),
		ui.From(0, 0).Line(0.36, -0.3).Curve(0.4, -0.14, 0.5, -0.06, 0.66, 0).Curve(0.5, 0.06, 0.4, 0.14, 0.36, 0.3)))
	batBody = ui.NewSprite(
		ui.Fill(batColor, ui.Circle(0, 0, 0.3)),
		ui.Fill(batColor, ui.Polygon(0.04, -0.24, 0.25, -0.5, 0.29, -0.06).Mirrored()),
		ui.Fill(ui.White, ui.Polygon(0.04, 0.15, 0.15, 0.13, 0.1, 0.29).Mirrored()),
	)
)

// moved returns a path at another size and place.
func moved(path ui.Path, scale, x, y float64) ui.Path {
	return path.Map(func(p ui.Point) ui.Point { return p.Times(scale).Shift(x, y) })
}

func inEachColor(newSprite func(color int) *ui.Sprite) (sprites [rules.Colors]*ui.Sprite) {
	for color := range sprites {
		sprites[color] = newSprite(color)
	}
	return sprites
}

func newKeySprite(color int) *ui.Sprite {
	return ui.NewSprite(
		ui.Fill(keyColors[color].Fade(0.14), ui.Circle(0, 0, 0.66)),
		ui.Stroke(keyColors[color], 0.14,
			moved(keyShapes[color], 1, -0.24, 0),
			ui.Polyline(-0.04, 0, 0.46, 0, 0.46, 0.2),
			ui.Polyline(0.24, 0, 0.24, 0.16)),
	)
}

func newDoorSprite(color int) *ui.Sprite {
	face := ui.Around(ui.Pt(0, -0.03), 0.94, 0.88)
	return ui.NewSprite(
		ui.Fill(keyColors[color].Mix(ui.Backdrop, 0.5), ui.RoundRect(face.Shift(0, 0.1), 0.14)),
		ui.Fill(keyColors[color], ui.RoundRect(face, 0.14)),
		ui.Fill(ui.Dark, moved(keyShapes[color], 0.95, 0, -0.12)),
		ui.Stroke(ui.Dark, 0.13, ui.Polyline(0, 0, 0, 0.24)),
	)
}

func newPortalSprite(color int) *ui.Sprite {
	var dots ui.Path
	for i := range color + 1 {
		at := ui.Polar(0.15*float64(min(color, 1)), 2*math.Pi*float64(i)/float64(color+1))
		dots = append(dots, ui.Circle(at.X, at.Y, 0.085)...)
	}
	return ui.NewSprite(
		ui.Fill(portalColors[color].Fade(0.2), ui.Circle(0, 0, 0.7)),
		ui.Fill(portalColors[color], ui.Circle(0, 0, 0.44)),
		ui.Fill(ui.Backdrop, ui.Circle(0, 0, 0.34)),
		ui.Fill(portalColors[color], dots),
	)
}

// drawPiece draws a key, a door, a portal, a bridge or a bat. Some of them move as the seconds pass.
func drawPiece(c *ui.Canvas, piece rules.Cell, at ui.Point, cell, seconds float64) {
	pose := ui.Pose{At: at, Scale: cell}
	switch {
	case piece.Is(rules.Key):
		pose.Angle = -0.5 + 0.2*ui.Wave(seconds, 0.7)
		c.Sprite(keySprites[piece-rules.Key], pose)
	case piece.Is(rules.Door):
		c.Sprite(doorSprites[piece-rules.Door], pose)
	case piece.Is(rules.Portal):
		c.Sprite(portalSprites[piece-rules.Portal], pose)
		c.Sprite(swirlSprite, ui.Pose{At: at, Scale: cell, Angle: 2 * seconds, Tint: portalColors[piece-rules.Portal]})
	case piece == rules.Bridge:
		c.Sprite(crossingSprite, pose)
	case piece.IsBat():
		drawBat(c, at, cell, seconds, piece.BatHeading())
	}
}
