package gameboi

import (
	"fmt"
	"math"
	"slices"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

const (
	shakes       = 3
	shakeSeconds = 0.34
)

// verbs says how the first sign of each pair beats the second.
var verbs = map[[2]rules.Sign]string{
	{rules.Rock, rules.Scissors}: "blunts", {rules.Rock, rules.Lizard}: "flattens",
	{rules.Paper, rules.Rock}: "wraps", {rules.Paper, rules.Spock}: "baffles",
	{rules.Scissors, rules.Paper}: "snip", {rules.Scissors, rules.Lizard}: "scare",
	{rules.Spock, rules.Scissors}: "bends", {rules.Spock, rules.Rock}: "melts",
	{rules.Lizard, rules.Spock}: "bites", {rules.Lizard, rules.Paper}: "chews",
}

// duel is Rock Paper Scissors against the host.
type duel struct {
	*show
	// shown is the level as far as the player has been told it.
	shown rules.Duel
	// held are the cues of a throw whose hands are still shaking.
	held             []string
	shaken           int
	thrown, revealed ui.Time
}

func openDuel(s *show) screen {
	d := &duel{show: s}
	d.shown = *d.rules()
	hint := "Pick a sign. Win three rounds before I win two."
	if d.state().Hard {
		hint = "Arrows point at what a sign beats. Win three!"
	}
	s.introduce(hint, "Rock Paper Scissors! Win three before I win two.")
	return d
}

func (d *duel) rules() *rules.Duel { return d.level().(*rules.Duel) }

func (d *duel) shaking() bool { return len(d.held) > 0 }

func (d *duel) handle(e ui.Event) bool {
	i, picks := numbered(e.Text, d.shown.Signs)
	if picks {
		d.throw(rules.Sign(i))
	}
	return picks
}

func (d *duel) throw(sign rules.Sign) {
	if !d.narrating() {
		d.move(rules.Throw(sign))
	}
}

func (d *duel) cue(name string) {
	if !d.shaking() {
		d.thrown, d.shaken = d.play.Now(), 0
	}
	d.held = append(d.held, name)
}

func (d *duel) step() bool {
	if !d.shaking() {
		return d.lingered()
	}
	switch due := int(d.since(d.thrown) / shakeSeconds); {
	case due >= shakes:
		d.reveal()
	case due >= d.shaken:
		d.shaken = due + 1
		d.host.mood, d.host.words = easy, [shakes]string{"Rock…", "Paper…", "Scissors…"}[due]
		d.play.Sound(shakeSounds[due])
	}
	return false
}

func (d *duel) reveal() {
	d.shown, d.revealed = *d.rules(), d.play.Now()
	player, computer := d.shown.Player, d.shown.Computer
	switch {
	case player.Beats(computer):
		d.praise(howItWon(player, computer) + " Your round!")
	case computer.Beats(player):
		d.console(howItWon(computer, player) + " My round.")
	default:
		d.say(easy, "We both chose "+capitalised(player.String())+". Again!")
		d.play.Sound(tieSound)
	}
	if slices.Contains(d.held, rules.CueDouble) {
		d.double()
	}
	d.held = nil
}

func howItWon(winner, loser rules.Sign) string {
	return capitalised(winner.String()) + " " + verbs[[2]rules.Sign{winner, loser}] + " " + capitalised(loser.String()) + "."
}

func (d *duel) narrating() bool { return d.shaking() || d.levelEnded() }

func (d *duel) draw(c *ui.Canvas, area ui.Rect) {
	d.host.drawStrip(c, &area)
	height, drawSigns := fit(c, 132, 190), d.drawSignRow
	if d.state().Hard {
		height, drawSigns = fit(c, 226, 320), d.drawSignRing
	}
	signs := area.CutBottom(height)
	area.CutBottom(fit(c, ui.Gap, 14))
	d.effects.Shaken(c, func() { d.drawArena(c, area) })
	drawSigns(c, signs)
}

func (d *duel) drawArena(c *ui.Canvas, box ui.Rect) {
	d.drawRoundCard(c, box)
	rest := box.Inset(14, 8)
	scores := rest.CutTop(22)
	c.Describe(ui.LabelRole, fmt.Sprintf("You %d, GameBoi %d", d.shown.Points(), d.shown.Misses()), scores)
	drawWins(c, scores.CutLeft(104), "You", d.shown.Points(), d.shown.Target, ui.Green)
	drawWins(c, scores.CutRight(118), "GameBoi", d.shown.Misses(), d.shown.FatalMiss, ui.Danger)
	d.drawHands(c, rest)
}

// drawHands sets the hands side by side, or corner to corner in a tall box.
func (d *duel) drawHands(c *ui.Canvas, box ui.Rect) {
	signs, lift := [2]rules.Sign{d.shown.Player, d.shown.Computer}, 0.0
	if d.shaking() {
		signs = [2]rules.Sign{rules.Rock, rules.Rock}
		lift = math.Abs(math.Sin(shakes * math.Pi * c.Flourish(d.thrown, shakes*shakeSeconds)))
	}
	settled, named := d.shown.Thrown && !d.shaking(), box.H > 120
	if named {
		box.CutBottom(24)
	}
	tall := ui.Span(box.H, 150, 260)
	radius := min(box.H/2, ui.Lerp(60, 73, tall))
	for side, sign := range signs {
		sprite, cuff, glow, facing := hands[sign].right, padBlue, ui.Green, 1.0
		if side == 1 {
			sprite, cuff, glow, facing = hands[sign].mirrored, ui.Yellow, ui.Danger, -1
		}
		at := box.Center().Add(ui.Pt(ui.Lerp(-74, -64, tall), tall*(box.H/2-radius-6)).Times(facing))
		look, spot := ui.Look{Pivot: at, Grow: 0.2 * ui.Bump(c.Flourish(d.revealed, 0.25))}, ui.Panel
		if other := signs[1-side]; sign.Beats(other) {
			spot = spot.Mix(glow, 0.4)
			look.Shift.X = facing * 16 * ui.Bump(c.Flourish(d.revealed+0.2, 0.3))
		} else if other.Beats(sign) {
			look.Grow -= 0.18 * ui.EaseOut(c.Flourish(d.revealed+0.3, 0.3))
		}
		c.Disc(at, radius, spot)
		c.Group(look, func() {
			c.Sprite(sprite, ui.Pose{
				At: at.Shift(0, -0.3*radius*lift), Scale: max(radius/46, 1), Angle: facing * (math.Pi/2 - 0.45*lift), Tint: cuff,
			})
		})
		if settled && named {
			c.Text(capitalised(sign.String()), ui.Around(at.Shift(0, radius+14), 120, 20), ui.Style{Size: 17, Color: ui.Light})
		}
		if side == 0 {
			d.drawPoint(c, at)
		}
	}
}

// drawWins draws a side's name, and a star for each round that it needs.
func drawWins(c *ui.Canvas, box ui.Rect, name string, won, needed int, color ui.Color) {
	stars := box.CutRight(23 * float64(needed))
	c.Text(name, box, ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
	for i := range needed {
		star := ui.Pose{At: stars.Column(i, needed, 0).Center(), Tint: color}
		if i >= won {
			star.Scale, star.Tint = 0.7, ui.Edge
		}
		c.Sprite(ui.StarIcon, star)
	}
}
