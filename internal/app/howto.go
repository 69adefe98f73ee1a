package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// howTo shows a game's tips.
type howTo struct {
	ui.Passive
	app  *App
	game *game.Game
}

func (h *howTo) Draw(c *ui.Canvas) {
	const name = "How to play"
	page(c, h.game, name)
	rest := h.app.drawGameBar(c, h.game, name).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	done := rest.CutBottom(52)
	rest.CutBottom(ui.Margin)

	tips := h.game.Tips
	rest.H = min(rest.H, float64(len(tips))*150)
	for i, tip := range tips {
		card := rest.Row(i, len(tips), ui.Gap)
		c.Box(card, ui.Corner, ui.Panel)
		card = card.Inset(6, 6)
		tile := card.CutLeft(min(card.H*1.35, 124))
		c.Box(tile, 10, ui.Dark)
		tip.Picture(c, ui.Around(tile.Center(), tile.W-10, min(tile.H-8, tile.W*0.75)))
		c.Paragraph(tip.Text, card.Shift(3, 0).Inset(7, 0), ui.Style{Size: 14.5, Color: ui.Light, Align: ui.AlignLeft})
	}
	c.Button(done, ui.Button{Name: msg.Verbatim("Got it"), Color: h.game.Accent, Default: true, Do: h.app.stage.Back})
}

func (a *App) howToButton(g *game.Game) ui.Button {
	return ui.Button{Name: msg.Verbatim("How to play"), Icon: ui.HelpIcon, Size: 16, Do: func() { a.stage.Push(&howTo{app: a, game: g}) }}
}
