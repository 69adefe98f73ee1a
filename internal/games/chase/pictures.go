package chase

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var icon = ui.NewSprite(slices.Concat(
	placed(enemyArt.looking(rules.Stalker, 0, ui.Pt(1, 0.8)), ui.Pt(-13, -13), 0.9),
	[]ui.Layer{ui.Stroke(ui.Blue.Fade(0.6), 2.6, ui.Polyline(-19, 7, -8, 7), ui.Polyline(-14, 14, -8, 14))},
	placed(robotArt, ui.Pt(10, 10), 1.2),
	placed(calmFace, ui.Pt(11.5, 10), 1.2),
)...)

// placed returns a sprite's layers, moved and scaled to be part of another sprite.
func placed(sprite *ui.Sprite, at ui.Point, scale float64) []ui.Layer {
	layers := slices.Clone(sprite.Layers)
	for i, layer := range layers {
		layers[i].Path = layer.Path.Map(func(p ui.Point) ui.Point { return p.Times(scale).Add(at) })
		layers[i].Width *= scale
	}
	return layers
}

// pack is the poster's enemies. Their places are fractions of its width and height.
var pack = [...]struct {
	kind rules.Kind
	x, y float64
}{
	{rules.Plodder, 0.12, 0.3},
	{rules.Stalker, 0.14, 0.72},
	{rules.Stalker, 0.33, 0.24},
	{rules.Sprinter, 0.36, 0.79},
	{rules.Plodder, 0.86, 0.24},
}

// drawPoster shows the pack running in after the player.
func drawPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	colors := paletteOf(0)
	scale := min(box.H/62, box.W/140)
	c.Box(box, ui.Corner, colors.floor)
	// behind is how far the scene is from where it comes to rest. It rises from minus the width to 0.
	behind := box.W * (ui.EaseOut(c.Flourish(opened, 1.2)) - 1)
	player := box.At(0.64, 0.52).Shift(0.6*behind, 0)
	c.Clip(box.Inset(2, 2), func() {
		c.Sprite(planetSprite, ui.Pose{At: box.At(0.55, 1.35), Scale: box.H / 62, Tint: colors.planet})
		drawStars(c, ui.Rect{X: box.X, Y: box.Y, W: box.W, H: box.H / 2}, 16, ui.Rect{})
		drawGem(c, box.At(0.87, 0.7), 0.8*scale)
		drawRunner(c, player, scale*1.15, calmFace)
		for _, e := range pack {
			drawEnemy(c, e.kind, box.At(e.x, e.y).Shift(behind*(0.5-e.x)*2, 0), player, scale)
		}
	})
	c.Outline(box, ui.Corner, 2.5, colors.rim)
}

// drawRunner draws the player heading right.
func drawRunner(c *ui.Canvas, at ui.Point, scale float64, face *ui.Sprite) {
	for age := 0.2; age < 1; age += 0.04 {
		drawPuff(c, at.Shift(-36*scale*age, 0), scale, age)
	}
	drawRobot(c, at, scale, face, ui.Pt(1, 0))
}

var controlsTip = game.Tip{
	Text: msg.New("chase.tip.2", "Drag anywhere to move, or hold the arrow keys or a stick."),
	Picture: func(c *ui.Canvas, box ui.Rect) {
		c.Sprite(dragArt, ui.Pose{At: box.At(0.2, 0.5), Tint: ui.Blue})
		c.ArrowKeys(box.At(0.73, 0.5), 14)
	},
}

var tips = []game.Tip{
	{
		Text: msg.New("chase.tip.1", "They all head straight for you. One touch ends the run."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			player := box.At(0.82, 0.5)
			drawRunner(c, player, 1.1, scaredFace)
			for kind, at := range [rules.Kinds]ui.Point{box.At(0.13, 0.22), box.At(0.16, 0.78), box.At(0.44, 0.2)} {
				drawEnemy(c, rules.Kind(kind), at, player, 1)
			}
		},
	},
	controlsTip,
	{
		Text: msg.New("chase.tip.3", "Every second scores. Gems taken in quick succession score more."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			for i, points := range []string{"+5", "+10", "+15"} {
				column := box.Column(i, 3, 0)
				drawGem(c, column.At(0.5, 0.35), 0.8+0.2*float64(i))
				c.Text(points, column.CutBottom(20), ui.Style{Size: 14, Color: ui.Yellow})
			}
		},
	},
	{
		Text: msg.New("chase.tip.4", "A red mark shows where the next one will appear. They get faster, too."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Sprite(markArt, ui.Pose{At: box.At(0.18, 0.5), Scale: 1.4})
			c.Sprite(ui.NextIcon, ui.Pose{At: box.Center(), Tint: ui.Quiet})
			drawEnemy(c, rules.Sprinter, box.At(0.82, 0.5), box.At(0, 1), 1.4)
		},
	},
}
