package hangman

import (
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// darkPink is the colour of the devil's horns and the figure's nose.
const darkPink ui.Color = 0xd9447aff

// The devil is both the opponent and the game's icon. It is 44 units across.
var (
	devilHorns = ui.From(6, -13).Curve(12, -15, 15, -19, 16, -24).Curve(22, -17, 21, -9, 16, -4).Close().Mirrored()
	devilHead  = ui.NewSprite(
		ui.Fill(darkPink, devilHorns),
		ui.Fill(ui.Pink, ui.Ellipse(0, 2, 20, 18.5)),
	)
	devilBrows = ui.NewSprite(ui.Stroke(ui.Dark, 2.4, ui.Polyline(3, -6, 13, -10).Mirrored()))
	devilGrin  = ui.NewSprite(
		ui.Fill(ui.Dark, ui.From(-11, 8).Curve(-6, 18, 6, 18, 11, 8).Curve(5, 10.5, -5, 10.5, -11, 8).Close()),
		ui.Fill(ui.White, ui.Polygon(3, 9.6, 7.5, 9, 5.4, 13.4).Mirrored()),
	)
	devilSulk = ui.NewSprite(ui.Stroke(ui.Dark, 2.4, ui.Arc(ui.Pt(0, 19), 8, 1.25*math.Pi, 1.75*math.Pi)))

	// iconEyes do not move, unlike the eyes of the devil in play.
	iconEyes = []ui.Layer{
		ui.Fill(ui.White, ui.Circle(-7.5, -1, 5.4), ui.Circle(7.5, -1, 5.4)),
		ui.Fill(ui.Dark, ui.Circle(-6.5, 0, 2.9), ui.Circle(6.5, 0, 2.9)),
	}
	icon = ui.NewSprite(slices.Concat(devilHead.Layers, iconEyes, devilBrows.Layers, devilGrin.Layers)...)
)

// drawDevil draws the devil looking along gaze. It grins if it is pleased, and sulks if not.
func drawDevil(c *ui.Canvas, at ui.Point, scale float64, gaze ui.Point, pleased bool) {
	pose := ui.Pose{At: at, Scale: scale}
	c.Sprite(devilHead, pose)
	c.Eye(at.Shift(-7.5*scale, -scale), 5.4*scale, gaze)
	c.Eye(at.Shift(7.5*scale, -scale), 5.4*scale, gaze)
	c.Sprite(devilBrows, pose)
	if pleased {
		c.Sprite(devilGrin, pose)
	} else {
		c.Sprite(devilSulk, pose)
	}
}

var tips = []game.Tip{
	{
		Text: msg.New("hangman.tip.1", "Pick a letter and press Guess. Find the whole word to win."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			for i, letter := range []string{"W", "-", "N"} {
				drawTile(c, ui.Around(box.Center(), box.W-4, 38).Column(i, 3, 4), letter, ui.Light)
			}
		},
	},
	{
		Text:    msg.New("hangman.tip.2", "Each miss adds to the figure. When it is whole, you lose."),
		Picture: figure{allowed: 6, missed: 4, arriving: 1}.draw,
	},
	{
		Text: msg.New("hangman.tip.3", "Evil never lies, but it keeps changing its word to dodge you."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			drawDevil(c, box.Center().Shift(0, 2), min(box.H/50, 1.6), ui.Pt(1, 0), true)
		},
	},
	{
		Text: msg.New("hangman.tip.4", "The menu says whether you can win. Harder games score more."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Sprite(ui.TrophyIcon, ui.Pose{At: box.Center(), Scale: 2.6, Tint: ui.Yellow})
		},
	},
}
