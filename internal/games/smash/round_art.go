package smash

import (
	"math"
	"slices"
	"sync"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
)

// A spider on the table has a picture for each of these many headings and steps.
const raiderHeadings, raiderSteps = 24, 4

var (
	// paintSprites are splats in the colour of the seat that made them.
	paintSprites = [...]*ui.Sprite{
		newSplat(4, ui.Tinted, ui.Violet),
		newSplat(5, ui.Tinted, ui.Violet),
		newSplat(6, ui.Tinted, ui.Violet),
	}

	// A seat's crosshair turns from a plus to a cross when a swat would hit.
	sightSprite    = newSight(0)
	onTargetSprite = newSight(math.Pi / 4)

	// raiderSprites are made when a match first needs them. With no GPU, a sprite that is drawn
	// turned costs much more than one that was made so.
	raiderSprites = sync.OnceValue(newRaiderSprites)
)

func newTurnedSprite(angle float64, layers ...ui.Layer) *ui.Sprite {
	layers = slices.Clone(layers)
	for i := range layers {
		layers[i].Path = layers[i].Path.Map(func(p ui.Point) ui.Point { return p.Rotated(angle) })
	}
	return ui.NewSprite(layers...)
}

// newSight returns a crosshair that is open in the middle, so that the spider under it can be seen.
func newSight(angle float64) *ui.Sprite {
	lines := ui.Join(
		ui.Circle(0, 0, 27),
		ui.Polyline(19, 0, 35, 0).Mirrored(),
		ui.Polyline(0, 19, 0, 35),
		ui.Polyline(0, -19, 0, -35),
	)
	return newTurnedSprite(angle, ui.Stroke(ui.Dark, 6.5, lines), ui.Stroke(ui.Tinted, 4, lines))
}

func newRaiderSprites() *[raiderSteps][raiderHeadings]*ui.Sprite {
	var sprites [raiderSteps][raiderHeadings]*ui.Sprite
	pupils := ui.Fill(ui.Dark, ui.Circle(eye.X, eye.Y+1.9, 2.5).Mirrored())
	for step := range raiderSteps {
		layers := append(legLayers(float64(step)/raiderSteps), bodySprite.Layers...)
		layers = append(layers, pupils)
		for heading := range raiderHeadings {
			// The art faces down, which is a quarter turn on from the first heading.
			angle := 2*math.Pi*float64(heading)/raiderHeadings - math.Pi/2
			sprites[step][heading] = newTurnedSprite(angle, layers...)
		}
	}
	return &sprites
}

// raiderFigure is a spider on the table as it is drawn.
type raiderFigure struct {
	at    ui.Point // its centre
	color ui.Color
	// walked moves its legs, and heading is the way that it faces, in radians from -π to π.
	walked, heading float64
}

// raiderFigureOf poses a spider a fraction of a tick from now. It faces the way it walks, or else the feast.
func raiderFigureOf(raider *rules.Raider, fraction float64) raiderFigure {
	const stridesPerDish = 8
	step := inUnits(raider.At.Sub(raider.Was))
	chewed := float64(raider.Chewed) / rules.ChewTime
	figure := raiderFigure{
		at:      inUnits(raider.At).Add(step.Times(fraction)),
		color:   ui.Violet,
		walked:  float64(raider.Walked()+7*raider.ID) + chewed*stridesPerDish*strideLength,
		heading: step.Angle(),
	}
	if raider.At == raider.Was {
		figure.heading = tableMiddle.Sub(figure.at).Angle()
	}
	if raider.Golden {
		figure.color = ui.Yellow
		figure.walked *= 3
	}
	return figure
}

func (f raiderFigure) draw(c *ui.Canvas) {
	step := int(f.walked/strideLength*raiderSteps) % raiderSteps
	// Adding a whole turn keeps the number positive.
	heading := int(math.Round((f.heading/(2*math.Pi)+1)*raiderHeadings)) % raiderHeadings
	c.Sprite(raiderSprites()[step][heading], ui.Pose{At: f.at, Tint: f.color})
}
