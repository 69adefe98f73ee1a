package chase

import (
	"math"
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// palette colours the backdrop. It changes with each wave, so that the player sees their progress.
type palette struct{ floor, planet, rim ui.Color }

var palettes = [...]palette{
	{0x0e1c3aff, 0x1b6f8cff, 0x4fd2ffff},
	{0x0a2230ff, 0x1c7560ff, 0x4fe0bcff},
	{0x151644ff, 0x424aa6ff, 0x8b9bffff},
	{0x20133cff, 0x6d3a98ff, 0xc98cffff},
	{0x24102cff, 0x682a58ff, 0xff86b0ff},
}

func paletteOf(wave int) palette { return palettes[wave%len(palettes)] }

// newBackdrop returns a glass deck in orbit, with a rim around it. Its origin is the deck's top left corner.
// All that is seen through the glass is large, round and dim, so that none of it can be taken for a character.
func newBackdrop(colors palette, size ui.Point) *ui.Sprite {
	deck := ui.Rect{W: size.X, H: size.Y}
	return ui.NewSprite(slices.Concat(
		skyLayers(colors, deck),
		ringedPlanetLayers(colors, deck.At(0.74, 0.2), deck.H/15),
		planetLayers(colors, deck),
		glassLayers(colors, deck),
		rimLayers(colors.rim, deck),
	)...)
}

func skyLayers(colors palette, deck ui.Rect) []ui.Layer {
	layers := []ui.Layer{ui.Fill(colors.floor, ui.RoundRect(deck, 0))}
	for _, radius := range []float64{0.5, 0.39, 0.28, 0.17} {
		layers = append(layers, ui.Fill(ui.Violet.Fade(0.04), discIn(deck, deck.At(0.1, 0.12), radius*deck.H)))
	}
	star := func(at ui.Point, size float64) ui.Path { return twinkle(at.X, at.Y, 5*size) }
	return append(layers,
		ui.Fill(ui.Light.Fade(0.45), scatter(deck.Inset(6, 6), 80, 1, dot(1.1))),
		ui.Fill(colors.rim.Fade(0.6), scatter(deck.Inset(12, 12), 12, 2, star)),
	)
}

func ringedPlanetLayers(colors palette, at ui.Point, radius float64) []ui.Layer {
	color := colors.floor.Mix(ui.Pink, 0.3)
	ring := func(from, to float64) ui.Layer {
		tilt := func(p ui.Point) ui.Point { return ui.Pt(p.X, 0.26*p.Y).Rotated(-0.35).Add(at) }
		return ui.Stroke(
			colors.floor.Mix(colors.rim, 0.4),
			radius/6,
			ui.Arc(ui.Point{}, 1.8*radius, from, to).Map(tilt),
		)
	}
	return []ui.Layer{
		ring(math.Pi, 2*math.Pi),
		ui.Fill(color.Mix(colors.floor, 0.35), ui.Circle(at.X, at.Y, radius)),
		ui.Fill(color, ui.Circle(at.X-radius/9, at.Y-radius/9, 0.84*radius)),
		ring(0, math.Pi),
	}
}

// planetLayers return a planet that rises over the bottom of the deck, with its air and its craters.
func planetLayers(colors palette, deck ui.Rect) (layers []ui.Layer) {
	center := deck.At(0.3, 1.2)
	radius := 0.66 * deck.H
	for air := 1.0; air <= 5; air++ {
		layers = append(layers, ui.Fill(colors.rim.Fade(0.045), discIn(deck, center, radius+2*air*air)))
	}
	layers = append(layers, ui.Fill(colors.planet.Mix(colors.rim, 0.35), discIn(deck, center, radius)))
	for band := range 5 {
		depth := float64(band)
		color := colors.planet.Mix(colors.floor, 0.12+0.1*depth)
		layers = append(layers, ui.Fill(color, discIn(deck, center.Shift(-4*depth, 0), radius-3-9*depth*depth)))
	}
	craters := [...]struct{ x, y, radius float64 }{
		{0.2, 0.68, 27}, {0.58, 0.72, 17}, {0.76, 0.88, 31}, {0.36, 0.88, 20}, {0.1, 0.92, 12},
	}
	for _, crater := range craters {
		at := deck.At(crater.x, crater.y)
		layers = append(layers,
			ui.Fill(colors.rim.Fade(0.09), ui.Ellipse(at.X, at.Y+2, crater.radius+2, 0.55*crater.radius+1)),
			ui.Fill(colors.floor.Fade(0.22), ui.Ellipse(at.X, at.Y, crater.radius, 0.55*crater.radius)),
		)
	}
	return layers
}

// glassLayers return the markings on the deck, and the light that its rim throws on it.
func glassLayers(colors palette, deck ui.Rect) []ui.Layer {
	middle := deck.Center()
	return []ui.Layer{
		ui.Stroke(colors.rim.Fade(0.13), 2, ui.Circle(middle.X, middle.Y, 52), ui.RoundRect(deck.Inset(20, 20), 26)),
		ui.Stroke(colors.rim.Fade(0.07), 14, ui.RoundRect(deck.Inset(7, 7), 0)),
		ui.Stroke(colors.rim.Fade(0.12), 6, ui.RoundRect(deck.Inset(3, 3), 0)),
	}
}

// rimLayers return a rail just outside a floor, with a bright bracket at each corner.
func rimLayers(color ui.Color, floor ui.Rect) []ui.Layer {
	const width, arm = 4, 26
	rail := floor.Inset(-width/2, -width/2)
	var brackets ui.Path
	for _, corner := range []ui.Point{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}} {
		at := rail.At(corner.X, corner.Y)
		brackets = append(
			brackets,
			ui.Polyline(at.X+arm*(1-2*corner.X), at.Y, at.X, at.Y, at.X, at.Y+arm*(1-2*corner.Y))...)
	}
	return []ui.Layer{
		ui.Stroke(color.Mix(ui.Backdrop, 0.25), width, ui.RoundRect(rail, 0)),
		ui.Stroke(color.Mix(ui.White, 0.6), width, brackets),
	}
}

func newArenaBackdrop(wave int) *ui.Sprite { return newBackdrop(paletteOf(wave), fieldSize) }

// floor is the backdrop of the present wave, and that of the one before.
type floor struct {
	backdrop, lastBackdrop *ui.Sprite
	spedUpAt               ui.Time
}

func (f *floor) speedUp(now ui.Time, backdrop *ui.Sprite) {
	*f = floor{backdrop: backdrop, lastBackdrop: f.backdrop, spedUpAt: now}
}

// draw draws the floor. A new wave fades in its colour, and is announced on the floor, where it hides nothing.
func (f *floor) draw(c *ui.Canvas, box ui.Rect, wave int) {
	pose := ui.Pose{At: box.At(0, 0)}
	t := c.Progress(f.spedUpAt, 1.6)
	c.Sprite(f.backdrop, pose)
	if t == 1 {
		return
	}
	fade := ui.Span(t, 0, 0.4)
	if fade < 1 {
		c.Group(ui.Look{Fade: fade}, func() { c.Sprite(f.lastBackdrop, pose) })
	}
	color := paletteOf(wave).rim.Fade(0.6 * ui.Bump(t))
	c.Text(msg.Text("chase.faster", "Faster!"), box, ui.Style{Size: 56, Color: color})
}
