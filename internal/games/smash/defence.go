package smash

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
)

// defenceView is what the views of all modes for one player share. It takes the player's presses,
// and draws the food and the prompts. It works in the arena's units.
type defenceView struct {
	play      game.Play
	defence   *rules.Defence
	crosshair crosshair

	// splats lie under the spiders, and effects over them.
	splats, effects ui.Effects
	bittenAt        [rules.Lives]ui.Time
	waveBeganAt     ui.Time
	squisher        squisher
}

func newDefenceView(play game.Play, defence *rules.Defence, targetAt targetFinder) defenceView {
	return defenceView{play: play, defence: defence, crosshair: newCrosshair(targetAt)}
}

func (v *defenceView) Handle(e ui.Event) bool {
	switch {
	case e.Kind == ui.PointerDown:
		v.crosshair.shown = false
		v.press(placeIn(v.play.Area()).ToField(e.At))
	case e.Pressed(ui.Confirm):
		v.crosshair.shown = true
		v.press(v.crosshair.at)
	default:
		return v.crosshair.steer(e)
	}
	return true
}

// press sends a tap. If the rules refuse it, for being early or beside the arena, it still gets a sound and a ripple.
func (v *defenceView) press(at ui.Point) {
	if err := v.play.Send(rules.Tap(unitAt(at))); err != nil {
		v.play.Sound(idleSound)
		v.ripple(at, ui.Quiet)
	}
}

func (v *defenceView) BeforeTick() { v.crosshair.tick() }

// drawOverlay draws what lies over the spiders.
func (v *defenceView) drawOverlay(c *ui.Canvas, fraction float64) {
	v.effects.Draw(c)
	v.crosshair.draw(c, fraction)
	v.drawPrompts(c, fraction)
}

// drawFood draws the dishes. One that is still whole trembles as a threat comes near.
// eaterOf poses the spider that ate a dish.
func (v *defenceView) drawFood(c *ui.Canvas, threats []ui.Point, eaterOf func(dish int) spider) {
	const calmDistance, panicDistance = 170, 80
	v.effects.Shaken(c, func() {
		for i, d := range dishes {
			at := plateAt(i)
			c.Sprite(plateSprite, ui.Pose{At: at})
			if v.defence.Eaters[i].ID != 0 {
				d.drawMeal(c, at, eaterOf(i), c.Progress(v.bittenAt[i], mealSeconds))
				continue
			}
			threat := nearestOf(threats, at)
			fear := ui.Span(threat.Sub(at).Length(), calmDistance, panicDistance)
			if !c.ReducedMotion() {
				at.X += 1.3 * fear * ui.Wave(game.Seconds(v.play), 11)
			}
			d.draw(c, at, threat, fear, 1)
		}
	})
}

// nearestOf returns the nearest of some points to another. If there are none, it returns a point far overhead.
func nearestOf(points []ui.Point, to ui.Point) ui.Point {
	nearest := arena.At(0.5, -1)
	for _, at := range points {
		if at.Sub(to).Length() < nearest.Sub(to).Length() {
			nearest = at
		}
	}
	return nearest
}
