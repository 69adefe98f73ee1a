package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	dishScale = 0.78
	// timerBeads run round the rim, and go out one by one.
	timerBeads = 20
)

func (v *roundView) Draw(c *ui.Canvas, area ui.Rect) {
	_, fraction := v.play.Ticks()
	c.InField(roundFieldIn(area), func() {
		c.Describe(
			ui.ImageRole,
			msg.Text("smash.match.table", "Table"),
			ui.Rect{W: rules.RoundSide, H: rules.RoundSide},
		)
		c.Sprite(v.table, ui.Pose{At: tableMiddle})
		v.drawTimer(c)
		v.splats.Draw(c)
		v.effects.Shaken(c, func() { v.drawFeast(c) })
		v.drawScattered(c)
		for i := range v.round.Raiders {
			v.drawRaider(c, &v.round.Raiders[i], fraction)
		}
		v.effects.Draw(c)
		for seat := range v.seats {
			v.drawSmasher(c, seat, fraction)
		}
		v.drawPrompts(c, fraction)
	})
}

// seconds is the clock of motion that is only for show, and so stands still under reduced motion.
func (v *roundView) seconds(c *ui.Canvas) float64 {
	if c.ReducedMotion() {
		return 0
	}
	return game.Seconds(v.play)
}

func (v *roundView) drawTimer(c *ui.Canvas) {
	color := cream
	if v.round.Wave == rules.RoundWaves {
		color = ui.Yellow
	}
	lit := (v.round.TimeLeft()*timerBeads + 999) / 1000
	for i := range lit {
		angle := -math.Pi/2 - 2*math.Pi*float64(i)/timerBeads
		c.Disc(tableMiddle.Add(ui.Polar((tableRadius+topRadius)/2, angle)), 4, color)
	}
}

// drawFeast draws the dishes from the back. They watch the nearest spider, and hop once they are saved.
func (v *roundView) drawFeast(c *ui.Canvas) {
	const calmDistance, panicDistance = 130, 60
	for i := range dishes {
		at := game.PointOf(rules.DishAt(i)).Shift(0, foodHeight*dishScale/2)
		if v.round.Eaten[i] {
			c.Sprite(dishes[i].remains, ui.Pose{At: at, Scale: dishScale})
			continue
		}
		threat := v.nearestRaider(at)
		fear := ui.Span(threat.Sub(at).Length(), calmDistance, panicDistance)
		at.X += 1.3 * fear * ui.Wave(v.seconds(c), 11)
		if v.round.IsDecided() {
			at.Y -= 8 * math.Abs(ui.Wave(v.seconds(c)+float64(i)/9, 1.5))
		}
		dishes[i].draw(c, at, threat, fear, dishScale)
	}
}

// nearestRaider returns the centre of the spider nearest to a point. If there is none, it returns a point far away.
func (v *roundView) nearestRaider(to ui.Point) ui.Point {
	nearest := to.Shift(0, rules.RoundSide)
	for _, raider := range v.round.Raiders {
		at := inUnits(raider.At)
		if at.Sub(to).Length() < nearest.Sub(to).Length() {
			nearest = at
		}
	}
	return nearest
}

// drawRaider draws a spider, which grows as it climbs onto the table. At the feast, a ring closes in on it.
func (v *roundView) drawRaider(c *ui.Canvas, raider *rules.Raider, fraction float64) {
	const climb = 8
	if raider.IsSmashed() {
		return
	}
	figure := raiderFigureOf(raider, fraction)
	if raider.IsAtFeast() {
		left := 1 - float64(raider.Chewed)/rules.ChewTime
		c.Disc(figure.at, 30, ui.Danger.Fade(0.55))
		c.Ring(figure.at, ui.Lerp(30, 56, left), 4, ui.Danger)
	}
	climbed := ui.Span(rules.RimRadius-figure.at.Sub(tableMiddle).Length(), 0, climb)
	if raider.Walked() > climb {
		climbed = 1
	}
	c.Group(ui.Look{Pivot: figure.at, Grow: 0.6 * (ui.EaseOut(climbed) - 1)}, func() { figure.draw(c) })
	if raider.Golden {
		drawStars(c, figure.at, 34, 5*v.seconds(c))
	}
}

// drawScattered shows the spiders running off the table.
func (v *roundView) drawScattered(c *ui.Canvas) {
	t := c.Progress(v.scatteredAt, 0.6)
	if t == 1 {
		return
	}
	for i := range v.round.Scattered {
		figure := raiderFigureOf(&v.round.Scattered[i], 0)
		away := figure.at.Sub(tableMiddle).Angle()
		if !c.ReducedMotion() {
			figure.at = figure.at.Towards(tableMiddle.Add(ui.Polar(rules.RimRadius, away)), t)
			figure.heading = away
			figure.walked += 5 * strideLength * t
		}
		c.Group(ui.Look{Fade: ui.Lerp(0.3, 1, t)}, func() { figure.draw(c) })
	}
}

// homeOf returns the middle of a seat's crosshair if that is shown, and otherwise that of its zone.
func (v *roundView) homeOf(seat int, fraction float64) ui.Point {
	for _, z := range v.zones {
		if int(z.seat) == seat && !v.aims[seat] {
			return tableMiddle.Add(ui.Polar(zoneMiddle, z.angle))
		}
	}
	smasher := &v.round.Smashers[seat]
	return inUnits(smasher.Was).Towards(inUnits(smasher.At), fraction)
}

// drawSmasher draws a seat's crosshair, unless it plays by touch, and stars while it is stunned.
func (v *roundView) drawSmasher(c *ui.Canvas, i int, fraction float64) {
	seat := v.seats[i]
	smasher := &v.round.Smashers[i]
	at := v.homeOf(i, fraction)
	if smasher.Stun > 0 {
		c.Disc(at, 36, ui.Dark.Fade(0.7))
		c.Ring(at, ui.Lerp(14, 36, float64(smasher.Stun)/rules.RoundStunTicks), 4, seat.Color)
		seat.DrawBadge(c, at, 18)
		drawStars(c, at.Shift(0, -24), 40, 7*v.seconds(c))
		return
	}
	if !v.aims[i] {
		return
	}
	t := c.Progress(v.swattedAt[i], 0.2)
	c.Disc(at, float64(smasher.SwatReach()), seat.Color.Fade(0.45*(1-t)))
	look := ui.Look{Pivot: at, Grow: -0.3 * (1 - t)}
	// Crosshairs that follow one spider lie on top of each other. So each has a size of its own,
	// and wears its shape on the side of its seat's corner.
	pose := ui.Pose{At: at, Scale: 0.85 + 0.15*float64(i), Tint: seat.Color}
	badge := at.Add(game.PointOf(seat.Corner).Shift(-0.5, -0.5).Times(56))
	sight := sightSprite
	if v.round.Target(smasher) != nil {
		sight = onTargetSprite
	}
	c.Group(look, func() { c.Sprite(sight, pose) })
	c.Disc(badge, 14, ui.Dark)
	seat.DrawBadge(c, badge, 19)
}

// drawPrompts shows the countdown, with a name on each crosshair, and what became of the feast.
func (v *roundView) drawPrompts(c *ui.Canvas, fraction float64) {
	if v.round.IsDecided() && !v.round.Status().Over {
		box := ui.Around(tableMiddle.Shift(0, -108), 300, 56)
		c.Box(box, 28, ui.Dark.Fade(0.85))
		c.Label(v.verdict(), box.Inset(ui.Margin, 0), ui.Style{Size: 38, Color: ui.Yellow})
	}
	if v.round.Countdown == 0 || !v.play.Live() {
		return
	}
	for i, seat := range v.seats {
		if !v.aims[i] {
			continue
		}
		at := v.homeOf(i, fraction)
		at.X = min(max(at.X, 70), rules.RoundSide-70)
		at.Y += math.Copysign(60, tableMiddle.Y-at.Y)
		seat.DrawTag(c, at, 20)
	}
	number, t := game.Beat(v.play, v.round.Countdown, sim.TicksPerSecond)
	c.Group(ui.Look{Pivot: tableMiddle, Grow: 0.3}, func() { c.Countdown(tableMiddle, number, t, ui.Orange) })
}
