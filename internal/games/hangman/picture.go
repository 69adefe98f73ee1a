package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// picturePref is the preference that holds one of the two pictures, once the player has chosen.
const (
	picturePref     = "picture"
	gallowsPicture  = "gallows"
	balloonsPicture = "balloons"
)

var pictureIcon = ui.NewSprite(
	ui.Fill(ui.Tinted, ui.Ellipse(0, -4, 6, 7), ui.Polygon(0, 1, 2.4, 5, -2.4, 5)),
	ui.Stroke(ui.Tinted, 1.4, ui.From(0, 4).Curve(-3, 7, 3, 8, 0, 11)),
)

func (t *table) hasBalloons() bool {
	if game.Watched(t.play) || t.play.Host().Pref(picturePref) == "" {
		return t.balloonsAtFirst
	}
	return t.play.Host().Pref(picturePref) == balloonsPicture
}

// pictureButton swaps the picture at once.
func (t *table) pictureButton() ui.Button {
	shown := msg.Text("hangman.picture.gallows", "gallows")
	other := balloonsPicture
	if t.hasBalloons() {
		shown = msg.Text("hangman.picture.balloons", "balloons")
		other = gallowsPicture
	}
	swap := func() { t.play.Host().SetPref(picturePref, other) }
	return ui.Button{Name: msg.New("hangman.picture", "Picture"), Value: shown, Do: swap}
}

func (t *table) drawPicture(c *ui.Canvas, box ui.Rect, p position) {
	f := figure{allowed: p.allowed, missed: p.board.Misses(), arriving: c.Flourish(t.missedAt, 1.1)}
	if t.wonAt != 0 {
		f.freed = ui.Span(c.Flourish(t.wonAt, 0.9), 0.1, 1)
	}
	t.drawFigure(c, box, f)
}

func (t *table) drawFigure(c *ui.Canvas, box ui.Rect, f figure) {
	if t.hasBalloons() {
		f.drawBalloons(c, box)
	} else {
		f.draw(c, box)
	}
}
