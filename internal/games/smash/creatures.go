package smash

import (
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	steel      ui.Color = 0xcfd6e6ff
	darkSteel  ui.Color = 0x76809cff
	ghostColor ui.Color = 0xe4f3ffff
	queenColor ui.Color = 0xc45cf0ff
	iceColor   ui.Color = 0xbfefffff
	shellColor ui.Color = 0xf23d3dff
	spotColor  ui.Color = 0x2b1626ff
)

// look is how a kind of creature is shown. Each kind that needs an answer of its own has a shape
// or a mark of its own, so that colour is never the only sign.
type look struct {
	color ui.Color
	// A spider may have a body of its own, or a costume. Anything else is one whole sprite.
	body, costume, whole *ui.Sprite
	// hint says what to do about it, on the night that brings it in.
	hint msg.Message
}

var looks = [rules.Kinds]look{
	rules.Walker:   {color: ui.Blue, hint: msg.New("smash.hint.walker", "Hit it high up!")},
	rules.Wanderer: {color: ui.Violet},
	rules.Slanter:  {color: ui.Orange},
	rules.Runner:   {color: ui.Pink, costume: boltSprite, hint: msg.New("smash.hint.runner", "This one is fast!")},
	rules.Helmet:   {color: ui.Orange, costume: helmetSprite, hint: msg.New("smash.hint.helmet", "Hit it twice!")},
	rules.Dropper: {
		color: ui.Yellow, costume: stripesSprite, hint: msg.New("smash.hint.dropper", "It will drop!"),
	},
	rules.Mother:    {color: ui.Green, costume: eggsSprite, hint: msg.New("smash.hint.mother", "She splits in two!")},
	rules.Hatchling: {color: ui.Green},
	rules.Ghost:     {color: ghostColor, body: sheetSprite, hint: msg.New("smash.hint.ghost", "Wait until it shows")},
	rules.Queen:     {color: queenColor, costume: crownSprite, hint: msg.New("smash.hint.queen", "Keep hitting her!")},
	rules.Ladybird:  {color: shellColor, whole: ladybirdSprite, hint: spareHer},
	rules.Snowflake: {color: iceColor, whole: snowflakeSprite, hint: msg.New("smash.hint.snow", "Slows them down")},
	rules.Pepper:    {color: ui.Orange, whole: pepperSprite, hint: msg.New("smash.hint.pepper", "Hits them all")},
}

var spareHer = msg.New("smash.hint.ladybird", "Don't hit me!")

var (
	boltSprite = ui.NewSprite(ui.Fill(ui.White, ui.Polygon(4, -23, -7, -8, -1, -8, -4, 3, 8, -12, 1.5, -12)))

	helmetSprite = ui.NewSprite(
		ui.Fill(steel, ui.From(-17, 2).Curve(-19, -33, 19, -33, 17, 2).Close()),
		ui.Stroke(darkSteel, 3.4, ui.Polyline(0, -22, 0, 1)),
		ui.Stroke(darkSteel, 5.5, ui.Polyline(-18, 2, 18, 2)),
		ui.Fill(ui.White, ui.Circle(7, 2, 1.3).Mirrored(), ui.Circle(15, 2, 1.3).Mirrored()),
		ui.Stroke(ui.White, 2.4, ui.Arc(ui.Pt(0, -8), 11.5, 1.08*math.Pi, 1.32*math.Pi)),
	)

	// A dropper's stripes are arrows that point down.
	stripesSprite = ui.NewSprite(ui.Stroke(ui.Dark, 3.8,
		ui.Polyline(-8, -20, 0, -14, 8, -20),
		ui.Polyline(-11.5, -12, 0, -4, 11.5, -12)))

	// A mother carries two cracked eggs.
	eggsSprite = ui.NewSprite(
		ui.Fill(0x1f7a4cff, ui.Ellipse(7.5, -12, 9.5, 11.5).Mirrored()),
		ui.Fill(cream, ui.Ellipse(8, -12, 7.4, 9.6).Mirrored()),
		ui.Stroke(stalk, 1.4, ui.Polyline(1.4, -12, 4.6, -15, 8, -10.5, 11.4, -15, 14.6, -12).Mirrored()),
	)

	sheetSprite = ui.NewSprite(
		ui.Fill(ui.Tinted, ui.From(-16, 24).Line(-16, -7).Curve(-16, -31, 16, -31, 16, -7).Line(16, 24).
			Line(10.5, 19).Line(5.5, 25).Line(0, 19).Line(-5.5, 25).Line(-10.5, 19).Close()),
		ui.Fill(0x8fa8d8ff, ui.Ellipse(eye.X+0.6, eye.Y-1.5, 5.4, 7).Mirrored()),
		ui.Stroke(0x8fa8d880, 2, ui.Arc(ui.Pt(0, -10), 10, 1.08*math.Pi, 1.4*math.Pi)),
	)

	crownSprite = ui.NewSprite(
		ui.Fill(ui.Yellow, ui.Polygon(-9, 3, -12, -11, -5, -5, 0, -14, 5, -5, 12, -11, 9, 3)),
		ui.Fill(cherry, ui.Circle(0, -2, 2.2), ui.Circle(0, -14, 1.8), ui.Circle(12, -11, 1.8).Mirrored()),
	)

	ladybirdSprite = ui.NewSprite(
		ui.Stroke(ui.Light, 1.6, ui.From(4, 17).Curve(6, 22, 10, 23, 12, 21).Mirrored()),
		ui.Fill(ui.Light, ui.Circle(0, -4, 19.5), ui.Ellipse(0, 11, 13.5, 10.5)),
		ui.Fill(shellColor, ui.Circle(0, -4, 18)),
		ui.Stroke(spotColor, 1.6, ui.Polyline(0, -21, 0, 6)),
		ui.Fill(spotColor, ui.Ellipse(0, 11, 12, 9),
			ui.Join(ui.Circle(7, -14, 3.2), ui.Circle(12, -5, 3.4), ui.Circle(5, -3, 2.2)).Mirrored()),
		ui.Stroke(ui.White, 1.8,
			ui.Arc(ui.Pt(5, 11), 2.6, math.Pi, 2*math.Pi).Mirrored(),
			ui.Arc(ui.Pt(0, 13), 3.8, 0.2*math.Pi, 0.8*math.Pi)),
	)

	snowflakeSprite = inBubble(ui.Blue, ui.Stroke(ui.White, 2.4, snowflakeArms()))

	pepperSprite = inBubble(ui.Yellow,
		ui.Stroke(ui.Green, 3, ui.From(7, -9).Curve(8, -13, 10, -15, 13, -15)),
		ui.Fill(0xff7a2eff, ui.From(0, -10).Curve(6, -15, 15, -8, 12, 0).Curve(8, 12, -5, 17, -16, 12).
			Curve(-6, 8, -3, -2, 0, -10)),
		ui.Stroke(ui.White.Fade(0.7), 2, ui.From(7, -5).Curve(7, -1, 5, 3, 2, 6)),
	)
)

// inBubble returns a picture in the bubble that marks a pick-up.
func inBubble(color ui.Color, picture ...ui.Layer) *ui.Sprite {
	return ui.NewSprite(append([]ui.Layer{
		ui.Fill(color.Fade(0.18), ui.Circle(0, 0, 28)),
		ui.Fill(color.Mix(ui.Dark, 0.7), ui.Circle(0, 0, 23)),
		ui.Stroke(color, 2.6, ui.Circle(0, 0, 23)),
	}, picture...)...)
}

func snowflakeArms() ui.Path {
	arm := ui.Join(ui.Polyline(0, 0, 0, -16), ui.Polyline(-4.5, -13.5, 0, -9, 4.5, -13.5))
	var arms ui.Path
	for i := range 6 {
		arms = append(arms, arm.Map(func(p ui.Point) ui.Point { return p.Rotated(float64(i) * math.Pi / 3) })...)
	}
	return arms
}

// dress gives a spider's figure the look of a creature.
func dress(figure spider, creature rules.Creature) spider {
	own := looks[creature.Kind]
	figure.color = own.color
	figure.body = own.body
	figure.costume = own.costume
	if creature.Kind == rules.Helmet && creature.Hits == 1 {
		figure.costume = nil
	}
	if creature.Kind == rules.Hatchling {
		figure.scale *= 0.8 // It looks smaller than its box, which is still large enough for a finger.
	}
	return figure
}

// drawFigure draws a creature in the pose of a spider's figure.
func drawFigure(c *ui.Canvas, figure spider, creature rules.Creature) {
	whole := looks[creature.Kind].whole
	if whole == nil {
		dress(figure, creature).draw(c)
		return
	}
	pose := ui.Pose{At: figure.at, Scale: figure.scale}
	if !c.ReducedMotion() {
		pose.Angle = 0.12 * ui.Wave(figure.walked/strideLength, 0.5)
	}
	c.Sprite(whole, pose)
}

// drawCreature draws one as it comes down the wall, a fraction of a tick from now.
func drawCreature(c *ui.Canvas, creature rules.Creature, fraction float64) {
	figure := lower(c, figureOf(creature.Spider, fraction), creature.Spider)
	switch creature.Kind {
	case rules.Dropper:
		drawDropper(c, figure, creature)
	case rules.Ghost:
		c.Group(ui.Look{Fade: fadeOf(creature)}, func() { drawFigure(c, figure, creature) })
	case rules.Queen:
		drawFigure(c, figure, creature)
		bar := ui.Around(figure.at.Shift(0, float64(creature.Box().H)/2+7), 84, 7)
		c.Box(bar.Inset(-2, -2), 5, ui.Dark)
		bar.W *= float64(creature.Hits) / rules.QueenHits
		c.Box(bar, 3.5, ui.Yellow)
	default:
		drawFigure(c, figure, creature)
	}
}

// drawDropper draws one on its thread. Dots creep down from it, and reach the table as it falls.
func drawDropper(c *ui.Canvas, figure spider, dropper rules.Creature) {
	const dotGap = 16
	drawThread(c, figure.at, 2, ui.Light.Fade(0.8))
	if dropper.IsHanging() {
		due := float64(dropper.Age) / rules.HangTime
		reach := ui.Lerp(figure.at.Y, rules.FoodY, ui.Span(due, 0.2, 1))
		for y := figure.at.Y + 2*dotGap; y < reach; y += dotGap {
			c.Disc(ui.Pt(figure.at.X, y), 2.5, ui.Danger)
		}
		figure.walked += 8 * strideLength * due * due
	}
	drawFigure(c, figure, dropper)
}

// fadeOf returns how see-through a ghost is. It begins to fade while it can still be hit, as a warning.
func fadeOf(ghost rules.Creature) float64 {
	if ghost.IsFaded() {
		return 0.84
	}
	haunted := float64(ghost.Age%rules.HauntTime) / rules.HauntTime
	return 0.5 * ui.Span(haunted, 0.86, 1)
}
