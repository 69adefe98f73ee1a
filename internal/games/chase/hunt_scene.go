package chase

import (
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

// huntScene is a moment of a hunt. It is drawn both in play and as a stage's picture.
type huntScene struct {
	hunt  *rules.Hunt
	field field
	floor *ui.Sprite
	// fraction is how far through their last step bodies are.
	fraction float64
	// seconds is the clock of motion that is only for show.
	seconds float64
}

// drawGround draws the floor and what lies flat on it.
func (s huntScene) drawGround(c *ui.Canvas) {
	corner := s.field.box.At(0, 0)
	c.Sprite(s.floor, ui.Pose{At: corner})
	for tile := range tilesOf(&s.hunt.Ground, rules.Brittle) {
		c.Sprite(brittleArt, ui.Pose{At: tile.Center().Add(corner)})
	}
	for _, vent := range [...]rules.Tile{rules.EarlyVent, rules.LateVent} {
		art := ventArt[vent.HeatAt(s.hunt.Clock)]
		if art == nil {
			continue
		}
		for tile := range tilesOf(&s.hunt.Ground, vent) {
			c.Sprite(art, ui.Pose{At: tile.Center().Add(corner)})
		}
	}
	c.Clip(s.field.box, func() {
		for i := range s.hunt.Creatures {
			s.drawWarning(c, &s.hunt.Creatures[i])
		}
	})
	for _, pickup := range s.hunt.Pickups {
		at := s.field.centre(pickup.Corner()).Shift(0, 1.5*ui.Wave(s.seconds, 0.7))
		c.Sprite(powerArt[pickup.Power], ui.Pose{At: at, Scale: s.field.scale()})
	}
}

// drawWarning draws what a creature shows on the floor: its mark, its ring or its line.
func (s huntScene) drawWarning(c *ui.Canvas, creature *rules.Creature) {
	at := s.field.glide(&creature.Body, s.fraction)
	switch creature.Mood {
	case rules.Coming:
		if creature.Left <= rules.Warning {
			drawMark(c, s.field, creature.Corner(), creature.Left, s.seconds)
		}
	case rules.Asleep:
		var look ui.Look
		if creature.Left > 0 { // It is too tired to hear.
			look.Fade = 0.7
		}
		c.Group(look, func() { c.Sprite(ringArt, ui.Pose{At: at, Scale: s.field.scale()}) })
	case rules.Aiming, rules.Dashing:
		s.drawLine(c, creature, at)
	default:
	}
}

// drawLine draws the lane that a charger will sweep. Its arrows light up as the dash comes nearer.
func (s huntScene) drawLine(c *ui.Canvas, charger *rules.Creature, from ui.Point) {
	const arrowGap = 20.0
	end := s.field.centre(s.hunt.LineEnd(charger))
	way := end.Sub(from)
	ready := 1 - float64(charger.Left)/rules.AimTime
	c.Line(s.field.side(), ui.Danger.Fade(0.4), from, end)
	for along := arrowGap; along < way.Length(); along += arrowGap {
		pose := ui.Pose{At: from.Towards(end, along/way.Length()), Angle: way.Angle(), Tint: ui.Pink}
		if along < ready*way.Length() {
			pose.Tint = ui.White
		}
		c.Sprite(ui.NextIcon, pose)
	}
}

func (s huntScene) drawCreatures(c *ui.Canvas) {
	const pacesASecond = 5
	player := s.field.glide(&s.hunt.Player.Body, s.fraction)
	scale := s.field.scale()
	for i := range s.hunt.Creatures {
		creature := &s.hunt.Creatures[i]
		if creature.Mood == rules.Coming {
			continue
		}
		at := s.field.glide(&creature.Body, s.fraction)
		paces := 0
		if creature.At != creature.Was {
			paces = int(s.seconds*pacesASecond) + i
		}
		art := creatureArt().looking(creature.Kind, paces, player.Sub(at))
		if creature.Mood == rules.Asleep {
			art = asleepArt
		}
		var look ui.Look
		if s.hunt.Charged > 0 { // It shrinks from the bolt.
			look = ui.Look{Pivot: at, Grow: -0.2, Fade: 0.25}
		}
		drawLight(c, at, scale, enemyColors[creature.Kind])
		c.Group(look, func() { c.Sprite(art, ui.Pose{At: at, Scale: scale}) })
		s.drawMood(c, creature.Mood, at)
	}
}

// drawMood draws the sign over a creature's head, or the ice around it.
func (s huntScene) drawMood(c *ui.Canvas, mood rules.Mood, at ui.Point) {
	above := ui.Pose{At: at.Shift(0, -18+1.5*ui.Wave(s.seconds, 1))}
	switch {
	case s.hunt.Frozen > 0:
		thaw := 1 - ui.Clamp(float64(s.hunt.Frozen)/rules.Second)
		c.Group(ui.Look{Fade: 0.7 * thaw}, func() { c.Sprite(cubeArt, ui.Pose{At: at, Scale: s.field.scale()}) })
	case mood == rules.Asleep:
		c.Sprite(snoreArt, above)
	case mood == rules.Waking:
		c.Sprite(alarmArt, above)
	case mood == rules.Dazed:
		c.Sprite(dazeArt, above)
	case mood == rules.Retreating:
		above.Scale = 0.7
		above.Tint = ui.Pink
		c.Sprite(ui.HeartIcon, above)
	}
}
