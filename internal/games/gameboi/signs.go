package gameboi

import (
	"math"
	"strings"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// ring places Hard's signs in their box, clockwise from the top.
var ring = [...]ui.Point{{X: 0.5}, {X: 1, Y: 0.4}, {X: 0.83, Y: 1}, {X: 0.17, Y: 1}, {Y: 0.4}}

func (d *duel) drawSignRow(c *ui.Canvas, box ui.Rect) {
	for sign := range rules.Sign(d.shown.Signs) {
		d.drawSign(c, box.Column(int(sign), d.shown.Signs, ui.Gap), sign)
	}
}

// drawSignRing makes the buttons themselves the picture of what beats what.
func (d *duel) drawSignRing(c *ui.Canvas, box ui.Rect) {
	width, height := fit(c, 68, 76), fit(c, 62, 84)
	c.Describe(ui.ImageRole, "What beats what", box)
	place := func(sign rules.Sign) ui.Rect {
		return ui.Around(box.Inset(width/2, height/2).At(ring[sign].X, ring[sign].Y), width, height)
	}
	for winner := range rules.Sign(len(ring)) {
		for _, loser := range d.beatenBy(winner) {
			drawArrow(c, place(winner), place(loser), hands[winner].color)
		}
	}
	for sign := range rules.Sign(len(ring)) {
		d.drawSign(c, place(sign), sign)
	}
}

func (d *duel) beatenBy(winner rules.Sign) (losers []rules.Sign) {
	for sign := range rules.Sign(d.shown.Signs) {
		if winner.Beats(sign) {
			losers = append(losers, sign)
		}
	}
	return losers
}

func (d *duel) drawSign(c *ui.Canvas, box ui.Rect, sign rules.Sign) {
	var beaten []string
	for _, loser := range d.beatenBy(sign) {
		beaten = append(beaten, capitalised(loser.String()))
	}
	name, beats, color := capitalised(sign.String()), "beats "+strings.Join(beaten, " and "), hands[sign].color
	if d.narrating() && sign != d.rules().Player {
		color = color.Mix(ui.Dark, 0.2)
	}
	c.Button(box, ui.Button{
		Name: msg.Verbatim(name), Value: beats, Color: color, Default: sign == rules.Rock,
		Do: func() { d.throw(sign) },
		Face: func(face ui.Rect) {
			d.drawShortcut(c, face, int(sign), color)
			face, size := face.Inset(3, 3), 13.0
			if len(beaten) == 1 {
				face, size = face.Inset(0, fit(c, 4, 16)), 19
				c.Text(beats, face.CutBottom(16), ui.Style{Size: 12, Color: ui.Dark})
			}
			c.Text(name, face.CutBottom(size+2), ui.Style{Size: size, Color: ui.Dark})
			drawHand(c, ui.Around(face.Center(), face.W, min(face.H, 96)), sign)
		},
	})
}

// drawArrow runs from the middle of one box to the edge of another.
func drawArrow(c *ui.Canvas, from, to ui.Rect, color ui.Color) {
	span := to.Center().Sub(from.Center())
	inside := min((to.W/2+4)/math.Abs(span.X), (to.H/2+4)/math.Abs(span.Y))
	tip := to.Center().Sub(span.Times(inside))
	c.Line(3, color, from.Center(), tip.Sub(ui.Polar(6, span.Angle())))
	c.Sprite(ui.PlayIcon, ui.Pose{At: tip.Sub(ui.Polar(6, span.Angle())), Scale: 0.8, Angle: span.Angle(), Tint: color})
}
