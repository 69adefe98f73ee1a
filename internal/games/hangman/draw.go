package hangman

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var menuIcon = ui.NewSprite(
	ui.Stroke(ui.Tinted, 2.8, ui.Polyline(-8, -6, 8, -6), ui.Polyline(-8, 0, 8, 0), ui.Polyline(-8, 6, 8, 6)),
)

// Draw implements [game.View].
func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	if v.menu != nil {
		v.menu.draw(c, &v.table)
		return
	}
	if v.host != nil {
		v.drawBar(c, area.CutTop(ui.BarHeight))
	}
	if v.listName != "" && !c.IsWide() {
		drawListName(c, area.CutTop(16).Inset(ui.Margin, 0), v.listName, 12)
	}
	p := v.position()
	places := v.drawWordAndPicture(c, area, p)

	status := v.state().Status()
	switch {
	case status.Won:
		v.drawWin(c, places.controls)
	case status.Over:
		answer := msg.Text("hangman.loss.word", "The word was {word}", p.board.Alphabet.Capitals(p.board.Answer))
		c.Words(answer, places.notice, ui.Style{Size: 15, Color: ui.Danger})
		c.Describe(ui.LabelRole, answer, places.notice)
		v.drawLoss(c, ui.Around(places.controls.Center(), places.controls.W, min(places.controls.H, 286)).Inset(4, 4))
	default:
		notice, color := v.notice()
		v.drawControls(c, places, p.board, notice, color)
	}
}

// drawBar draws the top bar. It leaves out New game and Menu in a room, and after a win.
func (v *view) drawBar(c *ui.Canvas, bar ui.Rect) {
	bar = bar.Inset(4, 4)
	c.Button(bar.CutLeft(ui.TouchTarget), ui.BackButton(v.host.Back))
	// After a loss there is a second button named New game.
	newGame := ui.Button{Name: newGameName, ID: "hangman.bar.new", Size: 13, Do: v.host.NewGame}
	menu := ui.Button{Name: menuName, Icon: menuIcon, IconOnly: !c.IsWide(), Size: 15, Do: v.openMenu}
	var menuBox, newGameBox ui.Rect
	if c.IsWide() {
		bar.CutRight(ui.Margin)
		menuBox = bar.CutRight(96)
		bar.CutRight(ui.Gap)
		newGameBox = bar.CutRight(104)
		newGame.Size = 15
		c.Sprite(icon, ui.Pose{At: bar.CutLeft(48).Center(), Scale: 0.7})
		c.Heading(title.String(), bar.CutLeft(150), ui.Style{Size: 21, Color: ui.Light, Align: ui.AlignLeft})
		drawListName(c, bar.Inset(ui.Gap, 0), v.listName, 15)
	} else {
		menuBox = bar.CutRight(ui.TouchTarget)
		bar.CutRight(4)
		newGameBox = bar.CutRight(84)
		c.Heading(title.String(), bar.Inset(ui.Gap, 0), ui.Style{Size: 17, Color: ui.Light})
	}
	if v.wonAt == 0 && !v.host.IsInRoom() {
		c.Button(newGameBox, newGame)
		c.Button(menuBox, menu)
	}
}

// drawListName draws nothing for an empty name.
func drawListName(c *ui.Canvas, box ui.Rect, name string, size float64) {
	if name == "" {
		return
	}
	c.Text(ui.Shorten(name, size, box.W), box, ui.Style{Size: size, Color: ui.Quiet})
	c.Describe(ui.LabelRole, name, box)
}

// drawOpponent draws the devil in an evil game, and a die in a fair one.
func (v *view) drawOpponent(c *ui.Canvas, box ui.Rect) {
	if v.state().Settings().Evil {
		v.drawDevil(c, box)
	} else {
		c.Sprite(ui.DiceIcon, ui.Pose{At: box.Center(), Scale: box.H / 36, Angle: 0.25, Tint: ui.Quiet})
	}
}

// notice returns what there is to say before the first guess, and its colour.
func (v *view) notice() (msg.Message, ui.Color) {
	unplayed := len(v.state().Turns()) == 0
	switch {
	case unplayed && !v.openingNote.IsZero():
		return v.openingNote, ui.Yellow
	case unplayed && v.play.FirstPlay() && !v.guessing.instant():
		return msg.New("hangman.hint", "Pick a letter, then press Guess"), ui.Light
	default:
		return msg.Message{}, ui.Light
	}
}
