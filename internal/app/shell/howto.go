package shell

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var howToPlay = msg.New("how-to-play", "How to play")

// HowToButton opens the game's tips.
func (e Env) HowToButton() ui.Button {
	return ui.Button{Name: howToPlay, Icon: ui.HelpIcon, Size: 16, Do: func() { e.Push(&howTo{env: e}) }}
}

type howTo struct {
	ui.Passive
	env Env
}

func (h *howTo) Draw(c *ui.Canvas) {
	const tallestTip = 150
	h.env.DrawBackdrop(c)
	rest := Padded(h.env.TitleBar(c, howToPlay.String()))
	done := rest.CutBottom(52)
	rest.CutBottom(ui.Margin)

	info := h.env.Game.Info
	rest.H = min(rest.H, float64(len(info.Tips))*tallestTip)
	for i, tip := range info.Tips {
		card := rest.Row(i, len(info.Tips), ui.Gap)
		c.Box(card, ui.Corner, ui.Panel)
		card = card.Inset(6, 6)
		tile := card.CutLeft(min(card.H*1.35, 124))
		c.Box(tile, 10, ui.Dark)
		tip.Picture(c, ui.Around(tile.Center(), tile.W-10, min(tile.H-8, tile.W*0.75)))
		words := card.Shift(3, 0).Inset(7, 0)
		c.Paragraph(tip.Text.String(), words, ui.Style{Size: 14.5, Color: ui.Light, Align: ui.AlignLeft})
	}
	c.Button(done, ui.Button{Name: GotIt, Color: info.Accent, Default: true, Do: h.env.Back})
}
