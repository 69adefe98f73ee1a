package together

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

func tipsOf(g *shell.Game) []game.Tip {
	help := msg.New("together.tip.help", "Before a match, press a seat to give it help: {help}.", g.Match.Help)
	return []game.Tip{
		{Text: g.Match.Goal, Picture: pictureOf(g.Info.Icon)},
		seatsTip(),
		{Text: help, Picture: pictureOf(helpIcon)},
	}
}

func partyTips() []game.Tip {
	goal := msg.New("together.tip.party", "Play a round of each game. Every rival that you beat is a point.")
	return []game.Tip{{Text: goal, Picture: pictureOf(partyIcon)}, seatsTip()}
}

func seatsTip() game.Tip {
	return game.Tip{
		Text: msg.New("together.tip.seats", "Look for your own colour and shape."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			for corner := range corners {
				cell := box.Row(corner/2, 2, 0).Column(corner%2, 2, 0)
				seatOf(sim.Player{Corner: corner}).DrawMascot(c, cell.Center(), cell.H*0.8, ui.Point{})
			}
		},
	}
}

// pictureOf draws an icon that is about 48 units across.
func pictureOf(icon *ui.Sprite) func(*ui.Canvas, ui.Rect) {
	return func(c *ui.Canvas, box ui.Rect) {
		c.Sprite(icon, ui.Pose{At: box.Center(), Scale: min(box.W, box.H) / 56})
	}
}
