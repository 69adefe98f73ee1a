package gameboi

import (
	"strconv"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// pick is the screen on which one player of a match chooses a sign. It never shows or says which.
type pick struct{ *roundView }

func openPick(v *roundView) screen {
	v.say(neutral, msg.New("gameboi.match.pick", "Pick in secret, {name}!", v.player.Label))
	return pick{v}
}

func (p pick) handle(e ui.Event) bool {
	i, ok := shortcutChoice(e.Text, rules.MatchSigns)
	if ok {
		p.choose(rules.Sign(i))
	}
	return ok
}

func (p pick) choose(sign rules.Sign) {
	if !p.levelEnded() {
		p.move(rules.Throw(sign))
	}
}

func (p pick) cue(string) {
	p.play.Announce(msg.Text("gameboi.match.picked", "{name} has picked", p.player.Label))
	p.play.Sound(tieSound)
}

// step leaves at once, so that no pressed button is left to give the sign away.
func (p pick) step() bool { return p.levelEnded() }

func (p pick) narrating() bool { return p.levelEnded() }

func (p pick) draw(c *ui.Canvas, area ui.Rect) {
	signs := signButtons{show: p.show, count: rules.MatchSigns, choose: p.choose}
	card, controls := p.layOut(c, area, signs.height())
	p.drawRoundCard(c, card)
	var still shake
	places := handPlaces(card, len(p.players))
	for _, turn := range p.round().Turns {
		if turn.Level.Stage() != rules.StageDuel {
			continue
		}
		owner := p.players[turn.Seat]
		hand, radius := owner.drawPlace(c, places[turn.Seat])
		still.drawHand(c, hand, radius, false)
		if turn.Level.Progress().Ended() {
			drawMark(c, hand.at.Shift(0.75*radius, -0.7*radius), max(9, radius/4), true)
		}
	}
	p.drawControls(c, func() { signs.draw(c, controls) })
}

// handPlaces shares a card among the players' hands, in one row or in two.
func handPlaces(card ui.Rect, count int) []ui.Rect {
	card = card.Inset(10, 10)
	columns := count
	if count > 2 && card.H/2-handLabel > 0.9*card.W/float64(count) {
		columns = 2
	}
	places := make([]ui.Rect, count)
	for i := range places {
		places[i] = gridCell(card, i, count, columns).Inset(2, 2)
	}
	return places
}

// handLabel is the height of the name under a hand.
const handLabel = 26

// drawPlace draws the player's name at the foot of their place, and returns the fist that goes above it.
func (p player) drawPlace(c *ui.Canvas, place ui.Rect) (hand duellist, radius float64) {
	radius = min(place.W/2-2, (place.H-handLabel)/2, 100)
	place = ui.Around(place.Center(), place.W, 2*radius+handLabel)
	name := ui.Shorten(p.Label, 11, place.W-24)
	label := place.CutBottom(handLabel).Narrowed(ui.TextWidth(name, 16) + 25)
	p.DrawBadge(c, label.CutLeft(22).Center(), 16)
	c.Text(name, label, ui.Style{Size: 16, Color: p.Color})

	hand = duellist{at: place.Center(), facing: 1, cuffColor: p.Color, winColor: p.Color}
	if p.number%2 == 1 {
		hand.facing = -1
	}
	return hand, radius
}

// showdown ends a round of a match. All the hands shake, and then show their signs.
type showdown struct {
	*roundView
	shake shake
}

// revealSeconds is how long the signs stay up before the round is left.
const revealSeconds = 2.8

func openShowdown(v *roundView) screen {
	d := &showdown{roundView: v}
	d.shake.begin(v.play.Now())
	v.presenter = presenter{words: chant[0]}
	return d
}

func (*showdown) handle(ui.Event) bool { return false }
func (*showdown) cue(string)           {}

func (d *showdown) isRevealed() bool { return d.shake.revealedAt != 0 }

func (d *showdown) step() bool {
	if !d.isRevealed() && d.shake.advance(d.show) {
		d.say(glad, d.verdict())
		d.play.Sound(sound.Win)
		for _, p := range d.players {
			d.play.Announce(d.describe(p.number))
		}
	}
	return false
}

func (d *showdown) narrating() bool {
	return !d.isRevealed() || d.secondsSince(d.shake.revealedAt) < revealSeconds
}

// verdict says which sign beat which.
func (d *showdown) verdict() msg.Message {
	signs := d.round().Signs()
	var found []victory
	for _, winner := range signs {
		for _, loser := range signs {
			if winner.Beats(loser) {
				found = append(found, victory{winner, loser})
			}
		}
	}
	if len(found) == 0 {
		return msg.New("gameboi.match.all-alike", "You all chose {sign}!", signNames[signs[0]])
	}
	for _, other := range found {
		if other != found[0] {
			return msg.New("gameboi.match.all-three", "All three signs! A point for each hand you beat.")
		}
	}
	return victories[found[0]]
}

func (d *showdown) describe(seat sim.Seat) string {
	sign := signNames[d.round().Signs()[seat]]
	points := msg.Points(d.round().PointsForSign(seat))
	return msg.Text("gameboi.match.shown", "{name}: {sign}, {points}", d.players[seat].Label, sign, points)
}

func (d *showdown) draw(c *ui.Canvas, card ui.Rect) {
	strip := card.CutTop(d.stripRoom()).Narrowed(520)
	d.drawPresenter(c, &strip)
	drawCard(c, card, ui.Edge)
	places := handPlaces(card, len(d.players))
	for _, p := range d.players {
		points := d.round().PointsForSign(p.number)
		hand, radius := p.drawPlace(c, places[p.number])
		hand.sign = d.round().Signs()[p.number]
		hand.wins = points > 0
		d.shake.drawHand(c, hand, radius, false)
		if d.isRevealed() {
			c.Describe(ui.ImageRole, d.describe(p.number), places[p.number])
		}
		if d.isRevealed() && hand.wins {
			d.drawPoints(c, hand.at.Shift(0.65*radius, -0.72*radius), points)
		}
	}
}

func (d *showdown) drawPoints(c *ui.Canvas, at ui.Point, points int) {
	drawSparkles(c, at, 60, d.shake.revealedAt)
	c.Group(popIn(c.Flourish(d.shake.revealedAt, 0.4), at), func() {
		c.Disc(at, 19, ui.Yellow)
		c.Text("+"+strconv.Itoa(points), ui.Around(at, 34, 34), ui.Style{Size: 20, Color: ui.Dark})
	})
}
