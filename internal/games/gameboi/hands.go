package gameboi

import (
	"slices"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

const (
	handHeight  = 88
	fingerWidth = 9.5
	thumbWidth  = 10.5
	// outlineWidth is how much wider a part's dark outline is than the part.
	outlineWidth = 4
)

// hand is the picture of a sign: a gloved hand that points up, with a cuff that takes a tint.
type hand struct {
	// color is the colour of the sign's button.
	color    ui.Color
	right    *ui.Sprite
	mirrored *ui.Sprite
}

// These number the fingers, from the thumb's side.
const (
	indexFinger = iota
	middleFinger
	ringFinger
	littleFinger
)

// curledTops holds the y of the top of each finger when it is curled.
var curledTops = [...]float64{indexFinger: -12, middleFinger: -15, ringFinger: -14, littleFinger: -10}

var (
	tuckedThumb = outlined(thumbWidth, ui.Polyline(-18, 10, -12, 12, 1, 10))
	openThumb   = outlined(thumbWidth, ui.Polyline(-12, 14, -22, 7, -28, -3))

	lizardTongue = []ui.Layer{
		ui.Stroke(ui.Danger, 2.6, ui.Polyline(6, -8, 9, -36, 6, -42), ui.Polyline(9, -36, 13, -41)),
	}
	lizardJaw   = outlined(thumbWidth, ui.From(11, 6).Curve(18, -6, 20, -16, 17, -26))
	lizardSnout = outlined(17, ui.From(-9, 6).Curve(-17, -10, -14, -24, -3, -34))
	lizardEye   = []ui.Layer{
		ui.Fill(ui.Dark, ui.Circle(-20, -12, 7)),
		ui.Fill(ui.White, ui.Circle(-20, -12, 5)),
		ui.Fill(ui.Dark, ui.Circle(-19.4, -13.4, 2.8)),
	}
)

// hands is indexed by sign.
var hands = [...]hand{
	rules.Rock: newHand(ui.Orange, handParts{
		overPalm: slices.Concat(
			curled(indexFinger),
			curled(middleFinger),
			curled(ringFinger),
			curled(littleFinger),
			tuckedThumb,
		),
	}),
	rules.Paper: newHand(ui.Blue, handParts{
		underPalm: slices.Concat(
			openThumb,
			straight(indexFinger, -16, -33),
			straight(middleFinger, -5, -38),
			straight(ringFinger, 6, -35),
			straight(littleFinger, 17, -26),
		),
	}),
	rules.Scissors: newHand(ui.Pink, handParts{
		underPalm: slices.Concat(straight(indexFinger, -21, -34), straight(middleFinger, 3, -38)),
		overPalm:  slices.Concat(curled(ringFinger), curled(littleFinger), tuckedThumb),
	}),
	rules.Spock: newHand(ui.Violet, handParts{
		underPalm: slices.Concat(
			openThumb,
			straight(indexFinger, -22, -32),
			straight(middleFinger, -13, -37),
			straight(ringFinger, 13, -35),
			straight(littleFinger, 21, -26),
		),
	}),
	rules.Lizard: newHand(ui.Green, handParts{
		underPalm: slices.Concat(lizardTongue, lizardJaw, lizardSnout),
		overPalm:  lizardEye,
	}),
}

// outlined returns a white line with a dark outline.
func outlined(width float64, path ui.Path) []ui.Layer {
	return []ui.Layer{ui.Stroke(ui.Dark, width+outlineWidth, path), ui.Stroke(ui.White, width, path)}
}

func knuckleX(finger int) float64 { return 9*float64(finger) - 13.5 }

// straight returns a finger that reaches from its knuckle to x, y.
func straight(finger int, x, y float64) []ui.Layer {
	return outlined(fingerWidth, ui.Polyline(knuckleX(finger), 0, x, y))
}

// curled returns a finger that is folded down, as in a fist.
func curled(finger int) []ui.Layer {
	x := knuckleX(finger)
	return outlined(fingerWidth, ui.Polyline(x, curledTops[finger], x, 0))
}

// handParts are the pieces that tell one sign from another.
type handParts struct {
	// underPalm is drawn before the palm is filled, so it joins the palm with no line between them.
	underPalm []ui.Layer
	// overPalm is drawn last, and keeps its whole outline.
	overPalm []ui.Layer
}

func newHand(color ui.Color, parts handParts) hand {
	palm := ui.RoundRect(ui.Rect{X: -18.2, Y: -8, W: 36.4, H: 35}, 11)
	cuff := ui.RoundRect(ui.Rect{X: -16, Y: 26, W: 32, H: 12}, 4)
	layers := []ui.Layer{ui.Stroke(ui.Dark, outlineWidth, palm)}
	layers = append(layers, parts.underPalm...)
	layers = append(layers, ui.Fill(ui.White, palm), ui.Stroke(ui.Dark, outlineWidth, cuff), ui.Fill(ui.Tinted, cuff))
	layers = append(layers, parts.overPalm...)

	mirrored := make([]ui.Layer, len(layers))
	for i, layer := range layers {
		layer.Path = layer.Path.Map(func(p ui.Point) ui.Point { return ui.Pt(-p.X, p.Y) })
		mirrored[i] = layer
	}
	return hand{color: color, right: ui.NewSprite(layers...), mirrored: ui.NewSprite(mirrored...)}
}

// drawHand draws a sign upright, as tall as a box.
func drawHand(c *ui.Canvas, box ui.Rect, sign rules.Sign) {
	cuffColor := hands[sign].color.Mix(ui.Dark, 0.35)
	c.Sprite(hands[sign].right, ui.Pose{At: box.Center(), Scale: box.H / handHeight, Tint: cuffColor})
}
