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

// mostLit is the largest crowd in which each enemy lights the floor. In a larger one, each is a single sprite.
const mostLit = 60

var keepAway = msg.New("chase.hint.you", "This is you. Keep away from them!")

func (v *view) Draw(c *ui.Canvas, area ui.Rect) { v.drawAround(c, area, v.drawArena) }

// drawArena draws in the units of the upright stage. pad is the thumb pad under it, if there is one.
func (v *view) drawArena(c *ui.Canvas, pad ui.Rect) {
	_, fraction := v.play.Ticks()
	player := v.field.glide(&v.state.Player.Body, fraction)
	if v.state.Caught {
		player = v.field.centre(v.state.Player.Corner())
	}
	v.effects.Shaken(c, func() {
		v.floor.draw(c, v.field.box, v.state.Wave)
		drawGemsAndMarks(c, v.field, &v.state.World, game.Seconds(v.play))
		for _, ghost := range v.play.Ghosts() {
			v.drawGhost(c, fraction, ghost.(*rules.State))
		}
		if v.controls.drag != nil {
			v.controls.drag.draw(c, v.field, player)
		}
		if v.state.Caught {
			v.drawCatch(c, player)
			return
		}
		v.hero.drawTrail(c)
		v.drawEnemies(c, player, fraction)
		v.hero.drawTimeLeft(c, player, float64(v.state.ChainLeft())/100, ui.Yellow)
		v.hero.draw(c, player)
	})
	v.effects.Draw(c)
	if v.play.Live() {
		v.drawPrompts(c, v.state.Countdown, keepAway, player, slices.Values(v.state.Enemies), pad)
	}
}

// drawGhost draws the ghost's player. It leaves out the ghost's enemies, which cannot hurt.
func (v *view) drawGhost(c *ui.Canvas, fraction float64, ghost *rules.State) {
	at := v.field.glide(&ghost.Player.Body, fraction)
	radius := max(v.field.side(), 8)
	c.Group(ui.Look{Fade: game.GhostFade}, func() {
		c.Ring(at, radius, 1.5, ui.Light)
		drawRobot(c, at, v.field.scale(), calmFace, ui.Point{})
	})
	c.Describe(ui.ImageRole, msg.Text("chase.ghost", "Ghost"), v.field.box)
}

func (v *view) drawEnemies(c *ui.Canvas, player ui.Point, fraction float64) {
	const pacesASecond = 5
	side := v.field.side()
	scale := v.field.scale()
	paces := v.state.Clock * pacesASecond / rules.Second
	if c.ReducedMotion() {
		paces = 0
	}
	if len(v.state.Enemies) <= mostLit {
		for i := range v.state.Enemies {
			e := &v.state.Enemies[i]
			drawLight(c, v.field.glide(&e.Body, fraction), scale, enemyColors[e.Kind])
		}
	}
	for i := range v.state.Enemies {
		e := &v.state.Enemies[i]
		at := clearOf(player, v.field.glide(&e.Body, fraction), side)
		c.Sprite(enemyArt.looking(e.Kind, paces+i, player.Sub(at)), ui.Pose{At: at, Scale: scale})
	}
}

// clearOf moves an enemy's picture just far enough that it does not overlap the player's. The rules test for a catch
// in whole units, so a smooth position can be up to one unit too close although nobody is caught.
func clearOf(player, enemy ui.Point, side float64) ui.Point {
	offset := enemy.Sub(player)
	across := math.Abs(offset.X)
	down := math.Abs(offset.Y)
	if across >= side || down >= side {
		return enemy
	}
	if across > down {
		enemy.X = player.X + math.Copysign(side, offset.X)
	} else {
		enemy.Y = player.Y + math.Copysign(side, offset.Y)
	}
	return enemy
}

func drawGemsAndMarks(c *ui.Canvas, f field, w *rules.World, seconds float64) {
	drawGems(c, f, w.Gems, seconds)
	for _, mark := range w.Marks {
		drawMark(c, f, mark.Corner(), mark.Due-w.Clock, seconds)
	}
}

// leastScale keeps gems and marks large enough to see, even in the largest arena.
const leastScale = 0.45

func drawGems(c *ui.Canvas, f field, gems []rules.Sprite, seconds float64) {
	scale := max(f.scale(), leastScale)
	if c.ReducedMotion() {
		seconds = 0
	}
	for _, gem := range gems {
		bob := ui.Wave(seconds+ui.Noise(gem.X/rules.Reach, gem.Y/rules.Reach), 0.8)
		drawGem(c, f.centre(gem.Corner()).Shift(0, 1.3*scale*bob), scale)
	}
}

// drawMark warns of an enemy that is due after some time on the clock.
func drawMark(c *ui.Canvas, f field, corner sim.Point, dueIn int, seconds float64) {
	scale := max(f.scale(), leastScale)
	at := f.centre(corner)
	blink := ui.Look{Fade: 0.2}
	if !c.ReducedMotion() { // A ring closes in on the place as the time runs out.
		timeLeft := ui.Clamp(float64(dueIn) / rules.Warning)
		c.Ring(at, artSize*scale*(0.7+2*timeLeft*timeLeft), 2, ui.Danger.Fade(0.7*ui.Bump(timeLeft)))
		blink.Fade += 0.2 * ui.Wave(seconds, 2)
	}
	c.Group(blink, func() { c.Sprite(markArt, ui.Pose{At: at, Scale: scale}) })
}

// drawCatch dims everything but the player and the enemy that caught it.
// It zooms in on those two if they are too small to make out.
func (v *view) drawCatch(c *ui.Canvas, player ui.Point) {
	f := v.field
	s := v.state
	touchesPlayer := func(e rules.Enemy) bool { return e.Overlaps(s.Player.Sprite) }
	catcher := s.Enemies[slices.IndexFunc(s.Enemies, touchesPlayer)]
	for _, e := range s.Enemies {
		if e != catcher {
			drawEnemy(c, e.Kind, f.centre(e.Corner()), player, f.scale())
		}
	}
	t := ui.EaseOut(c.Flourish(v.caughtAt, 0.25))
	c.Box(f.box, 4, ui.Backdrop.Fade(0.6*t))

	const radius = 34
	scale := max(f.scale(), 1)
	offset := f.centre(catcher.Corner()).Sub(player)
	enemy := player.Add(offset.Times(scale / f.scale()))
	c.Group(ui.Look{Pivot: player, Grow: (f.scale()/scale - 1) * (1 - t)}, func() {
		middle := player.Towards(enemy, 0.5)
		c.Disc(middle, radius, paletteOf(s.Wave).floor.Mix(ui.Danger, 0.22))
		c.Ring(middle, radius*(2-t), 3, ui.Danger)
		drawRobot(c, player, scale, caughtFace, ui.Point{})
		drawEnemy(c, catcher.Kind, enemy, player, scale)
	})
}
