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

// signButtons are the buttons that choose a sign.
type signButtons struct {
	*show
	// count is how many signs are in play.
	count  int
	choose func(rules.Sign)
	// chosen, if set, is the one sign whose button is not dimmed.
	chosen *rules.Sign
}

func (b signButtons) isRing() bool { return b.count == len(ring) }

// height returns the room that the buttons need on an upright stage.
func (b signButtons) height() float64 {
	if b.isRing() {
		return b.byRoom(226, 320)
	}
	return b.byRoom(132, 190)
}

func (b signButtons) draw(c *ui.Canvas, box ui.Rect) {
	if b.isRing() {
		b.drawRing(c, ui.Around(box.Center(), box.W, min(box.H, 1.25*box.W)))
	} else {
		b.drawRow(c, box)
	}
}

// drawRow draws Normal's three buttons side by side, or one under another on the wide stage.
func (b signButtons) drawRow(c *ui.Canvas, box ui.Rect) {
	for sign := range rules.Sign(b.count) {
		if b.isWide() {
			b.drawButton(c, box.Row(int(sign), b.count, ui.Gap), sign)
		} else {
			b.drawButton(c, box.Column(int(sign), b.count, ui.Gap), sign)
		}
	}
}

// drawRing draws Hard's five buttons in a ring, with an arrow from each to those that it beats.
func (b signButtons) drawRing(c *ui.Canvas, box ui.Rect) {
	c.Describe(ui.ImageRole, msg.Text("gameboi.duel.ring", "What beats what"), box)
	width := b.onWide(b.byRoom(68, 76), box.W*0.27)
	height := b.onWide(b.byRoom(62, 84), width*1.05)
	centres := box.Inset(width/2, height/2)
	var buttons [len(ring)]ui.Rect
	for sign, place := range ring {
		buttons[sign] = ui.Around(centres.At(place.X, place.Y), width, height)
	}
	for winner := range rules.Sign(len(ring)) {
		for _, loser := range b.beatenBy(winner) {
			drawArrow(c, buttons[winner], buttons[loser], hands[winner].color)
		}
	}
	for sign := range rules.Sign(len(ring)) {
		b.drawButton(c, buttons[sign], sign)
	}
}

// beatenBy returns the signs in play that a sign beats. There is one on Normal, and there are two on Hard.
func (b signButtons) beatenBy(winner rules.Sign) []rules.Sign {
	var losers []rules.Sign
	for sign := range rules.Sign(b.count) {
		if winner.Beats(sign) {
			losers = append(losers, sign)
		}
	}
	return losers
}

// describeBeaten says which signs a sign beats.
func (b signButtons) describeBeaten(winner rules.Sign) string {
	losers := b.beatenBy(winner)
	if len(losers) == 1 {
		return msg.Text("gameboi.duel.beats", "beats {sign}", signNames[losers[0]])
	}
	return msg.Text("gameboi.duel.beats.both", "beats {first} and {second}", signNames[losers[0]], signNames[losers[1]])
}

func (b signButtons) drawButton(c *ui.Canvas, box ui.Rect, sign rules.Sign) {
	color := hands[sign].color
	if b.chosen != nil && sign != *b.chosen {
		color = color.Mix(ui.Dark, 0.2)
	}
	c.Button(box, ui.Button{
		Name:    signNames[sign],
		Value:   b.describeBeaten(sign),
		Color:   color,
		Default: sign == rules.Rock,
		Do:      func() { b.choose(sign) },
		Face: func(face ui.Rect) {
			b.drawShortcut(c, face, int(sign), color)
			b.drawFace(c, face.Inset(3, 3), sign)
		},
	})
}

// drawFace draws a sign's hand and name. Normal's larger buttons also say what the sign beats.
func (b signButtons) drawFace(c *ui.Canvas, face ui.Rect, sign rules.Sign) {
	if b.isWide() && !b.isRing() {
		drawHand(c, face.CutLeft(face.W*0.42).Inset(0, 10), sign)
		words := ui.Around(face.Center(), face.W-ui.Gap, 58)
		c.Text(b.describeBeaten(sign), words.CutBottom(22), ui.Style{Size: 16, Color: ui.Dark, Align: ui.AlignLeft})
		c.Text(signNames[sign].String(), words, ui.Style{Size: 30, Color: ui.Dark, Align: ui.AlignLeft})
		return
	}
	nameSize := 13.0
	if !b.isRing() {
		nameSize = 19
		face = face.Inset(0, b.byRoom(4, 16))
		c.Text(b.describeBeaten(sign), face.CutBottom(16), ui.Style{Size: 12, Color: ui.Dark})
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
