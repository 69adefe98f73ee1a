package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

const (
	// trailTicks is how long a puff of the trail lasts.
	trailTicks = 24
	// An enemy within scareGap units scares the player. One within nearMissGap units is a near miss.
	scareGap    = 12
	nearMissGap = 3
	// Below the scale beaconBelow, the player is so small that it needs a ring around it.
	// Below facelessBelow, it stands out best as a plain white square.
	beaconBelow   = 0.7
	facelessBelow = 0.35
)

// hero is the player's figure: its face, its trail and what draws the eye to it.
type hero struct {
	play   game.Play
	player *rules.Player
	field  field

	// trail holds the player's latest places, indexed by their tick modulo trailTicks.
	trail  [trailTicks]footprint
	scared bool
	// hadNearMiss is true from a near miss until the player is clear of every enemy.
	hadNearMiss bool
	tookGemAt   ui.Time
}

type footprint struct {
	at   ui.Point
	tick int
}

// step follows one tick of the rules. It plays a sound when the player gets away after a near miss.
// isThreatened reports whether an enemy is within some units of the player.
func (h *hero) step(isThreatened func(gap int) bool) {
	player := h.player
	if player.At != player.Was {
		tick, _ := h.play.Ticks()
		h.trail[tick%trailTicks] = footprint{at: h.field.glide(&player.Body, 0), tick: tick}
	}
	h.scared = isThreatened(scareGap)
	if h.scared && isThreatened(nearMissGap) {
		h.hadNearMiss = true
	}
	if h.hadNearMiss && !h.scared {
		h.hadNearMiss = false
		h.play.Sound(dodgeSound)
	}
}

func (h *hero) drawTrail(c *ui.Canvas) {
	if c.ReducedMotion() {
		return
	}
	now, fraction := h.play.Ticks()
	for _, step := range h.trail {
		age := (float64(now-step.tick) + fraction) / trailTicks
		if step.tick > 0 && age < 1 {
			drawPuff(c, step.at, h.field.scale(), age)
		}
	}
}

func (h *hero) draw(c *ui.Canvas, at ui.Point) {
	scale := h.field.scale()
	player := h.player
	drawLight(c, at, max(scale, beaconBelow), ui.Blue)
	face := calmFace
	switch {
	case h.scared:
		face = scaredFace
	case c.Progress(h.tookGemAt, 0.6) < 1:
		face = gladFace
	}
	heading := game.PointOf(player.Goal).Sub(game.PointOf(player.Was).Times(1.0 / rules.Fine))
	drawRobot(c, at, scale, face, heading.Times(1/max(heading.Length(), 1)))
	game.DrawHat(c, game.HatOf(h.play), at.Shift(0, -scale*artSize/2), 0.8*scale*artSize)
	if scale < beaconBelow {
		c.Sprite(beaconArt, ui.Pose{At: at})
	}
	if scale < facelessBelow {
		c.Box(ui.Around(at, h.field.side(), h.field.side()), 0.5, ui.White)
	}
}

// drawSafeRing draws a ring that closes in as the safe time after a touch runs out. It returns the player's look.
func drawSafeRing(c *ui.Canvas, at ui.Point, timeLeft int, seconds float64, color ui.Color) ui.Look {
	c.Ring(at, ui.Lerp(12, 30, float64(timeLeft)/rules.SafeTime), 2, color)
	return ui.Look{Fade: 0.3 + 0.25*ui.Wave(seconds, 2.5)}
}

// drawTimeLeft shows the fraction that is left of some time, as a bar under the player.
// At the bottom of the arena, the bar goes above.
func (h *hero) drawTimeLeft(c *ui.Canvas, player ui.Point, left float64, color ui.Color) {
	drop := max(16, h.field.side()/2+6)
	if player.Y+drop > h.field.box.Bottom() {
		drop = -drop
	}
	c.Box(ui.Around(player.Shift(0, drop), 24*left, 3), 1.5, color.Fade(0.85))
}
