package app

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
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
	const tallestRow, leastMarquee = 84, 84
	c.Page(title, "")
	rest := c.Bounds().Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	h.drawHeader(c, rest.CutTop(ui.BarHeight+4))

	footer := rest.CutBottom(ui.Lerp(46, 56, ui.Span(rest.H, 420, 620)))
	rest.CutBottom(ui.Gap)

	count := len(h.app.games)
	if spare := rest.H - float64(count)*(tallestRow+ui.Gap); spare >= leastMarquee {
		drawMarquee(c, rest.CutTop(min(spare-ui.Gap, 210)), h.app.games, h.opened)
		rest.CutTop(ui.Gap)
		rest.H = min(rest.H, float64(count)*(tallestRow+ui.Gap))
	}
	for i, g := range h.app.games {
		arrived := ui.EaseOut(ui.Span(c.Flourish(h.opened, 0.6), float64(i)*0.08, float64(i)*0.08+0.6))
		c.Group(ui.Look{Shift: ui.Point{Y: 18 * (1 - arrived)}}, func() {
			standing, color := h.app.standing(h.app.me(), g)
			drawGameRow(c, rest.Row(i, count, ui.Gap), g, standing, color, ui.Button{Default: i == 0, Do: func() { h.app.Open(Launch{Game: g}) }})
		})
	}
	var dailyColor ui.Color
	if slices.ContainsFunc(h.app.games, func(g *game.Game) bool { return h.app.library.Counts(g, h.app.library.Today()) }) {
		dailyColor = ui.Yellow
	}
	for i, button := range []ui.Button{
		{Name: msg.Verbatim("Daily"), Color: dailyColor, Icon: ui.DayIcon, Do: func() { h.app.stage.Push(&daily{app: h.app}) }},
		{Name: msg.Verbatim("Scores"), Icon: ui.TrophyIcon, Do: func() { h.app.stage.Push(newScores(h.app, nil)) }},
		{Name: msg.Verbatim("Settings"), Icon: ui.SettingsIcon, Do: func() { h.app.stage.Push(&settings{app: h.app}) }},
	} {
		button.Size = 15
		c.Button(footer.CutLeft([]float64{84, 94, 106}[i]), button)
		footer.CutLeft(6)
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
	chip := bar.CutRight(min(bar.W-ui.Gap, ui.TextWidth(profile.Name, 14)+56)).Inset(0, 6)
	c.Button(chip, ui.Button{
		Name: msg.Verbatim("Players"), Value: "Playing as " + profile.Name,
		Do: func() { h.app.stage.Push(newPlayers(h.app, nil)) },
		Face: func(face ui.Rect) {
			if face.CutRight(ui.Gap); ui.TextWidth(profile.Name, 11) <= 2*(face.W-ui.TouchTarget) {
				drawAvatar(c, face.CutLeft(ui.TouchTarget).Center(), 30, h.app.lookOf(profile.ID))
			} else { // two lines of the name need its room
				face.CutLeft(ui.Gap)
			}
			c.Words(profile.Name, face, ui.Style{Size: 14, Color: ui.Light})
		},
	})
}

// drawGameRow gives a button a game's name and icon, and a line about it.
func drawGameRow(c *ui.Canvas, box ui.Rect, g *game.Game, standing string, standingColor ui.Color, button ui.Button) {
	button.Name, button.Value = msg.Verbatim(g.Title), standing
	button.Face = func(face ui.Rect) {
		face = face.Inset(6, 6)
		tile := face.CutLeft(min(face.H, 76))
		c.Box(tile, 10, ui.Dark)
		c.Sprite(g.Icon, ui.Pose{At: tile.Center(), Scale: tile.W / 58})
		play := face.CutRight(46).Center()
		c.Disc(play, 18, g.Accent)
		c.Sprite(ui.PlayIcon, ui.Pose{At: play, Scale: 0.95, Tint: ui.Dark})
		words := ui.Around(face.Center().Shift(4, 0), face.W-14, 42)
		c.Text(g.Title, words.CutTop(24), ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
		c.Text(standing, words, ui.Style{Size: 13, Color: standingColor, Align: ui.AlignLeft})
	}
	c.Button(box, button)
}

// standing says that a profile has a run of a game waiting, or else its best.
func (a *App) standing(profile identity.ID, g *game.Game) (string, ui.Color) {
	if save, found := a.library.Saved(profile, g); found {
		return save.Caption + " saved", g.Accent
	}
	if best := a.library.Best(profile, a.board(profile, g)); best > 0 {
		return "Best " + msg.Number(best), ui.Quiet
	}
	return g.Tagline, ui.Quiet
}
