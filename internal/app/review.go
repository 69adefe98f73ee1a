package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// review shows a game's page about a finished run.
type review struct {
	ui.Passive
	app    *App
	game   *game.Game
	state  sim.State
	opened ui.Time
}

func (a *App) reviewButton(g *game.Game, state sim.State) ui.Button {
	return ui.Button{Name: msg.Verbatim(g.Review.Name), Size: 16, Do: func() {
		a.stage.Push(&review{app: a, game: g, state: state, opened: a.stage.Now()})
	}}
}

func (r *review) Draw(c *ui.Canvas) {
	page(c, r.game, r.game.Review.Name)
	rest := c.TitleBar(r.game.Review.Name, r.app.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	done := rest.CutBottom(48)
	rest.CutBottom(ui.Gap)
	r.game.Review.Draw(c, rest, r.state, r.opened)
	c.Button(done, ui.Button{Name: msg.Verbatim("Got it"), Color: r.game.Accent, Default: true, Do: r.app.stage.Back})
}
