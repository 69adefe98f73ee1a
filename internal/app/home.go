package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// home lists the games.
type home struct {
	ui.Passive
	app    *App
	opened ui.Time
}

func (h *home) Update(now ui.Time) {
	if h.opened == 0 {
		h.opened = now
	}
}

func (h *home) Draw(c *ui.Canvas) {
	const tallestRow, leastMarquee = 88, 70
	c.Page(title, "")
	rest := c.Bounds().Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	h.drawHeader(c, rest.CutTop(ui.BarHeight+4))

	count := len(h.app.games)
	if spare := rest.H - float64(count)*(tallestRow+ui.Gap); spare >= leastMarquee {
		drawMarquee(c, rest.CutTop(min(spare, 210)), h.app.games, h.opened)
		rest.CutTop(ui.Gap)
		rest.H = min(rest.H, float64(count)*(tallestRow+ui.Gap))
	}
	for i, g := range h.app.games {
		arrived := ui.EaseOut(ui.Span(c.Flourish(h.opened, 0.6), float64(i)*0.08, float64(i)*0.08+0.6))
		c.Group(ui.Look{Shift: ui.Point{Y: 18 * (1 - arrived)}}, func() {
			h.drawGame(c, rest.Row(i, count, ui.Gap), g, i == 0)
		})
	}
}

func (h *home) drawHeader(c *ui.Canvas, bar ui.Rect) {
	const size = 24
	c.Describe(ui.HeadingRole, title, ui.Rect{X: bar.X, Y: bar.Y, W: 180, H: bar.H})
	for i, word := range []string{"Pocket ", "Arcade"} {
		style := ui.Style{Size: size, Color: [...]ui.Color{ui.Light, ui.Yellow}[i], Align: ui.AlignLeft}
		c.Text(word, bar.CutLeft(ui.TextWidth(word, size)), style)
	}

	profile := h.app.library.Profile()
	chip := bar.CutRight(min(bar.W-ui.Gap, ui.TextWidth(profile.Name, 14)+52)).Inset(0, 10)
	c.Box(chip, chip.H/2, ui.Panel)
	c.Describe(ui.LabelRole, "Playing as "+profile.Name, chip)
	face := chip.CutLeft(chip.H).Center()
	c.Disc(face, 14, ui.Orange)
	c.Eye(face.Shift(-5, -2), 4, ui.Pt(-0.4, 0.6))
	c.Eye(face.Shift(5, -2), 4, ui.Pt(-0.4, 0.6))
	chip.CutRight(10)
	c.Text(profile.Name, chip, ui.Style{Size: 14, Color: ui.Light})
}

func (h *home) drawGame(c *ui.Canvas, box ui.Rect, g *game.Game, first bool) {
	standing, standingColor := g.Tagline, ui.Quiet
	if save, found := h.app.library.Saved(g); found {
		standing, standingColor = save.Caption+" saved", g.Accent
	} else if best := h.app.library.Best(h.app.board(g)); best > 0 {
		standing = "Best " + ui.Number(best)
	}
	c.Button(box, ui.Button{
		Name: g.Title, Value: standing, Default: first,
		Do: func() { h.app.Open(Launch{Game: g}) },
		Face: func(face ui.Rect) {
			face = face.Inset(6, 6)
			tile := face.CutLeft(face.H)
			c.Box(tile, 10, ui.Dark)
			c.Sprite(g.Icon, ui.Pose{At: tile.Center(), Scale: tile.H / 58})
			play := face.CutRight(46).Center()
			c.Disc(play, 18, g.Accent)
			c.Sprite(ui.PlayIcon, ui.Pose{At: play, Scale: 0.95, Tint: ui.Dark})
			words := ui.Around(face.Center().Shift(4, 0), face.W-14, 42)
			c.Text(g.Title, words.CutTop(24), ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
			c.Text(standing, words, ui.Style{Size: 13, Color: standingColor, Align: ui.AlignLeft})
		},
	})
}

// board returns the board that the profile's next run of a game would be on.
func (a *App) board(g *game.Game) run.Board {
	settings, _ := g.Rules().Resolve(nil)
	return run.BoardOf(g.Rules(), settings)
}
