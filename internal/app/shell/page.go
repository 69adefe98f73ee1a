package shell

import (
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Page gives the screen that is being drawn its title and address. name may be "".
func (e Env) Page(c *ui.Canvas, name string) {
	var parts []string
	route := ""
	if name != "" {
		parts = append(parts, name)
	}
	if e.Game != nil {
		parts = append(parts, e.Game.Info.Title.String())
		route = e.Game.ID()
	}
	parts = append(parts, Title.String())
	c.Page(strings.Join(parts, " – "), route)
	c.NameScreen(parts[0])
}

// heldAddress is a route that lasts as long as a screen is open.
type heldAddress struct {
	screen ui.Screen
	route  string
}

// HoldAddress has a reload lead to a route, and keeps the device awake, while a screen is open. That holds
// for any screen that lies over it too.
func (a *Arcade) HoldAddress(screen ui.Screen, route string) { a.held = heldAddress{screen, route} }

// DrawHeldAddress must be called after the top screen is drawn.
func (a *Arcade) DrawHeldAddress(c *ui.Canvas) {
	if a.Stage.IsOpen(a.held.screen) {
		c.Reroute(a.held.route)
		c.KeepAwake()
	}
}

// TitleBar names the screen, draws the way back, and returns the room below.
func (e Env) TitleBar(c *ui.Canvas, title string) ui.Rect {
	e.Page(c, title)
	return c.TitleBar(title, e.Back)
}

// DrawBackdrop draws whatever the game has behind its screens.
func (e Env) DrawBackdrop(c *ui.Canvas) {
	if e.Game.Flow.Backdrop != nil {
		e.Game.Flow.Backdrop(e, c)
	}
}

// GameBar is TitleBar under the game's own title, and over its backdrop. name is only for the page.
func (e Env) GameBar(c *ui.Canvas, name string) ui.Rect {
	e.Page(c, name)
	e.DrawBackdrop(c)
	return c.TitleBar(e.Game.Info.Title.String(), e.Back)
}

// Padded returns the room below a title bar without the margins at its sides and its foot.
func Padded(room ui.Rect) ui.Rect {
	room = room.Inset(ui.Margin, 0)
	room.CutBottom(ui.Margin)
	return room
}

// DrawButtons shares a row evenly among some buttons.
func DrawButtons(c *ui.Canvas, row ui.Rect, buttons ...ui.Button) {
	for i, button := range buttons {
		c.Button(row.Column(i, len(buttons), ui.Gap), button)
	}
}

// DrawFigure draws a large number under its name.
func DrawFigure(c *ui.Canvas, box ui.Rect, name string, value int, color ui.Color) {
	c.Describe(ui.LabelRole, name+" "+msg.Number(value), box)
	box = ui.Around(box.Center(), box.W-2*ui.Gap, 52)
	c.Text(name, box.CutTop(18), ui.Style{Size: 13, Color: ui.Quiet})
	c.Text(msg.Number(value), box, ui.Style{Size: 30, Color: color})
}

// GameRow is a button with a game's icon and name, and a line about it.
type GameRow struct {
	Game      *Game
	Line      string
	LineColor ui.Color
	// Badge, if set, takes the place of the sign for play. It is about 24 units across.
	Badge   *ui.Sprite
	Default bool
	Do      func()
}

// Draw draws the row to fill a box.
func (row GameRow) Draw(c *ui.Canvas, box ui.Rect) {
	info := row.Game.Info
	button := ui.Button{Name: info.Title, Value: row.Line, Default: row.Default, Do: row.Do}
	button.Face = func(face ui.Rect) {
		face = face.Inset(6, 6)
		tile := face.CutLeft(min(face.H, 76))
		c.Box(tile, 10, ui.Dark)
		c.Sprite(info.Icon, ui.Pose{At: tile.Center(), Scale: tile.W / 58})
		drawBadge(c, face.CutRight(46).Center(), 18, row.Badge, info.Accent)
		words := ui.Around(face.Center().Shift(4, 0), face.W-14, 42)
		c.Text(info.Title.String(), words.CutTop(24), ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
		c.Text(row.Line, words, ui.Style{Size: 13, Color: row.LineColor, Align: ui.AlignLeft})
	}
	c.Button(box, button)
}

// drawBadge draws the sign for play if there is no badge.
func drawBadge(c *ui.Canvas, at ui.Point, radius float64, badge *ui.Sprite, accent ui.Color) {
	if badge != nil {
		c.Sprite(badge, ui.Pose{At: at, Scale: radius / 11})
		return
	}
	c.Disc(at, radius, accent)
	c.Sprite(ui.PlayIcon, ui.Pose{At: at, Scale: radius / 19, Tint: ui.Dark})
}
