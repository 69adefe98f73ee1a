package hangman

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Draw implements [game.View].
func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	if v.menu != nil {
		v.menu.draw(c, &v.table)
		return
	}
	v.drawHeader(c, &area)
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
