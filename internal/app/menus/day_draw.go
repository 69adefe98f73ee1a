package menus

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// drawGames draws each game's icon in a row, with the medal of any that is done. They hop in turn from a moment on.
func (r dayRecord) drawGames(c *ui.Canvas, box ui.Rect, since ui.Time) {
	t := c.Flourish(since, 1.2)
	for i, g := range r.env.Games {
		cell := box.Column(i, len(r.env.Games), 4)
		size := min(cell.W, cell.H)
		hop := ui.Bump(ui.Span(t, 0.15+0.1*float64(i), 0.5+0.1*float64(i)))
		at := cell.Center().Shift(0, -6*hop)
		c.Disc(at, size/2, ui.Dark)
		c.Sprite(g.Info.Icon, ui.Pose{At: at, Scale: size / 68})
		_, grade, isDone := r.result(g)
		if isDone {
			look := gradeLooks[grade]
			corner := at.Shift(0.32*size, 0.28*size)
			c.Disc(corner, 0.29*size, ui.Dark)
			c.Sprite(look.sprite, ui.Pose{At: corner, Scale: size / 50})
		}
	}
}

// countWidth returns the room that drawCount needs.
func (r dayRecord) countWidth(size float64) float64 {
	width := ui.TextWidth(r.count().String(), size) + 1
	if r.streak() > 0 {
		width += ui.TextWidth(msg.Number(r.streak()), size) + 1.7*size
	}
	return width
}

// drawCount draws the day's count from the left of a box, and then any streak as a flame with a number.
func (r dayRecord) drawCount(c *ui.Canvas, box ui.Rect, size float64, color ui.Color) {
	style := ui.Style{Size: size, Color: color, Align: ui.AlignLeft}
	box.W = min(box.W, r.countWidth(size))
	if r.streak() > 0 {
		days := msg.Number(r.streak())
		c.Text(days, box.CutRight(ui.TextWidth(days, size)+0.1*size), style)
		c.Sprite(flameSprite, ui.Pose{At: box.CutRight(1.6*size).At(0.62, 0.5), Scale: size / 21})
	}
	c.Text(r.count().String(), box, style)
}

// DrawDailyButton draws Home's way to the daily challenges, which says how many of today's are done and how long
// the streak is. A tall one shows each game's medal too.
func DrawDailyButton(env shell.Env, c *ui.Canvas, box ui.Rect, since ui.Time) {
	const tallEnough, wideEnough = 80, 220
	today := dayRecord{env, env.Data.Today()}
	button := ui.Button{Name: DailyTitle, Value: today.summary().String(), Color: ui.Yellow}
	button.Do = func() { env.Push(NewDaily(env.Arcade)) }
	button.Face = func(face ui.Rect) {
		face = face.Inset(ui.Margin, 4)
		if box.H >= tallEnough {
			today.drawGames(c, face.CutBottom(face.H-28).Inset(0, 2), since)
		}
		if box.W >= wideEnough {
			today.drawCount(c, face.CutRight(today.countWidth(15)), 15, ui.Dark)
		} else {
			face = ui.Around(face.Center(), face.W, 38)
			today.drawCount(c, face.CutBottom(16), 13, ui.Dark)
		}
		c.Text(DailyTitle.String(), face, ui.Style{Size: 19, Color: ui.Dark, Align: ui.AlignLeft})
	}
	c.Button(box, button)
}
