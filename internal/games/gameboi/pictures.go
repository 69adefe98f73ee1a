package gameboi

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var icon = scaled(presenterSprites[neutral], 48.0/presenterHeight)

// scaled returns a copy of a sprite at another size.
func scaled(sprite *ui.Sprite, scale float64) *ui.Sprite {
	var layers []ui.Layer
	for _, layer := range sprite.Layers {
		layer.Path = layer.Path.Map(func(p ui.Point) ui.Point { return p.Times(scale) })
		layer.Width *= scale
		layers = append(layers, layer)
	}
	return ui.NewSprite(layers...)
}

var tips = []game.Tip{
	{
		Text: msg.New("gameboi.tip.1", "Maths: ten questions, a point each. The third slip costs a life."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Text("6 × 7 = 42", box.CutTop(box.H*0.55), ui.Style{Size: 20, Color: ui.Light})
			for i, scored := range [...]bool{true, true, false, true} {
				drawMark(c, box.Column(i, 4, 0).Center(), 9, scored)
			}
		},
	},
	{
		Text: msg.New("gameboi.tip.2", "Colours: repeat four patterns. The second miss costs a life."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			size := min(box.W/3-2, box.H)
			for i, colour := range [...]rules.Colour{rules.Green, rules.Red, rules.Yellow} {
				drawChip(c, ui.Around(box.Column(i, 3, 2).Center(), size, size), colour)
			}
		},
	},
	{
		Text: msg.New("gameboi.tip.3", "Rock Paper Scissors: win three rounds before you lose two."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			for sign := range rules.Spock {
				drawHand(c, ui.Around(box.Column(int(sign), 3, 0).Center(), 0, box.W*0.48), sign)
			}
		},
	},
	{
		Text: msg.New("gameboi.tip.4", "Spin after each level. Your score is points × multiplier."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			drawWheel(c, box, wheelLook{angle: 7 * restAngle, paid: noSector})
		},
	},
}
