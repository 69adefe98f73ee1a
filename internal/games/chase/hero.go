package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

const (
	trailTicks = 24
	// An enemy within these many units is a fright, and then a close shave.
	frightGap, shaveGap = 12, 3
	// Under these scales the player needs pointing out, and then stands out best
	// as a plain white square.
	beaconBelow, facelessBelow = 0.7, 0.35
)

// hero is the player's figure: its face, its trail and what draws the eye to it.
type hero struct {
	play  game.Play
	state *rules.State
	field field

	// trail holds the latest places, by their ticks.
	trail           [trailTicks]footprint
	scared, brushed bool
	pleased         ui.Time
}

type footprint struct {
	at   ui.Point
	tick int
}

func (h *hero) step() {
	player := &h.state.Player
	if tick, _ := h.play.Ticks(); player.At != player.Was {
		h.trail[tick%trailTicks] = footprint{h.field.glide(&player.Body, 0), tick}
	}
	h.scared = false
	for i := range h.state.Enemies {
		if e := &h.state.Enemies[i]; e.Within(frightGap, player.Sprite) {
			h.scared, h.brushed = true, h.brushed || e.Within(shaveGap, player.Sprite)
		}
	}
	if h.brushed && !h.scared {
		h.brushed = false
		h.play.Sound(dodgeSound)
	}
}

func (h *hero) drawTrail(c *ui.Canvas) {
	if c.Calm() || h.state.Caught {
		return
	}
	now, fraction := h.play.Ticks()
	for _, step := range h.trail {
		if age := (float64(now-step.tick) + fraction) / trailTicks; step.tick > 0 && age < 1 {
			drawPuff(c, step.at, h.field.scale(), age)
		}
	}
}

func (h *hero) draw(c *ui.Canvas, at ui.Point) {
	scale, player := h.field.scale(), &h.state.Player
	c.Sprite(glowArt, ui.Pose{At: at, Scale: max(scale, beaconBelow)})
	if left := h.state.ChainLeft(); left > 0 {
		h.drawChain(c, at, float64(left)/100)
	}
	face := calmFace
	switch {
	case h.scared:
		face = scaredFace
	case c.Progress(h.pleased, 0.6) < 1:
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

// drawChain shows the time left in which the next gem is worth more.
func (h *hero) drawChain(c *ui.Canvas, player ui.Point, left float64) {
	drop := 16.0
	if player.Y+drop > h.field.box.Bottom() {
		drop = -drop
	}
	c.Box(ui.Around(player.Shift(0, drop), 24*left, 3), 1.5, ui.Yellow.Fade(0.85))
}
