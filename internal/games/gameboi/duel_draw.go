package gameboi

import (
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

func (d *duel) draw(c *ui.Canvas, area ui.Rect) {
	d.presenter.drawStrip(c, &area)
	hard := d.state().Hard
	signsHeight := byHeight(c, 132, 190)
	if hard {
		signsHeight = byHeight(c, 226, 320)
	}
	signsBox := area.CutBottom(signsHeight)
	area.CutBottom(byHeight(c, ui.Gap, 14))
	d.effects.Shaken(c, func() { d.drawArena(c, area) })
	if hard {
		d.drawSignRing(c, signsBox)
	} else {
		d.drawSignRow(c, signsBox)
	}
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

// duellist is one of the two hands in the arena.
type duellist struct {
	sign rules.Sign
	// against is the other hand's sign.
	against rules.Sign
	at      ui.Point
	// facing is 1 for the hand that points right, and -1 for the one that points left.
	facing    float64
	cuffColor ui.Color
	// winColor lights the disc behind the hand when it wins.
	winColor ui.Color
}

// drawHands sets the hands side by side. In a tall box it sets them corner to corner.
func (d *duel) drawHands(c *ui.Canvas, box ui.Rect) {
	playerSign := d.shown.Player
	computerSign := d.shown.Computer
	if d.shaking() {
		// A shaking hand is a fist.
		playerSign = rules.Rock
		computerSign = rules.Rock
	}
	roomForNames := box.H > 120
	if roomForNames {
		box.CutBottom(24)
	}
	named := roomForNames && d.shown.Thrown && !d.shaking()
	tallness := ui.Span(box.H, 150, 260)
	radius := min(box.H/2, ui.Lerp(60, 73, tallness))
	offset := ui.Pt(ui.Lerp(-74, -64, tallness), tallness*(box.H/2-radius-6))

	player := duellist{
		sign:      playerSign,
		against:   computerSign,
		at:        box.Center().Add(offset),
		facing:    1,
		cuffColor: padBlue,
		winColor:  ui.Green,
	}
	computer := duellist{
		sign:      computerSign,
		against:   playerSign,
		at:        box.Center().Sub(offset),
		facing:    -1,
		cuffColor: ui.Yellow,
		winColor:  ui.Danger,
	}
	d.drawDuellist(c, player, radius, named)
	d.drawPointSparkles(c, player.at)
	d.drawDuellist(c, computer, radius, named)
}

// drawDuellist draws a hand on a disc. The winner of a round lunges, and the loser shrinks.
func (d *duel) drawDuellist(c *ui.Canvas, side duellist, radius float64, named bool) {
	discColor := ui.Panel
	look := ui.Look{Pivot: side.at, Grow: 0.2 * ui.Bump(c.Flourish(d.revealedAt, 0.25))}
	switch {
	case side.sign.Beats(side.against):
		discColor = discColor.Mix(side.winColor, 0.4)
		look.Shift.X = side.facing * 16 * ui.Bump(c.Flourish(d.revealedAt+0.2, 0.3))
	case side.against.Beats(side.sign):
		look.Grow -= 0.18 * ui.EaseOut(c.Flourish(d.revealedAt+0.3, 0.3))
	}
	lift := 0.0
	if d.shaking() {
		lift = math.Abs(math.Sin(shakes * math.Pi * c.Flourish(d.thrownAt, shakes*shakeSeconds)))
	}
	sprite := hands[side.sign].right
	if side.facing < 0 {
		sprite = hands[side.sign].mirrored
	}

	c.Disc(side.at, radius, discColor)
	c.Group(look, func() {
		c.Sprite(sprite, ui.Pose{
			At:    side.at.Shift(0, -0.3*radius*lift),
			Scale: max(radius/46, 1),
			Angle: side.facing * (math.Pi/2 - 0.45*lift),
			Tint:  side.cuffColor,
		})
	})
	if named {
		nameBox := ui.Around(side.at.Shift(0, radius+14), 120, 20)
		c.Text(signNames[side.sign].String(), nameBox, ui.Style{Size: 17, Color: ui.Light})
	}
}
