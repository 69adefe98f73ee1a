package shell

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// tipPictureWidth is the widest that a tip's picture is drawn, before it is enlarged.
const tipPictureWidth = 124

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
	const tallestTip, widestTip = 150, 240
	h.env.DrawBackdrop(c)
	rest := Padded(h.env.TitleBar(c, howToPlay.String()))
	done := rest.CutBottom(52).Readable()
	rest.CutBottom(ui.Margin)

	info := h.env.Game.Info
	count := len(info.Tips)
	columns := rest.Narrowed(float64(count) * widestTip)
	rest.H = min(rest.H, float64(count)*tallestTip)
	for i, tip := range info.Tips {
		if c.IsWide() {
			drawTipColumn(c, columns.Column(i, count, ui.Gap), tip)
		} else {
			drawTipRow(c, rest.Row(i, count, ui.Gap), tip)
		}
	}
	c.Button(done, ui.Button{Name: GotIt, Color: info.Accent, Default: true, Do: h.env.Back})
}

// drawTipRow puts the picture beside the words.
func drawTipRow(c *ui.Canvas, card ui.Rect, tip game.Tip) {
	c.Box(card, ui.Corner, ui.Panel)
	card = card.Inset(6, 6)
	drawTipPicture(c, card.CutLeft(min(card.H*1.35, tipPictureWidth)), tip)
	words := card.Shift(3, 0).Inset(7, 0)
	c.Paragraph(tip.Text.String(), words, ui.Style{Size: 14.5, Color: ui.Light, Align: ui.AlignLeft})
}

// drawTipColumn puts the picture, enlarged, over the words.
func drawTipColumn(c *ui.Canvas, card ui.Rect, tip game.Tip) {
	c.Box(card, ui.Corner, ui.Panel)
	card = card.Inset(6, 6)
	tile := card.CutTop(min(card.W, 190))
	c.Magnify(tile, tile.W/tipPictureWidth, func(small ui.Rect) { drawTipPicture(c, small, tip) })
	c.Paragraph(tip.Text.String(), card.Inset(4, 4), ui.Style{Size: 18, Color: ui.Light})
}

func drawTipPicture(c *ui.Canvas, tile ui.Rect, tip game.Tip) {
	c.Box(tile, 10, ui.Dark)
	tip.Picture(c, ui.Around(tile.Center(), tile.W-10, min(tile.H-8, tile.W*0.75)))
}
