package hangman

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
)

// The devil is the logo and the opponent, 44 units across.
var (
	devilHead = []ui.Layer{
		ui.Fill(0xd9447aff, ui.From(6, -13).Curve(12, -15, 15, -19, 16, -24).Curve(22, -17, 21, -9, 16, -4).Close().Mirrored()),
		ui.Fill(ui.Pink, ui.Ellipse(0, 2, 20, 18.5)),
	}
	devilBlank = ui.NewSprite(devilHead...)
	devilBrows = ui.NewSprite(ui.Stroke(ui.Dark, 2.4, ui.Polyline(3, -6, 13, -10).Mirrored()))
	devilGrin  = ui.NewSprite(
		ui.Fill(ui.Dark, ui.From(-11, 8).Curve(-6, 18, 6, 18, 11, 8).Curve(5, 10.5, -5, 10.5, -11, 8).Close()),
		ui.Fill(ui.White, ui.Polygon(3, 9.6, 7.5, 9, 5.4, 13.4).Mirrored()),
	)
	devilSulk = ui.NewSprite(ui.Stroke(ui.Dark, 2.4, ui.Arc(ui.Pt(0, 19), 8, 1.25*math.Pi, 1.75*math.Pi)))

	icon = ui.NewSprite(append(append(append(devilHead[:2:2],
		ui.Fill(ui.White, ui.Circle(-7.5, -1, 5.4), ui.Circle(7.5, -1, 5.4)),
		ui.Fill(ui.Dark, ui.Circle(-6.5, 0, 2.9), ui.Circle(6.5, 0, 2.9))),
		devilBrows.Layers...), devilGrin.Layers...)...)
)

func drawDevil(c *ui.Canvas, at ui.Point, scale float64, gaze ui.Point, pleased bool) {
	pose := ui.Pose{At: at, Scale: scale}
	c.Sprite(devilBlank, pose)
	for _, x := range []float64{-7.5, 7.5} {
		c.Eye(at.Shift(x*scale, -scale), 5.4*scale, gaze)
	}
	c.Sprite(devilBrows, pose)
	if pleased {
		c.Sprite(devilGrin, pose)
	} else {
		c.Sprite(devilSulk, pose)
	}
}

var tips = []game.Tip{
	{Text: "Pick a letter and press Guess. Find the whole word to win.", Picture: func(c *ui.Canvas, box ui.Rect) {
		for i, letter := range []string{"W", "-", "N"} {
			drawTile(c, ui.Around(box.Center(), box.W-4, 38).Column(i, 3, 4), letter, ui.Light)
		}
	}},
	{Text: "Each miss adds to the figure. When it is whole, you lose.", Picture: figure{allowed: 6, missed: 4, arriving: 1}.draw},
	{Text: "Evil never lies, but it keeps changing its word to dodge you.", Picture: func(c *ui.Canvas, box ui.Rect) {
		drawDevil(c, box.Center().Shift(0, 2), min(box.H/50, 1.6), ui.Pt(1, 0), true)
	}},
	{Text: "The menu says whether you can win. Harder games score more.", Picture: func(c *ui.Canvas, box ui.Rect) {
		c.Sprite(ui.TrophyIcon, ui.Pose{At: box.Center(), Scale: 2.6, Tint: ui.Yellow})
	}},
}
