package hangman

import (
	"fmt"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

func (v *view) drawWin(c *ui.Canvas, box ui.Rect) {
	cheer := "Well guessed."
	if v.state().Settings().Evil {
		cheer = "You beat the devil."
	}
	box = ui.Around(box.At(0.5, 0.4), box.W, 92)
	c.Group(ui.Look{Pivot: box.Center(), Grow: 0.5 * (ui.Overshoot(c.Flourish(v.won, 0.5)) - 1)}, func() {
		c.Heading("You win!", box.CutTop(60), ui.Style{Size: 48, Color: ui.Yellow})
		c.Label(cheer, box, ui.Style{Size: 18, Color: ui.Light})
	})
	c.Confetti(v.won)
	if v.Narrating() {
		c.KeepMoving()
	}
}

func (v *view) drawLoss(c *ui.Canvas, box ui.Rect) {
	if v.host == nil {
		return
	}
	const height = 52
	buttons := box.CutBottom(height)
	again := ui.Button{Name: msg.Verbatim("New game"), Size: 16, Color: ui.Pink, Default: true, Do: v.host.NewGame}
	if v.missesNeeded > 0 {
		box.CutBottom(ui.Gap)
		chance := box.CutBottom(height + 6)
		excuse := fmt.Sprintf("I'll own up: nobody could have won that. With %d misses, somebody could.",
			v.missesNeeded)
		c.Paragraph(excuse, box, ui.Style{Size: 16, Color: ui.Light})
		c.Button(chance, ui.Button{Name: msg.Verbatim("Give me a chance"), Color: ui.Pink, Default: true, Do: v.giveChance})
		again.Color, again.Default = ui.Panel, false
	} else {
		c.Paragraph("Out of misses. Another go?", box, ui.Style{Size: 19, Color: ui.Light})
	}
	if v.state().HasReview() {
		c.Button(buttons.Column(0, 2, ui.Gap), v.host.ReviewButton())
		buttons = buttons.Column(1, 2, ui.Gap)
	}
	c.Button(buttons, again)
}

// giveChance goes by the menu, whose list and settings may have changed since the
// lost game began.
func (v *view) giveChance() {
	newMenu(v.host).makeWinnable()
	v.host.NewGame()
}
