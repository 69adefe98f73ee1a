package chase

import (
	"cmp"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var takeEveryGem = msg.New("chase.hunt.goal", "Take every gem")

// huntView shows a stage of Arenas, or a run of Little Chase.
type huntView struct {
	solo
	hunt *rules.Hunt
	// stage is nil in Little Chase.
	stage *rules.Stage
	floor *ui.Sprite

	waveAt, endedAt ui.Time
}

func newHuntView(play game.Play, hunt *rules.Hunt, floor *ui.Sprite) *huntView {
	return &huntView{solo: newSolo(play, &hunt.Player, rules.HuntArena), hunt: hunt, floor: floor}
}

func (v *huntView) Step() {
	v.hero.step(func(gap int) bool {
		return slices.ContainsFunc(v.hunt.Creatures, func(c rules.Creature) bool {
			return v.hunt.IsThreat(&c) && c.Within(gap, v.hunt.Player.Sprite)
		})
	})
}

func (v *huntView) Cue(cue sim.Cue) {
	now := v.play.Now()
	at := v.field.centre(cue.At)
	v.play.Sound(cmp.Or(huntSounds[cue.Name], cueSounds[cue.Name], roundSounds[cue.Name]))
	switch cue.Name {
	case rules.CueGem:
		v.hero.tookGemAt = now
		v.play.Sound(gemSounds[v.hunt.GemsTaken%len(gemSounds)])
		v.effects.Burst(now, at, 24, ui.Yellow)
	case rules.CueWave:
		v.waveAt = now
	case rules.CueWarning:
		v.play.Announce(enemyWarning(v.field.box, at))
	case rules.CueEnemy, rules.CueZap:
		v.effects.Burst(now, at, 30, enemyColors[cue.N])
	case rules.CueCrash, rules.CuePop:
		v.effects.Burst(now, at, 22, ui.Light)
	case rules.CueSmash:
		v.effects.Burst(now, at, 40, frostColor)
	case rules.CueBump:
		v.effects.Burst(now, at, 28, ui.Pink)
	case rules.CueBubble:
		v.showPower(at, rules.Bubble, msg.Text("chase.power.bubble", "Bubble!"))
	case rules.CueFreeze:
		v.showPower(at, rules.Freeze, msg.Text("chase.power.freeze", "Freeze!"))
	case rules.CueBolt:
		v.showPower(at, rules.Bolt, msg.Text("chase.power.bolt", "Chase them!"))
	case rules.CueHurt, rules.CueCaught:
		v.endedAt = now
		v.effects.Burst(now, at, 34, ui.Danger)
		v.effects.Shake(now)
	case rules.CueWin:
		v.endedAt = now
		v.effects.Burst(now, at, 70, ui.Yellow)
	}
}

func (v *huntView) showPower(at ui.Point, power rules.Power, name string) {
	now := v.play.Now()
	v.effects.Burst(now, at, 48, powerColors[power])
	v.effects.Float(now, ui.Pt(at.X, max(at.Y, v.field.box.Y+44)), name, powerColors[power])
	v.play.Announce(name)
}

func (v *huntView) Draw(c *ui.Canvas, area ui.Rect) { v.drawAround(c, area, v.drawArena) }

func (v *huntView) drawArena(c *ui.Canvas, pad ui.Rect) {
	_, fraction := v.play.Ticks()
	isOver := v.play.State().Status().Over
	if isOver {
		fraction = 1
	}
	scene := huntScene{hunt: v.hunt, field: v.field, floor: v.floor, fraction: fraction}
	if !c.ReducedMotion() {
		scene.seconds = game.Seconds(v.play)
	}
	player := v.field.glide(&v.hunt.Player.Body, fraction)
	v.effects.Shaken(c, func() {
		scene.drawGround(c)
		c.Group(
			ui.Look{Fade: 1 - c.Progress(v.waveAt, 0.2)},
			func() { drawGems(c, v.field, v.hunt.Gems, scene.seconds) },
		)
		if v.controls.drag != nil {
			v.controls.drag.draw(c, v.field, player)
		}
		if !isOver {
			v.hero.drawTrail(c)
		}
		scene.drawCreatures(c)
		if isOver {
			v.drawEnding(c, player)
		} else {
			v.drawPlayer(c, player, scene.seconds)
		}
	})
	if v.stage != nil {
		v.drawPar(c)
	}
	v.effects.Draw(c)
	if v.play.Live() {
		v.drawPrompts(c, v.hunt.Countdown, takeEveryGem, player, v.eachCreature, pad)
	}
}

func (v *huntView) eachCreature(yield func(rules.Enemy) bool) {
	for _, creature := range v.hunt.Creatures {
		if !yield(creature.Enemy) {
			return
		}
	}
}

func (v *huntView) drawPlayer(c *ui.Canvas, at ui.Point, seconds float64) {
	h := v.hunt
	var look ui.Look
	if v.stage != nil && v.stage.Safe > 0 {
		look = drawSafeRing(c, at, v.stage.Safe, seconds, ui.Blue)
	}
	if h.Charged > 0 {
		c.Sprite(chargeArt, ui.Pose{At: at, Angle: 3 * seconds})
	}
	c.Group(look, func() { v.hero.draw(c, at) })
	if h.HasBubble {
		c.Sprite(bubbleArt, ui.Pose{At: at})
	}
	v.hero.drawTimeLeft(c, at, float64(h.Frozen)/rules.PowerTime, powerColors[rules.Freeze])
	v.hero.drawTimeLeft(c, at, float64(h.Charged)/rules.PowerTime, powerColors[rules.Bolt])
}

// drawEnding dims everything but the player, who is either glad or caught.
func (v *huntView) drawEnding(c *ui.Canvas, at ui.Point) {
	t := c.Flourish(v.endedAt, 0.35)
	c.Box(v.field.box, 0, ui.Backdrop.Fade(0.4*t))
	face, color := caughtFace, ui.Danger
	if v.hunt.IsCleared() {
		face, color = gladFace, ui.Yellow
	}
	c.Ring(at, 26*(2-ui.EaseOut(t)), 3, color)
	drawRobot(c, at, v.field.scale(), face, ui.Point{})
}

// drawPar runs a star along the top of the rim, which reaches the end at par. It moves once a second.
func (v *huntView) drawPar(c *ui.Canvas) {
	secondsLeft := v.stage.Par - v.stage.Clock/rules.Second
	if secondsLeft <= 0 {
		return
	}
	rail := v.field.box.Inset(ui.Gap, 0).Shift(0, -2)
	end := rail.At(float64(secondsLeft)/float64(v.stage.Par), 0)
	c.Line(4, ui.Yellow, rail.At(0, 0), end)
	c.Disc(end, 7.5, ui.Dark)
	c.Sprite(ui.StarIcon, ui.Pose{At: end, Scale: 0.5, Tint: ui.Yellow})
}
