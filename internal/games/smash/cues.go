package smash

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const splatSeconds = 1.7

var getReady = msg.New("smash.get-ready", "Get Ready")

// Cue answers the cues that mean the same in every mode.
func (v *defenceView) Cue(cue sim.Cue) {
	now := v.play.Now()
	at := game.PointOf(cue.At)
	playCue(v.play, cue.Name)
	switch cue.Name {
	case rules.CueReady:
		v.play.Announce(getReady.String())
	case rules.CueWave:
		v.waveBeganAt = now
	case rules.CueMiss: // The ripple gets redder as a stun comes nearer.
		v.ripple(at, ui.Light.Mix(ui.Danger, ui.Span(float64(cue.N), 1, rules.StunMisses-1)))
	case rules.CueBlocked:
		v.ripple(at, ui.Quiet)
	case rules.CueStun:
		v.play.Announce(msg.Text("smash.stun-news", "Stunned"))
	case rules.CueBite:
		v.bittenAt[cue.N] = now
		v.effects.Shake(now)
		v.effects.Burst(now, plateAt(cue.N).Shift(0, -foodHeight/2), 48, dishes[cue.N].crumbColor)
		v.play.Announce(dishes[cue.N].eatenNews.String())
	}
}

// squish plays the sound and the effects of a kill.
func (v *defenceView) squish(at ui.Point, color ui.Color) {
	now := v.play.Now()
	kills := v.defence.Kills
	v.play.Sound(v.squisher.next(kills, now))
	v.splats.Add(now, splatSeconds, func(c *ui.Canvas, t float64) { drawSplat(c, at, color, kills, t) })
	v.effects.Burst(now, at, 38, color)
}

// floatText lifts a few characters from a point, low enough that they stay in the arena.
func (v *defenceView) floatText(at ui.Point, text string, color ui.Color) {
	v.effects.Float(v.play.Now(), ui.Pt(at.X, max(at.Y-12, 46)), text, color)
}

// squisher is the index into squishes of the last one that was played.
type squisher int

// next picks a sound at random, by the moment of the press. It never repeats the last one,
// so that two fingers at once are heard as two.
func (last *squisher) next(kills int, now ui.Time) *sound.Sound {
	chance := ui.Noise(kills, int(now*1000))
	skipped := int(chance * float64(len(squishes)-1))
	*last = squisher((int(*last) + 1 + skipped) % len(squishes))
	return squishes[*last]
}

func (v *defenceView) ripple(at ui.Point, color ui.Color) {
	addRipple(&v.effects, v.play.Now(), at, color)
}

// addRipple marks a press that killed nothing. It is wider than a fingertip.
func addRipple(effects *ui.Effects, now ui.Time, at ui.Point, color ui.Color) {
	effects.Add(now, 0.35, func(c *ui.Canvas, t float64) {
		c.Ring(at, ui.Lerp(12, 28, ui.EaseOut(t)), 2.5, color.Fade(1-t))
	})
}

// cheer throws sparks from each dish that is left.
func (v *defenceView) cheer() {
	for dish, eater := range v.defence.Eaters {
		if eater.ID == 0 {
			v.effects.Burst(v.play.Now(), plateAt(dish).Shift(0, -foodHeight), 70, ui.Yellow)
		}
	}
}
