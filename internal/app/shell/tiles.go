package shell

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Tile is a large button with a poster, for the wide stage.
type Tile struct {
	Name   msg.Message
	Accent ui.Color
	Poster func(c *ui.Canvas, box ui.Rect, opened ui.Time)
	// Line goes under the name.
	Line      string
	LineColor ui.Color
	// Badge is as in [GameRow].
	Badge *ui.Sprite
	// IsWordless gives the whole tile to the poster, in a frame of its accent.
	IsWordless bool
	Default    bool
	Do         func()
}

// Tile returns the row as a tile.
func (row GameRow) Tile() Tile {
	info := row.Game.Info
	return Tile{
		Name:      info.Title,
		Accent:    info.Accent,
		Poster:    row.Game.DrawPoster,
		Line:      row.Line,
		LineColor: row.LineColor,
		Badge:     row.Badge,
		Default:   row.Default,
		Do:        row.Do,
	}
}

// DrawPoster fills a box with the game's poster, or with its icon if it has none.
func (g *Game) DrawPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	if g.Info.Poster != nil {
		g.Info.Poster(c, box, opened)
		return
	}
	c.Sprite(g.Info.Icon, ui.Pose{At: box.Center(), Scale: min(box.W, box.H) / 80})
}

// Tiles sets posters moving: all as their screen opens, and then each as the mouse or the focus comes to it.
type Tiles struct {
	opened  ui.Time
	pointed string
	woken   map[string]ui.Time
}

// Update must be called on each frame.
func (t *Tiles) Update(stage *ui.Stage) {
	if t.opened == 0 {
		t.opened = stage.Now()
		t.woken = map[string]ui.Time{}
	}
	pointed := stage.Pointed()
	if pointed != t.pointed {
		t.pointed = pointed
		t.woken[pointed] = stage.Now()
	}
}

// TileBox returns the i-th of n places for tiles, in two rows.
func TileBox(room ui.Rect, i, n int) ui.Rect {
	columns := max((n+1)/2, 2)
	return room.Row(i/columns, 2, ui.Margin).Column(i%columns, columns, ui.Margin)
}

// Draw draws a tile to fill a box.
func (t *Tiles) Draw(c *ui.Canvas, box ui.Rect, tile Tile) {
	const lip, frame, radius = 4, 5, ui.Corner + 5
	id := tile.Name.ID()
	control := ui.Control{ID: id, Role: ui.ButtonRole, Name: tile.Name.String(), Value: tile.Line, Box: box}
	feel := c.Control(control, ui.Behaviour{Do: tile.Do, Job: id, Default: tile.Default})
	color := feel.Tint(ui.Panel)
	if tile.IsWordless {
		color = feel.Tint(tile.Accent)
	}
	face := ui.Rect{X: box.X, Y: box.Y + feel.Pressed*(lip-1), W: box.W, H: box.H - lip}
	c.Box(box.Shift(0, lip/2).Inset(0, lip/2), radius, tile.Accent.Mix(ui.Backdrop, 0.5))
	c.Box(face, radius, color)

	// The picture does not sink with a press, since each new size of a poster has to be rasterised.
	picture := box.Inset(frame, frame+lip/2)
	if tile.IsWordless {
		picture = picture.Shift(0, -lip/2)
	} else {
		picture.CutBottom(46)
	}
	c.Box(picture, ui.Corner, ui.Dark)
	c.Clip(picture, func() {
		tile.Poster(c, picture, max(t.opened, t.woken[id]))
		c.RoundCorners(picture, color)
	})
	if feel.Hovered || feel.Focused {
		c.Outline(face, radius, 2.5, tile.Accent)
	}
	if !tile.IsWordless {
		tile.drawWords(c, face.CutBottom(50).Inset(ui.Margin, 5))
	}
	c.FocusRing(box, radius, feel)
}

func (tile Tile) drawWords(c *ui.Canvas, box ui.Rect) {
	if box.W > 200 {
		drawBadge(c, box.CutRight(34).Center(), 16, tile.Badge, tile.Accent)
	}
	c.Text(tile.Name.String(), box.CutTop(22), ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
	c.Text(tile.Line, box, ui.Style{Size: 13, Color: tile.LineColor, Align: ui.AlignLeft})
}
