package smash

import (
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const splatSeconds = 1.7

func (v *view) Cue(cue sim.Cue) {
	now, at := v.play.Now(), pointOf(cue.At)
	if effect, sounds := cueSounds[cue.Name]; sounds {
		v.play.Sound(effect)
	}
	switch cue.Name {
	case rules.CueReady:
		v.play.Announce("Get Ready")
	case rules.CueWave:
		v.waveBegan = now
		v.play.Announce(caption(v.state) + ". Score " + msg.Number(v.state.Kills))
	case rules.CueSquish:
		v.squish(at, colorOf(cue.N))
	case rules.CueMiss: // redder as a stun comes nearer
		v.ripple(at, ui.Light.Mix(ui.Danger, ui.Span(float64(cue.N), 1, rules.StunMisses-1)))
	case rules.CueBlocked:
		v.ripple(at, ui.Quiet)
	case rules.CueStun:
		v.play.Announce("Stunned")
	case rules.CueBite:
		v.bitten[cue.N] = now
		v.effects.Shake(now)
		v.effects.Burst(now, plateAt(cue.N).Shift(0, -foodHeight/2), 48, dishes[cue.N].crumbs)
		v.play.Announce("The " + dishes[cue.N].name + " is eaten")
	}
}

// squish draws its sound from the moment of the press, and never repeats the
// last, so two fingers at once are heard as two.
func (v *view) squish(at ui.Point, color ui.Color) {
	now, kills := v.play.Now(), v.state.Kills
	v.lastSquish += 1 + int(ui.Noise(kills, int(now*1000))*float64(len(squishes)-1))
	v.play.Sound(squishes[v.lastSquish%len(squishes)])
	v.splats.Add(now, splatSeconds, func(c *ui.Canvas, t float64) { drawSplat(c, at, color, kills, t) })
	v.effects.Burst(now, at, 38, color)
	v.effects.Float(now, ui.Pt(at.X, max(at.Y-12, 46)), "+1", ui.Yellow)
}

// ripple marks a press that killed nothing. It is wider than a fingertip.
func (v *view) ripple(at ui.Point, color ui.Color) {
	v.effects.Add(v.play.Now(), 0.35, func(c *ui.Canvas, t float64) {
		c.Ring(at, ui.Lerp(12, 28, ui.EaseOut(t)), 2.5, color.Fade(1-t))
	})
}
