package gameboi

import (
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

const (
	handHeight  = 88
	fingerWidth = 9.5
	seam        = 4 // the dark line round each part, both sides together
)

// hand is a gloved hand with its fingers up and its cuff tinted, and the same
// in a mirror.
type hand struct {
	color           ui.Color
	right, mirrored *ui.Sprite
}

var (
	tuckedThumb = limb(10.5, ui.Polyline(-18, 10, -12, 12, 1, 10))
	openThumb   = limb(10.5, ui.Polyline(-12, 14, -22, 7, -28, -3))

	hands = [...]hand{
		rules.Rock:     newHand(ui.Orange, nil, curled(0), curled(1), curled(2), curled(3), tuckedThumb),
		rules.Paper:    newHand(ui.Blue, [][]ui.Layer{openThumb, finger(0, -16, -33), finger(1, -5, -38), finger(2, 6, -35), finger(3, 17, -26)}),
		rules.Scissors: newHand(ui.Pink, [][]ui.Layer{finger(0, -21, -34), finger(1, 3, -38)}, curled(2), curled(3), tuckedThumb),
		rules.Spock:    newHand(ui.Violet, [][]ui.Layer{openThumb, finger(0, -22, -32), finger(1, -13, -37), finger(2, 13, -35), finger(3, 21, -26)}),
		rules.Lizard: newHand(ui.Green,
			[][]ui.Layer{
				{ui.Stroke(ui.Danger, 2.6, ui.Polyline(6, -8, 9, -36, 6, -42), ui.Polyline(9, -36, 13, -41))},
				limb(10.5, ui.From(11, 6).Curve(18, -6, 20, -16, 17, -26)),
				limb(17, ui.From(-9, 6).Curve(-17, -10, -14, -24, -3, -34)),
			},
			[]ui.Layer{ui.Fill(ui.Dark, ui.Circle(-20, -12, 7)), ui.Fill(ui.White, ui.Circle(-20, -12, 5)), ui.Fill(ui.Dark, ui.Circle(-19.4, -13.4, 2.8))},
		),
	}
)

func limb(width float64, path ui.Path) []ui.Layer {
	return []ui.Layer{ui.Stroke(ui.Dark, width+seam, path), ui.Stroke(ui.White, width, path)}
}

func knuckle(i int) float64 { return 9*float64(i) - 13.5 }

// finger reaches from the i-th knuckle to x, y.
func finger(i int, x, y float64) []ui.Layer {
	return limb(fingerWidth, ui.Polyline(knuckle(i), 0, x, y))
}

func curled(i int) []ui.Layer {
	return limb(fingerWidth, ui.Polyline(knuckle(i), [...]float64{-12, -15, -14, -10}[i], knuckle(i), 0))
}

// newHand joins some parts to the palm with no seam, and lays others over it.
func newHand(color ui.Color, joined [][]ui.Layer, over ...[]ui.Layer) hand {
	palm := ui.RoundRect(ui.Rect{X: -18.2, Y: -8, W: 36.4, H: 35}, 11)
	cuff := ui.RoundRect(ui.Rect{X: -16, Y: 26, W: 32, H: 12}, 4)
	layers := []ui.Layer{ui.Stroke(ui.Dark, seam, palm)}
	for _, part := range joined {
		layers = append(layers, part...)
	}
	layers = append(layers, ui.Fill(ui.White, palm), ui.Stroke(ui.Dark, seam, cuff), ui.Fill(ui.Tinted, cuff))
	for _, part := range over {
		layers = append(layers, part...)
	}
	mirrored := make([]ui.Layer, len(layers))
	for i, layer := range layers {
		layer.Path = layer.Path.Map(func(p ui.Point) ui.Point { return ui.Pt(-p.X, p.Y) })
		mirrored[i] = layer
	}
	return hand{color, ui.NewSprite(layers...), ui.NewSprite(mirrored...)}
}

// drawHand draws a sign upright, as tall as a box.
func drawHand(c *ui.Canvas, box ui.Rect, sign rules.Sign) {
	c.Sprite(hands[sign].right, ui.Pose{At: box.Center(), Scale: box.H / handHeight, Tint: hands[sign].color.Mix(ui.Dark, 0.35)})
}
