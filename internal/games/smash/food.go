package smash

import (
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	chomps       = 3
	chompSeconds = 0.13
	// A meal has one beat for the pounce, one for each chomp and one for leaving.
	mealBeats   = chomps + 2
	mealSeconds = mealBeats * chompSeconds

	foodHeight = 50
)

const (
	cream  ui.Color = 0xfff1cfff
	sponge ui.Color = 0xd9975aff
	stalk  ui.Color = 0x7a4a2bff
	cherry ui.Color = 0xf0404fff
	rind   ui.Color = 0xf0a72eff
)

// dish is one of the foods on the table. The origin of its sprites is the middle of its base.
type dish struct {
	whole, remains *ui.Sprite
	crumbColor     ui.Color
	// eatenNews tells a screen reader that it is gone.
	eatenNews msg.Message
}

var (
	plateSprite = ui.NewSprite(
		ui.Fill(ui.Dark.Fade(0.22), ui.Ellipse(0, 1, 42, 11)),
		ui.Fill(0xbfc7f5ff, ui.Ellipse(0, -2, 42, 11)),
		ui.Fill(0xe6e9ffff, ui.Ellipse(0, -2.5, 33, 7.5)),
	)
	crumbs = ui.Join(ui.Circle(-19, -2, 2), ui.Circle(-11, 1, 1.4), ui.Circle(15, 0, 2.2), ui.Circle(22, -4, 1.4))

	dishes = [rules.Lives]dish{apple, cake, cheese}

	apple = dish{
		whole: ui.NewSprite(
			ui.Stroke(stalk, 3, ui.From(0, -33).Curve(0, -39, -1, -42, -4, -45)),
			ui.Fill(ui.Green, ui.From(0, -40).Curve(3, -48, 11, -48, 15, -46).Curve(12, -39, 5, -37, 0, -40)),
			ui.Fill(cherry, ui.From(0, -35).
				Curve(25, -46, 29, -10, 10, 0).
				Curve(5, 2, -5, 2, -10, 0).
				Curve(-29, -10, -25, -46, 0, -35)),
			ui.Stroke(ui.White.Fade(0.5), 2.6, ui.From(-17, -23).Curve(-17, -28, -15, -31, -12, -32)),
		),
		remains: ui.NewSprite(
			ui.Stroke(stalk, 2.6, ui.Polyline(0, -26, -2, -33)),
			ui.Fill(cream, ui.From(-10, -24).
				Line(10, -24).
				Curve(2, -19, 2, -9, 10, -4).
				Line(-10, -4).
				Curve(-2, -9, -2, -19, -10, -24)),
			ui.Fill(cherry, ui.Ellipse(0, -25, 11, 3), ui.Ellipse(0, -3, 11, 3), crumbs),
			ui.Fill(stalk, ui.Ellipse(0, -14, 1.3, 2.2)),
		),
		crumbColor: cherry,
		eatenNews:  msg.New("smash.eaten.apple", "The apple is eaten"),
	}

	cake = dish{
		whole: ui.NewSprite(
			ui.Fill(sponge, ui.RoundRect(ui.Rect{X: -26, Y: -32, W: 52, H: 33}, 6)),
			ui.Stroke(cream, 2.6, ui.Polyline(-24.5, -3.5, 24.5, -3.5)),
			ui.Fill(ui.Pink, ui.RoundRect(ui.Rect{X: -28, Y: -38, W: 56, H: 11}, 5.5),
				ui.Circle(-22, -26, 5), ui.Circle(-9, -28, 4), ui.Circle(6, -28, 4), ui.Circle(21, -25, 5.5)),
			ui.Fill(cream, ui.Circle(-16, -38, 4), ui.Circle(16, -38, 4), ui.Ellipse(0, -38, 8, 3.5)),
			ui.Fill(cherry, ui.Circle(0, -43, 5)),
		),
		remains: ui.NewSprite(
			ui.Fill(sponge, ui.Ellipse(-2, -4, 7, 4), crumbs),
			ui.Fill(ui.Pink, ui.Ellipse(5, -3, 5, 2.4), ui.Circle(-25, -5, 1.6)),
		),
		crumbColor: sponge,
		eatenNews:  msg.New("smash.eaten.cake", "The cake is eaten"),
	}

	cheese = dish{
		whole: ui.NewSprite(
			ui.Fill(0xffe98fff, ui.From(-27, -29).Line(10, -44).Curve(19, -42, 25, -36, 27, -29).Close()),
			ui.Fill(ui.Yellow, ui.RoundRect(ui.Rect{X: -27, Y: -30, W: 54, H: 31}, 3)),
			ui.Fill(rind, ui.Circle(-20, -8, 3.6), ui.Circle(19, -9, 4.4), ui.Circle(21, -23, 2.4),
				ui.Circle(-20, -22, 2), ui.Ellipse(8, -36, 5, 2.2)),
		),
		remains: ui.NewSprite(
			ui.Fill(rind, ui.Polygon(-8, -1, 9, -1, 9, -13, 4, -11, 2, -6, -3, -6), crumbs),
		),
		crumbColor: ui.Yellow,
		eatenNews:  msg.New("smash.eaten.cheese", "The cheese is eaten"),
	}

	smileSprite = ui.NewSprite(ui.Stroke(ui.Dark, 1.7, ui.Arc(ui.Pt(0, -3), 4.4, 0.2*math.Pi, 0.8*math.Pi)))
)

// plateAt returns where a dish stands in the arena.
func plateAt(dish int) ui.Point { return ui.Pt(float64(rules.DishX(dish)), rules.Height-14) }

// draw shows the whole dish, with its eyes on a threat. fear runs from 0 to 1.
func (d dish) draw(c *ui.Canvas, at, threat ui.Point, fear, scale float64) {
	c.Sprite(d.whole, ui.Pose{At: at, Scale: scale})
	for _, side := range []float64{-1, 1} {
		socket := at.Add(ui.Pt(7*side, -19).Times(scale))
		c.Eye(socket, (4.6+1.4*fear)*scale, ui.Gaze(socket, threat))
	}
	mouth := at.Shift(0, -10*scale)
	if fear == 0 {
		c.Sprite(smileSprite, ui.Pose{At: mouth, Scale: scale})
	} else {
		c.Disc(mouth, (1.6+2*fear)*scale, ui.Dark)
	}
}

// drawMeal shows a spider pouncing on the dish and eating it from the top down. t runs from 0 to 1.
func (d dish) drawMeal(c *ui.Canvas, at ui.Point, eater spider, t float64) {
	beats := t * mealBeats
	chompsTaken := min(math.Floor(beats), chomps)
	heightLeft := foodHeight * (1 - chompsTaken/chomps)
	if heightLeft == 0 {
		c.Sprite(d.remains, ui.Pose{At: at})
	} else {
		uneaten := ui.Rect{X: at.X - 40, Y: at.Y - heightLeft, W: 80, H: heightLeft + 4}
		c.Clip(uneaten, func() { d.draw(c, at, eater.at, 1, 1) })
	}

	pounce := ui.Clamp(beats)
	topOfFood := at.Shift(0, -ui.Lerp(foodHeight+6, 16, ui.Span(beats, 1, chomps+1)))
	eater.at = eater.at.Towards(topOfFood, ui.EaseOut(pounce))
	eater.walked = beats * strideLength
	// The eater shrinks, so that it is not mistaken for a spider that can still be smashed.
	look := ui.Look{Pivot: eater.at, Grow: -0.3 * pounce, Fade: ui.Span(beats, mealBeats-1, mealBeats)}
	c.Group(look, func() { eater.draw(c) })
}
