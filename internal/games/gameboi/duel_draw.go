package gameboi

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

func (d *duel) draw(c *ui.Canvas, area ui.Rect) {
	signs := signButtons{show: d.show, count: d.shown.Signs, choose: d.throw}
	if d.narrating() {
		signs.chosen = &d.rules().Player
	}
	card, controls := d.layOut(c, area, signs.height())
	d.effects.Shaken(c, func() { d.drawArena(c, card) })
	signs.draw(c, controls)
}

// drawArena draws the card that holds the rounds won and the two hands.
func (d *duel) drawArena(c *ui.Canvas, box ui.Rect) {
	d.drawRoundCard(c, box)
	rest := box.Inset(14, 8)
	scores := rest.CutTop(22)
	won := d.shown.Points()
	lost := d.shown.Misses()
	c.Describe(ui.LabelRole, msg.Text("gameboi.duel.score", "You {won}, GameBoi {lost}", won, lost), scores)
	drawWins(c, scores.CutLeft(104), msg.Text("gameboi.duel.player", "You"), won, d.shown.Target, ui.Green)
	drawWins(c, scores.CutRight(118), msg.Text("gameboi.duel.computer", "GameBoi"), lost, d.shown.FatalMiss, ui.Danger)
	d.drawHands(c, rest)
}

// drawWins draws a side's name, and a star for each round that it needs. The stars that it has won are lit.
func drawWins(c *ui.Canvas, box ui.Rect, name string, won, needed int, color ui.Color) {
	stars := box.CutRight(23 * float64(needed))
	c.Text(name, box, ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
	for i := range needed {
		star := ui.Pose{At: stars.Column(i, needed, 0).Center(), Tint: color}
		if i >= won {
			star.Scale = 0.7
			star.Tint = ui.Edge
		}
		c.Sprite(ui.StarIcon, star)
	}
}

// drawHands sets the hands side by side. In a tall, narrow box it sets them corner to corner.
func (d *duel) drawHands(c *ui.Canvas, box ui.Rect) {
	playerSign := d.shown.Player
	computerSign := d.shown.Computer
	roomForNames := box.H > 120
	if roomForNames {
		box.CutBottom(24)
	}
	named := roomForNames && d.shown.Thrown && !d.shaking()
	tallness := ui.Span(box.H, 150, 260)
	radius := min(box.H/2, ui.Lerp(60, 73, tallness))
	offset := ui.Pt(ui.Lerp(-74, -64, tallness), tallness*(box.H/2-radius-6))
	if box.W > 1.4*box.H && box.H > 180 {
		radius = min(box.W/4-12, box.H/2-10)
		offset = ui.Pt(-box.W/4, 0)
	}

	player := duellist{
		sign:       playerSign,
		wins:       playerSign.Beats(computerSign),
		loses:      computerSign.Beats(playerSign),
		at:         box.Center().Add(offset),
		facing:     1,
		cuffColor:  padBlue,
		leastScale: 1,
		winColor:   ui.Green,
	}
	computer := duellist{
		sign:       computerSign,
		wins:       player.loses,
		loses:      player.wins,
		at:         box.Center().Sub(offset),
		facing:     -1,
		cuffColor:  ui.Yellow,
		leastScale: 1,
		winColor:   ui.Danger,
	}
	d.shake.drawHand(c, player, radius, named)
	d.drawPointSparkles(c, player.at)
	d.shake.drawHand(c, computer, radius, named)
}
