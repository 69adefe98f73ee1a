package app

import (
	"math"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// littleHome is a Little profile's Home: a picture for each game, and the player's own icon.
type littleHome struct {
	env   shell.Env
	tiles shell.Tiles
	// greeted is when the player's icon last began to jump.
	greeted ui.Time
}

// Handle has the pictures move again each time that the player comes back.
func (h *littleHome) Handle(e ui.Event) bool {
	if e.Kind == ui.FocusLost {
		h.greeted = 0
	}
	return false
}

func (h *littleHome) Update(ui.Time) {
	if h.greeted == 0 {
		h.greet()
	}
	h.tiles.Update(h.env.Stage)
	h.env.Data.CloseRoom()
}

// greet sets the icon and all the pictures moving.
func (h *littleHome) greet() {
	h.greeted = h.env.Now()
	h.tiles = shell.Tiles{}
	h.tiles.Update(h.env.Stage)
}

func (h *littleHome) Draw(c *ui.Canvas) {
	h.env.Page(c, "")
	c.Describe(ui.HeadingRole, shell.Title.String(), ui.Rect{W: c.Bounds().W, H: ui.Margin})
	c.Box(c.Bounds(), 0, h.env.LookOf(h.env.Me()).Color())
	room := c.Bounds().Inset(ui.Margin, ui.Margin)
	count := len(h.env.Games) + 1
	place := func(i int) ui.Rect {
		if c.IsWide() {
			return shell.TileBox(room, i, count)
		}
		return room.Row(i/2, (count+1)/2, ui.Margin).Column(i%2, 2, ui.Margin)
	}
	for i, g := range h.env.Games {
		tile := h.tileOf(g)
		tile.Default = i == 0
		h.tiles.Draw(c, place(i), tile)
	}
	h.drawPlayer(c, place(count-1))
}

func (h *littleHome) tileOf(g *shell.Game) shell.Tile {
	pictured := g
	mode, found := g.Mode(shell.LittleMode)
	if found && mode.Info.Poster != nil {
		pictured = mode
	}
	return shell.Tile{
		Name:       g.Info.Title,
		Accent:     g.Info.Accent,
		Poster:     pictured.DrawPoster,
		IsWordless: true,
		Do:         func() { h.env.For(g).Open(shell.Launch{}) },
	}
}

// drawPlayer draws the player's icon, which jumps when it is pressed, over the quiet way to the grown-ups' screen.
func (h *littleHome) drawPlayer(c *ui.Canvas, box ui.Rect) {
	foot := box.CutBottom(ui.TouchTarget).Narrowed(190)
	box.CutBottom(4)
	name := h.env.Data.Profile().Name
	control := ui.Control{ID: "little.me", Role: ui.ButtonRole, Name: name, Box: box}
	feel := c.Control(control, ui.Behaviour{Do: h.greet, Sound: sound.Gem})
	c.FocusRing(box.Inset(4, 4), ui.Corner, feel)
	c.Text(ui.Shorten(name, 12, box.W), box.CutBottom(26), ui.Style{Size: 20, Color: ui.Light})
	drawJumping(c, box, h.env.LookOf(h.env.Me()), c.Flourish(h.greeted, 1.2))
	open := func() { h.env.Push(&grownUps{env: h.env}) }
	c.Button(foot, ui.Button{Name: grownUpsTitle, Icon: ui.SettingsIcon, Size: 14, Do: open})
}

// drawJumping draws a player's icon on a glow. It jumps three times, each lower, as t runs from 0 to 1.
func drawJumping(c *ui.Canvas, box ui.Rect, look shell.Look, t float64) {
	side := min(box.W, box.H)
	c.Disc(box.Center(), side*0.48, shell.Backgrounds[look.Background].Swatch.Fade(0.35))
	height := math.Abs(ui.Wave(t, 1.5)) * (1 - t)
	look.DrawIcon(c, box.Center().Shift(0, -0.2*side*height), side*0.72)
}
