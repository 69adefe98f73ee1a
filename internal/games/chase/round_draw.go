package chase

import (
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// A trail in a round has few puffs, since there are up to four trails.
	roundPuffs = 6
	puffTicks  = trailTicks / roundPuffs
	// plateSize is that of the seat's shape, on which its player stands.
	plateSize = 31
)

func (v *roundView) Draw(c *ui.Canvas, area ui.Rect) {
	_, fraction := v.play.Ticks()
	if v.round.IsDecided() {
		fraction = 1
	}
	c.InField(ui.PlacePlayfield(area, ui.Pt(roundSize, roundSize)), func() {
		c.Describe(ui.ImageRole, msg.Text("chase.arena", "Arena"), roundField.box)
		v.effects.Shaken(c, func() {
			v.floor.draw(c, roundField.box, v.round.Wave)
			drawGemsAndMarks(c, roundField, &v.round.World, game.Seconds(v.play))
			v.drawTrails(c)
			v.drawPlayers(c, fraction)
		})
		v.effects.Draw(c)
		if v.round.Countdown > 0 && v.play.Live() {
			v.drawStart(c)
		}
	})
}

// drawPlayers draws the enemies over the players' plates, so that only bodies are ever seen to touch.
func (v *roundView) drawPlayers(c *ui.Canvas, fraction float64) {
	runners := v.round.Runners
	for seat := range runners {
		if !runners[seat].IsGhost() && !v.round.IsDecided() {
			v.seats[seat].DrawBadge(c, v.placeOf(seat, fraction), plateSize)
		}
	}
	v.drawEnemies(c, fraction)
	if v.round.IsDecided() {
		c.Box(roundField.box, 4, ui.Backdrop.Fade(0.5*v.ending(c)))
	}
	for seat := range runners {
		at := v.placeOf(seat, fraction)
		switch {
		case runners[seat].IsGhost():
			v.drawGhost(c, seat, at)
		case v.round.IsDecided():
			v.drawWinner(c, seat, at)
		default:
			v.drawRunner(c, seat, at)
		}
	}
}

// placeOf returns the middle of a player. During the countdown it leans the way that is held,
// so that people can try their controls to find themselves.
func (v *roundView) placeOf(seat int, fraction float64) ui.Point {
	runner := &v.round.Runners[seat]
	at := roundField.glide(&runner.Body, fraction)
	if v.round.Countdown > 0 {
		return at.Add(game.PointOf(runner.Held).Times(5))
	}
	return at
}

// ending runs from 0 to 1 in the first half second after the round is decided.
func (v *roundView) ending(c *ui.Canvas) float64 {
	if c.ReducedMotion() {
		return 1
	}
	return ui.Span(float64(v.round.Ending), 0, 30)
}

// seconds is the clock of motion that is only for show, and so stands still under reduced motion.
func (v *roundView) seconds(c *ui.Canvas) float64 {
	if c.ReducedMotion() {
		return 0
	}
	return game.Seconds(v.play)
}

func (v *roundView) drawEnemies(c *ui.Canvas, fraction float64) {
	const pacesASecond = 5
	paces := int(v.seconds(c) * pacesASecond)
	art := roundEnemyArt()
	for i := range v.round.Enemies {
		e := &v.round.Enemies[i]
		gaze := game.PointOf(v.round.PreyOf(e).Sub(e.At))
		pose := ui.Pose{At: roundField.glide(&e.Body, fraction), Scale: roundField.scale()}
		c.Sprite(art.looking(e.Kind, paces+i, gaze), pose)
	}
}

func (v *roundView) drawTrails(c *ui.Canvas) {
	if c.ReducedMotion() {
		return
	}
	now, fraction := v.play.Ticks()
	for i, seat := range v.seats {
		for _, step := range v.trails[i] {
			age := (float64(now-step.tick) + fraction) / trailTicks
			if step.tick > 0 && age < 1 {
				c.Disc(step.at, 7*(1-age), seat.Color.Fade(0.5*(1-age)))
			}
		}
	}
}

func (v *roundView) drawRunner(c *ui.Canvas, seat int, at ui.Point) {
	runner := &v.round.Runners[seat]
	seconds := v.seconds(c)
	isNear := func(e rules.Enemy) bool { return e.Within(scareGap, runner.Sprite) }
	face := calmFace
	switch {
	case runner.Safe > rules.SafeTime*3/4:
		face = caughtFace
	case runner.Spooked > 0 || slices.ContainsFunc(v.round.Enemies, isNear):
		face = scaredFace
	case c.Progress(v.tookGemAt[seat], 0.6) < 1:
		face = gladFace
	}
	if runner.Spooked > 0 {
		at.X += 1.5 * ui.Wave(seconds, 12)
	}
	var look ui.Look
	if runner.Safe > 0 {
		look = drawSafeRing(c, at, runner.Safe, seconds, v.seats[seat].Color)
	}
	c.Group(look, func() { drawRobot(c, at, roundField.scale(), face, game.PointOf(runner.Held)) })
	drawBelongings(c, runner, at, seconds)
}

// drawBelongings draws one bubble around a player. Any more circle it, and its gems lie along its foot.
func drawBelongings(c *ui.Canvas, runner *rules.Runner, at ui.Point, seconds float64) {
	if runner.Bubbles > 0 {
		c.Sprite(bubbleArt, ui.Pose{At: at})
	}
	spare := runner.Bubbles - 1
	for i := range spare {
		angle := 2*seconds + 2*math.Pi*float64(i)/float64(spare)
		c.Ring(at.Add(ui.Polar(bubbleRadius+3, angle)), 4, 1.5, ui.White)
	}
	for i := range runner.Pouch {
		angle := math.Pi/2 + 0.36*(float64(i)-float64(runner.Pouch-1)/2)
		c.Sprite(ui.GemSprite, ui.Pose{At: at.Add(ui.Polar(bubbleRadius-1, angle)), Scale: 0.42})
	}
}

// drawGhost shows a ghost faintly while it is harmless.
func (v *roundView) drawGhost(c *ui.Canvas, seat int, at ui.Point) {
	at.Y += 1.5 * ui.Wave(v.seconds(c), 1.2)
	look := ui.Look{Fade: 0.1}
	if v.round.Runners[seat].Resting > 0 {
		look.Fade = game.GhostFade
	}
	c.Group(look, func() {
		c.Sprite(ghostArt, ui.Pose{At: at, Tint: v.seats[seat].Color})
		c.Sprite(v.seats[seat].Shape, ui.Pose{At: at.Shift(0, 5), Scale: 0.34, Tint: ui.White})
	})
}

// drawWinner lifts a player who is free at the end away from the walls, and crowns it.
func (v *roundView) drawWinner(c *ui.Canvas, seat int, at ui.Point) {
	t := v.ending(c)
	at = at.Towards(roundField.box.Center(), 0.4*ui.EaseOut(t))
	hop := 4 * math.Abs(ui.Wave(v.seconds(c), 1.5))
	c.Group(ui.Look{Pivot: at, Grow: 0.5 * (ui.Overshoot(t) - 1)}, func() {
		v.seats[seat].DrawBadge(c, at, 2*plateSize)
		drawRobot(c, at.Shift(0, -hop), 2*roundField.scale(), gladFace, ui.Point{})
		c.Sprite(crownArt, ui.Pose{At: at.Shift(0, -25-1.5*hop), Scale: 1.5})
	})
}

// drawStart counts down, and shows who is who: a name, and rings that close in on its player.
func (v *roundView) drawStart(c *ui.Canvas) {
	middle := roundField.box.Center()
	number, t := game.Beat(v.play, v.round.Countdown, rules.RoundBeatTicks)
	for i, seat := range v.seats {
		at := roundField.centre(v.round.Runners[i].Corner())
		if seat.Robot == sim.Person && !c.ReducedMotion() {
			c.Ring(at, ui.Lerp(48, bubbleRadius, ui.EaseOut(t)), 3, seat.Color.Fade(ui.Bump(t)))
		}
		outwards := ui.Gaze(middle, at)
		side := math.Copysign(1, outwards.Y+0.01)
		seat.DrawTag(c, at.Shift(34*outwards.X, 34*side), 14)
	}
	c.Group(ui.Look{Pivot: middle, Grow: -0.2}, func() { c.Countdown(middle, number, t, ui.Light) })
}
