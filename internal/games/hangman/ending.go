package hangman

import (
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// drawWin draws the celebration in place of the keys.
func (v *view) drawWin(c *ui.Canvas, box ui.Rect) {
	cheer := msg.Text("hangman.win.normal", "Well guessed.")
	if v.state().Settings().Evil {
		cheer = msg.Text("hangman.win.evil", "You beat the devil.")
	}
	box = ui.Around(box.At(0.5, 0.4), box.W, 92)
	spring := ui.Overshoot(c.Flourish(v.wonAt, 0.5)) - 1
	c.Group(ui.Look{Pivot: box.Center(), Grow: 0.5 * spring}, func() {
		c.Heading(msg.Text("hangman.win.title", "You win!"), box.CutTop(60), ui.Style{Size: 48, Color: ui.Yellow})
		c.Label(cheer, box, ui.Style{Size: 18, Color: ui.Light})
	})
	c.Confetti(v.wonAt)
	if v.Narrating() {
		c.KeepMoving()
	}
}

// drawLoss draws what the player can do next, in place of the keys.
func (v *view) drawLoss(c *ui.Canvas, box ui.Rect) {
	if v.host == nil || v.host.IsInRoom() {
		return
	}
	const buttonHeight = 52
	buttons := box.CutBottom(buttonHeight)
	newGame := ui.Button{Name: newGameName, Size: 16, Color: ui.Pink, Default: true, Do: v.host.NewGame}
	if v.forced > 0 {
		box.CutBottom(ui.Gap)
		chanceBox := box.CutBottom(buttonHeight + 6)
		confession := msg.Plural("hangman.loss.unwinnable",
			"I'll own up: nobody could have won that. With {count} miss, somebody could.",
			"I'll own up: nobody could have won that. With {count} misses, somebody could.",
			v.forced+1)
		if v.forced >= rules.MaxMisses {
			confession = msg.New(
				"hangman.loss.hopeless",
				"I'll own up: nobody can beat me on these words, unless I play fair.",
			)
		}
		c.Paragraph(confession.String(), box, ui.Style{Size: 16, Color: ui.Light})
		c.Button(chanceBox, ui.Button{
			Name:    msg.New("hangman.loss.chance", "Give me a chance"),
			Color:   ui.Pink,
			Default: true,
			Do:      v.startWinnableGame,
		})
		newGame.Color = ui.Panel
		newGame.Default = false
	} else {
		offer := msg.Text("hangman.loss.again", "Out of misses. Another go?")
		c.Paragraph(offer, box, ui.Style{Size: 19, Color: ui.Light})
	}
	if v.state().HasReview() {
		c.Button(buttons.Column(0, 2, ui.Gap), reviewButton(v.host, v.state()))
		buttons = buttons.Column(1, 2, ui.Gap)
	}
	c.Button(buttons, newGame)
}

// startWinnableGame starts from the menu's list and settings, and not from those of the lost game.
// The player may have changed them since that game began.
func (v *view) startWinnableGame() {
	next := newMenu(v.host)
	if next.listErr == nil {
		next.makeWinnable()
	}
	v.host.NewGame()
}

// missesForced returns how many misses evil could force, if a game allowed too few to be won.
// Otherwise it returns 0. It also returns 0 if the opponent's answers may not have been the best,
// because the player might then have won after all.
func missesForced(s *rules.State) int {
	settings := s.Settings()
	odds := s.List().Odds(settings.Length)
	if odds.Verdict(settings) != rules.Unwinnable || s.Hasty() {
		return 0
	}
	return odds.Forced
}
