package gameboi

import (
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// ring places Hard's signs clockwise from the top. Each point gives fractions of the box's width and height.
var ring = [...]ui.Point{
	rules.Rock:     {X: 0.5, Y: 0},
	rules.Paper:    {X: 1, Y: 0.4},
	rules.Scissors: {X: 0.83, Y: 1},
	rules.Spock:    {X: 0.17, Y: 1},
	rules.Lizard:   {X: 0, Y: 0.4},
}

// drawSignRow draws Normal's three buttons side by side.
func (d *duel) drawSignRow(c *ui.Canvas, box ui.Rect) {
	for sign := range rules.Sign(d.shown.Signs) {
		d.drawSignButton(c, box.Column(int(sign), d.shown.Signs, ui.Gap), sign)
	}
}

// drawSignRing draws Hard's five buttons in a ring, with an arrow from each to those that it beats.
func (d *duel) drawSignRing(c *ui.Canvas, box ui.Rect) {
	c.Describe(ui.ImageRole, msg.Text("gameboi.duel.ring", "What beats what"), box)
	width := byHeight(c, 68, 76)
	height := byHeight(c, 62, 84)
	centres := box.Inset(width/2, height/2)
	var buttons [len(ring)]ui.Rect
	for sign, place := range ring {
		buttons[sign] = ui.Around(centres.At(place.X, place.Y), width, height)
	}
	for winner := range rules.Sign(len(ring)) {
		for _, loser := range d.beatenBy(winner) {
			drawArrow(c, buttons[winner], buttons[loser], hands[winner].color)
		}
	}
	for sign := range rules.Sign(len(ring)) {
		d.drawSignButton(c, buttons[sign], sign)
	}
}

// beatenBy returns the signs in play that a sign beats. There is one on Normal, and there are two on Hard.
func (d *duel) beatenBy(winner rules.Sign) []rules.Sign {
	var losers []rules.Sign
	for sign := range rules.Sign(d.shown.Signs) {
		if winner.Beats(sign) {
			losers = append(losers, sign)
		}
	}
	return losers
}

// describeBeaten says which signs a sign beats.
func (d *duel) describeBeaten(winner rules.Sign) string {
	losers := d.beatenBy(winner)
	if len(losers) == 1 {
		return msg.Text("gameboi.duel.beats", "beats {sign}", signNames[losers[0]])
	}
	return msg.Text("gameboi.duel.beats.both", "beats {first} and {second}", signNames[losers[0]], signNames[losers[1]])
}

func (d *duel) drawSignButton(c *ui.Canvas, box ui.Rect, sign rules.Sign) {
	color := hands[sign].color
	if d.narrating() && sign != d.rules().Player {
		color = color.Mix(ui.Dark, 0.2)
	}
	c.Button(box, ui.Button{
		Name:    signNames[sign],
		Value:   d.describeBeaten(sign),
		Color:   color,
		Default: sign == rules.Rock,
		Do:      func() { d.throw(sign) },
		Face: func(face ui.Rect) {
			d.drawShortcut(c, face, int(sign), color)
			d.drawSignFace(c, face.Inset(3, 3), sign)
		},
	})
}

// drawSignFace draws a sign's hand and name. Normal's larger buttons also say what the sign beats.
func (d *duel) drawSignFace(c *ui.Canvas, face ui.Rect, sign rules.Sign) {
	nameSize := 13.0
	if !d.state().Hard {
		nameSize = 19
		face = face.Inset(0, byHeight(c, 4, 16))
		c.Text(d.describeBeaten(sign), face.CutBottom(16), ui.Style{Size: 12, Color: ui.Dark})
	}
	c.Text(signNames[sign].String(), face.CutBottom(nameSize+2), ui.Style{Size: nameSize, Color: ui.Dark})
	drawHand(c, ui.Around(face.Center(), face.W, min(face.H, 96)), sign)
}

// drawArrow draws an arrow from the middle of one box to just short of the edge of another.
func drawArrow(c *ui.Canvas, from, to ui.Rect, color ui.Color) {
	const clearance = 4
	span := to.Center().Sub(from.Center())
	// This is the fraction of the span that lies inside the second box and its clearance.
	inside := min((to.W/2+clearance)/math.Abs(span.X), (to.H/2+clearance)/math.Abs(span.Y))
	tip := to.Center().Sub(span.Times(inside))
	head := tip.Sub(ui.Polar(6, span.Angle()))
	c.Line(3, color, from.Center(), head)
	c.Sprite(ui.PlayIcon, ui.Pose{At: head, Scale: 0.8, Angle: span.Angle(), Tint: color})
}
