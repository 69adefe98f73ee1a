package chase

import (
	"math"
	"slices"
	"sync"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

const (
	frostColor ui.Color = 0xbfeeffff
	capColor   ui.Color = 0x3346b8ff
)

// creatureArt is made when a hunt first needs it.
var creatureArt = sync.OnceValue(func() *enemyPictures { return newEnemyArt(enemyColors[:]) })

func nightcap() []ui.Layer {
	return []ui.Layer{
		ui.Fill(capColor, ui.RoundRect(ui.Rect{X: -10, Y: -10, W: 20, H: 6}, 3)),
		ui.Fill(ui.White, ui.RoundRect(ui.Rect{X: -10, Y: -6, W: 20, H: 2.2}, 0), ui.Circle(7.2, -7.4, 2.5)),
	}
}

func wokenFace(gaze ui.Point) []ui.Layer {
	shout := ui.Fill(ui.Dark, ui.Ellipse(0, 5.4, 3.2, 1.9))
	return slices.Concat(nightcap(), enemyEyes(4.3, -0.2, 3.6, gaze), []ui.Layer{shout})
}

func bullFace(gaze ui.Point) []ui.Layer {
	return append(enemyEyes(4, -1.8, 2.8, gaze),
		ui.Fill(0xfff0cfff, ui.Polygon(10, -10, 10, -4, 7, -3.6, 3, -6.4, 7, -7).Mirrored()),
		ui.Stroke(ui.Dark, 1.7, ui.Polyline(1.2, -3.2, 6.2, -4.8).Mirrored()),
		ui.Fill(0xffb9a8ff, ui.RoundRect(ui.Rect{X: -6, Y: 1.4, W: 12, H: 6}, 3)),
		ui.Fill(ui.Dark, ui.Circle(2.5, 4.3, 1.2).Mirrored()),
	)
}

func hollowFace(gaze ui.Point) []ui.Layer {
	return []ui.Layer{
		ui.Fill(ui.Dark, ui.Ellipse(4.2, -3, 2.9, 4.2).Mirrored(), ui.Ellipse(0, 4.6, 1.9, 2.4)),
		ui.Fill(ui.White, ui.Circle(4.2+gaze.X, -3+2*gaze.Y, 1.2), ui.Circle(-4.2+gaze.X, -3+2*gaze.Y, 1.2)),
	}
}

func friendlyFace(gaze ui.Point) []ui.Layer {
	return append(enemyEyes(4.2, -3, 3.6, gaze),
		ui.Fill(0xff6f9cff, ui.Circle(7.2, 2.6, 2).Mirrored()),
		ui.Fill(ui.Dark, ui.Arc(ui.Pt(0, 2.2), 3.9, 0, math.Pi).Close()),
		ui.Fill(ui.Danger, ui.Ellipse(0, 4.9, 2, 1.1)),
	)
}

var (
	asleepArt = newCreatureSprite(enemyColors[rules.Sleeper], plainHead(), 0, append(nightcap(),
		ui.Stroke(ui.Dark, 1.5, ui.Arc(ui.Pt(4.3, -1.4), 2.6, 0.15*math.Pi, 0.85*math.Pi).Mirrored()),
		ui.Fill(ui.Dark, ui.Circle(0, 4.8, 1.4)),
	))
	snoreArt = ui.NewSprite(ui.Stroke(ui.Light, 1.5,
		ui.Polyline(-3, -1, 1, -1, -3, 3, 1, 3), ui.Polyline(4, -8, 9, -8, 4, -3, 9, -3)))
	alarmArt = ui.NewSprite(
		ui.Stroke(ui.Yellow, 3, ui.Polyline(0, -8, 0, -2)),
		ui.Fill(ui.Yellow, ui.Circle(0, 3, 1.8)),
	)
	dazeArt = ui.NewSprite(ui.Fill(ui.Yellow, twinkle(-7, 1, 4), twinkle(0, -2, 4), twinkle(7, 1, 4)))
	// cubeArt is the ice around a frozen creature.
	cubeArt = ui.NewSprite(
		ui.Fill(frostColor.Fade(0.62), ui.RoundRect(ui.Around(ui.Point{}, 24, 24), 3)),
		ui.Stroke(ui.White, 1.3, ui.RoundRect(ui.Around(ui.Point{}, 24, 24), 3), ui.Polyline(-8, -2, -2, -8)),
	)
	// chargeArt spins behind a player who has a bolt.
	chargeArt = ui.NewSprite(ui.Fill(ui.Yellow.Fade(0.85), ui.Star(8, 25, 15)))
	// ringArt is as far as a sleeper hears, at the scale of a character.
	ringArt = newEarshot()
)

func newEarshot() *ui.Sprite {
	const radius, dashes = rules.Earshot * artSize / rules.Size, 28
	var ring ui.Path
	for i := range dashes {
		from := 2 * math.Pi * float64(i) / dashes
		ring = append(ring, ui.Arc(ui.Point{}, radius, from, from+math.Pi/dashes)...)
	}
	color := enemyColors[rules.Sleeper]
	return ui.NewSprite(
		ui.Fill(color.Fade(0.16), ui.Circle(0, 0, radius)),
		ui.Stroke(color.Mix(ui.White, 0.4), 1.5, ring),
	)
}

// Pick-ups are round, so that none is taken for a creature.
var (
	powerColors = map[rules.Power]ui.Color{rules.Bubble: ui.Green, rules.Freeze: frostColor, rules.Bolt: ui.Yellow}
	powerArt    = map[rules.Power]*ui.Sprite{
		rules.Bubble: newPickup(rules.Bubble, ui.Fill(ui.Green,
			ui.From(0, -6.5).Line(5.5, -4.5).Curve(5.5, 2, 4, 4.5, 0, 7).Curve(-4, 4.5, -5.5, 2, -5.5, -4.5).Close())),
		rules.Freeze: newPickup(rules.Freeze, ui.Stroke(frostColor, 1.4, snowflake(7))),
		rules.Bolt: newPickup(
			rules.Bolt,
			ui.Fill(ui.Yellow, ui.Polygon(2.5, -8, -5, 1.5, -0.5, 1.5, -2.5, 8, 5, -1.5, 0.5, -1.5)),
		),
	}
)

func newPickup(power rules.Power, sign ui.Layer) *ui.Sprite {
	disc := ui.Circle(0, 0, 10.5)
	glow := newGlow(powerColors[power], 0.04).Layers
	return ui.NewSprite(append(glow, ui.Fill(ui.Dark, disc), ui.Stroke(powerColors[power], 1.8, disc), sign)...)
}

func snowflake(radius float64) (path ui.Path) {
	arm := ui.Join(ui.Polyline(0, 0, 0, -1), ui.Polyline(-0.26, -0.86, 0, -0.58, 0.26, -0.86))
	for i := range 6 {
		path = append(
			path,
			arm.Map(func(p ui.Point) ui.Point { return p.Times(radius).Rotated(float64(i) * math.Pi / 3) })...)
	}
	return path
}

// These each fill a tile, about its middle.
var (
	tileBox    = ui.Around(ui.Point{}, tileSide, tileSide)
	brittleArt = ui.NewSprite(
		ui.Fill(0x5d9cc4ff, ui.RoundRect(tileBox, 4)),
		ui.Fill(0xb4e2f7ff, ui.RoundRect(ui.Rect{X: -18, Y: -19, W: 36, H: 31}, 4)),
		ui.Stroke(0x3d77a3ff, 1.5,
			ui.Polyline(-3, -18, 2, -9, -4, -2, 3, 4, 0, 11), ui.Polyline(2, -9, 12, -11), ui.Polyline(-4, -2, -13, 2)),
		ui.Stroke(ui.White, 2, ui.Polyline(-14, -9, -14, -15, -9, -15)),
	)
	fireArt = ui.NewSprite(
		ui.Fill(0xe83a1eff, ui.RoundRect(tileBox, 5)),
		ui.Fill(ui.Orange, flame(0, 1), flame(-10, 0.6), flame(10, 0.66)),
		ui.Fill(0xffee9cff, flame(0, 0.55)),
	)
	ventArt   = [...]*ui.Sprite{rules.Glowing: embersArt, rules.Burning: fireArt}
	embersArt = ui.NewSprite(
		ui.Fill(ui.Orange.Fade(0.3), ui.RoundRect(tileBox, 5)),
		ui.Stroke(ui.Orange, 4, ventSlots(ui.Point{})),
	)
)

// flame returns one that stands on the bottom of a tile, at x.
func flame(x, size float64) ui.Path {
	shape := ui.From(2, -34).
		Curve(4, -24, 13, -20, 13, -10).
		Curve(13, 3, -13, 3, -13, -10).
		Curve(-13, -20, -2, -22, 2, -34)
	return shape.Close().Map(func(p ui.Point) ui.Point { return p.Times(size).Shift(x, 16) })
}

func ventSlots(at ui.Point) (path ui.Path) {
	for _, dx := range []float64{-9, 0, 9} {
		path = append(path, ui.Polyline(at.X+dx, at.Y-9, at.X+dx, at.Y+9)...)
	}
	return path
}
