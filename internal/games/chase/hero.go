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
	play  game.Play
	state *rules.State
	field field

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
func (h *hero) step() {
	player := &h.state.Player
	if player.At != player.Was {
		tick, _ := h.play.Ticks()
		h.trail[tick%trailTicks] = footprint{at: h.field.glide(&player.Body, 0), tick: tick}
	}
	h.scared = false
	for i := range h.state.Enemies {
		enemy := &h.state.Enemies[i]
		if !enemy.Within(scareGap, player.Sprite) {
			continue
		}
		h.scared = true
		if enemy.Within(nearMissGap, player.Sprite) {
			h.hadNearMiss = true
		}
	}
	if h.hadNearMiss && !h.scared {
		h.hadNearMiss = false
		h.play.Sound(dodgeSound)
	}
}

func (h *hero) drawTrail(c *ui.Canvas) {
	if c.ReducedMotion() || h.state.Caught {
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
	player := &h.state.Player
	c.Sprite(glowArt, ui.Pose{At: at, Scale: max(scale, beaconBelow)})
	percentLeft := h.state.ChainLeft()
	if percentLeft > 0 {
		h.drawChain(c, at, float64(percentLeft)/100)
	}
	face := calmFace
	switch {
	case h.scared:
		face = scaredFace
	case c.Progress(h.tookGemAt, 0.6) < 1:
		face = gladFace
	}
	heading := game.PointOf(player.Goal).Sub(game.PointOf(player.Was).Times(1.0 / rules.Fine))
	drawRobot(c, at, scale, face, heading.Times(1/max(heading.Length(), 1)))
	if scale < beaconBelow {
		c.Sprite(beaconArt, ui.Pose{At: at})
	}
	if scale < facelessBelow {
		c.Box(ui.Around(at, h.field.side(), h.field.side()), 0.5, ui.White)
	}
}

// drawChain shows the time left in which the next gem is worth more, as a bar under the player.
// At the bottom of the arena, the bar goes above.
func (h *hero) drawChain(c *ui.Canvas, player ui.Point, left float64) {
	drop := 16.0
	if player.Y+drop > h.field.box.Bottom() {
		drop = -drop
	}
	c.Box(ui.Around(player.Shift(0, drop), 24*left, 3), 1.5, ui.Yellow.Fade(0.85))
}
