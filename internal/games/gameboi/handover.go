package gameboi

import (
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// handover asks for the device to be passed. It shows nothing of the turn until the player is ready.
type handover struct{ view *roundView }

func openHandover(v *roundView) screen {
	h := &handover{v}
	v.play.Announce(h.call().String())
	v.play.Announce(h.task().String())
	v.play.Sound(sound.Tick)
	return h
}

func (*handover) handle(ui.Event) bool { return false }
func (*handover) cue(string)           {}
func (*handover) step() bool           { return false }
func (*handover) narrating() bool      { return false }

// call asks nobody to pass the device if only one person is playing.
func (h *handover) call() msg.Message {
	for _, other := range h.view.players {
		if other.Robot == sim.Person && other.number != h.view.player.number {
			return msg.New("gameboi.match.pass", "Pass to {name}", h.view.player.Label)
		}
	}
	return msg.New("gameboi.match.your-turn", "Your turn, {name}", h.view.player.Label)
}

// task says what the turn is, and what it is worth.
func (h *handover) task() msg.Message {
	switch level := h.view.level().(type) {
	case *rules.Maths:
		return msg.New("gameboi.match.task.sums", "{sums} sums. Each is worth {points} points.",
			rules.SumsPerTurn, rules.PointsPerSum)
	case *rules.Colours:
		return msg.New(
			"gameboi.match.task.pattern",
			"Watch {length} colours, and repeat all you can for {points} points.",
			level.Length(),
			rules.PatternPoints,
		)
	default:
		return msg.New("gameboi.match.task.sign", "Pick a sign in secret. Everybody else, look away!")
	}
}

func (h *handover) draw(c *ui.Canvas, card ui.Rect) {
	v := h.view
	color := v.player.Color
	card.CutTop(4)
	c.Box(card, 22, ui.Dark.Mix(color, 0.16))
	c.Outline(card, 22, 5, color)
	rest := card.Inset(wideGap, wideGap)
	var emblem ui.Rect
	if v.isWide() {
		emblem = rest.CutLeft(rest.W * 0.4)
		rest = ui.Around(rest.Center(), rest.W-wideGap, min(rest.H, 290))
	} else {
		emblem = rest.CutTop(rest.H - v.byRoom(226, 290))
	}
	radius := min(emblem.W, emblem.H, 250) / 2
	c.Group(popIn(c.Flourish(v.openedAt, 0.5), emblem.Center()), func() {
		c.Disc(emblem.Center(), radius, ui.Dark)
		v.player.DrawMascot(c, emblem.Center(), radius*1.4, ui.Pt(0.7, 0.4))
	})

	button := rest.CutBottom(v.byRoom(60, 76))
	c.Heading(h.call().String(), rest.CutTop(rest.H*0.36), ui.Style{Size: v.onWide(34, 46), Color: color})
	h.drawPreview(c, rest.CutTop(rest.H*0.38))
	c.Paragraph(h.task().String(), rest.Inset(0, 5), ui.Style{Size: v.byRoom(16, 19), Color: ui.Light})
	c.Button(button, ui.Button{
		Name:    msg.New("gameboi.match.ready", "Ready"),
		Value:   v.player.Label,
		Color:   color,
		Icon:    ui.PlayIcon,
		Size:    24,
		Default: true,
		Do:      v.takeTurn,
	})
}

// drawPreview shows the kind of turn in pictures, for a player who cannot read yet.
func (h *handover) drawPreview(c *ui.Canvas, row ui.Rect) {
	stage := h.view.level().Stage()
	count := len(operatorTiles)
	if stage == rules.StageDuel {
		count = rules.MatchSigns
	}
	row = ui.Around(row.Center(), float64(count)*row.H*1.1, row.H)
	for i := range count {
		tile := ui.Around(row.Column(i, count, 0).Center(), row.H*0.9, row.H*0.9)
		switch stage {
		case rules.StageMaths:
			c.Sprite(operatorTiles[i], ui.Pose{At: tile.Center(), Scale: tile.H / 28})
		case rules.StageColours:
			drawChip(c, tile, rules.Colour(i))
		default:
			drawHand(c, tile.Inset(0, -4), rules.Sign(i))
		}
	}
}
