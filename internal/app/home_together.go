package app

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var togetherLine = msg.New("home.together-line", "2 to 4 players")

func (h *home) openTogether() { together.Open(h.env.Arcade) }

func (h *home) togetherTile() shell.Tile {
	return shell.Tile{
		Name:      together.Title,
		Accent:    ui.Violet,
		Poster:    drawFriends,
		Line:      togetherLine.String(),
		LineColor: ui.Quiet,
		Do:        h.openTogether,
	}
}

// drawTogetherRow is the tile's form on the upright stage.
func (h *home) drawTogetherRow(c *ui.Canvas, box ui.Rect) {
	const friendsWidth = 120
	button := ui.Button{Name: together.Title, Value: togetherLine.String(), Color: ui.Violet, Do: h.openTogether}
	button.Face = func(face ui.Rect) {
		face = ui.Around(face.Center(), face.W-2*ui.Margin, 38)
		if face.W >= 2*friendsWidth {
			drawFriendsRow(c, face.CutRight(friendsWidth))
		}
		c.Text(together.Title.String(), face.CutTop(22), ui.Style{Size: 19, Color: ui.Dark, Align: ui.AlignLeft})
		c.Text(togetherLine.String(), face, ui.Style{Size: 13, Color: ui.Dark, Align: ui.AlignLeft})
	}
	c.Button(box, button)
}

func drawFriendsRow(c *ui.Canvas, box ui.Rect) {
	for i := range 4 {
		at := box.Column(i, 4, 0).Center()
		c.Disc(at, 17, ui.Dark)
		shell.Look{Icon: i}.DrawIcon(c, at, 25)
	}
}

// drawFriends draws four players on a podium, who jump one after another.
func drawFriends(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	t := c.Flourish(opened, 1.4)
	c.Box(box, 0, ui.Violet.Mix(ui.Dark, 0.72))
	colors := [...]ui.Color{ui.Green, ui.Yellow, ui.Blue, ui.Pink}
	for i := range 18 {
		at := box.At(ui.Noise(i, 1), 0.7*ui.Noise(i, 2)).Shift(0, -14*(1-ui.EaseOut(t)))
		c.TiltedBox(ui.Around(at, 6, 3), 1, 6*ui.Noise(i, 3)+4*t, colors[i%len(colors)].Fade(0.6))
	}
	steps := box.Narrowed(min(box.W-ui.Margin, 250))
	heights := [...]float64{0.26, 0.38, 0.3, 0.18}
	for i, height := range heights {
		column := steps.Column(i, len(heights), 4)
		step := column.CutBottom(box.H * height)
		c.Box(ui.Rect{X: step.X, Y: step.Y, W: step.W, H: step.H + 8}, 7, colors[i])
		size := min(step.W-4, 46)
		hop := ui.Bump(ui.Span(t, 0.15*float64(i), 0.45+0.15*float64(i)))
		shell.Look{Icon: i}.DrawIcon(c, step.At(0.5, 0).Shift(0, -size/2-16*hop), size)
	}
}
