package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// view draws a run and takes the player's presses. It works in the arena's units.
type view struct {
	play      game.Play
	state     *rules.State
	crosshair crosshair

	// splats lie under the spiders, and effects over them.
	splats, effects ui.Effects
	bittenAt        [rules.Lives]ui.Time
	waveBeganAt     ui.Time
	squisher        squisher
}

func newView(play game.Play) game.View {
	state := play.State().(*rules.State)
	return &view{play: play, state: state, crosshair: newCrosshair(state)}
}

func (v *view) Handle(e ui.Event) bool {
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
func (v *view) press(at ui.Point) {
	if err := v.play.Send(rules.Tap(unitAt(at))); err != nil {
		v.play.Sound(idleSound)
		v.ripple(at, ui.Quiet)
	}
}

func (v *view) BeforeTick() { v.crosshair.tick() }

func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	place := placeIn(area)
	room := arena
	if !area.IsWide() {
		room = area.Shift(-place.Box.X, -place.Box.Y)
	}
	_, fraction := v.play.Ticks()
	c.InField(place, func() {
		c.Describe(ui.ImageRole, msg.Text("smash.kitchen", "Kitchen"), arena)
		drawKitchen(c, room)
		v.drawWave(c)
		v.splats.Draw(c)
		v.effects.Shaken(c, func() { v.drawFood(c, fraction) })
		c.Clip(arena, func() {
			for _, s := range v.state.Spiders {
				drawWalking(c, s, fraction)
			}
		})
		v.effects.Draw(c)
		v.crosshair.draw(c, fraction)
		v.drawPrompts(c, arena, fraction)
	})
}

// figureOf poses a walking spider, a fraction of a tick from now.
func figureOf(s rules.Spider, fraction float64) spider {
	heading := ui.Pt(float64(s.Lean)/100, 1)
	at := centerOf(s, fraction)
	return spider{
		at:     at,
		color:  colorOf(s.Haste),
		walked: at.Y + float64(7*s.ID), // The ID keeps spiders out of step with each other.
		lean:   0.55 * (heading.Angle() - math.Pi/2),
		gaze:   heading.Times(1 / heading.Length()),
		scale:  1,
	}
}

// drawWalking draws a spider. A new one is lowered into its box on a thread,
// so whatever can be seen of it is always inside that box, and can be hit.
func drawWalking(c *ui.Canvas, s rules.Spider, fraction float64) {
	const dropLength, threadLength = 22, 70
	figure := figureOf(s, fraction)
	top := figure.at.Y - rules.SpiderHeight/2
	figure.at.Y -= rules.SpiderHeight * (1 - ui.EaseOut(ui.Span(top, 0, dropLength)))
	thread := ui.Rect{X: figure.at.X - 0.5, W: 1, H: figure.at.Y}
	c.Box(thread, 0, ui.Light.Fade(0.5*(1-top/threadLength)))
	figure.draw(c)
}

// drawFood draws the dishes. One that is still whole trembles as a spider comes near.
func (v *view) drawFood(c *ui.Canvas, fraction float64) {
	const calmDistance, panicDistance = 170, 80
	for i, d := range dishes {
		at := plateAt(i)
		c.Sprite(plateSprite, ui.Pose{At: at})
		eater := v.state.Eaters[i]
		if eater.ID != 0 {
			d.drawMeal(c, at, figureOf(eater, 0), c.Progress(v.bittenAt[i], mealSeconds))
			continue
		}
		threat := v.nearestSpider(at, fraction)
		fear := ui.Span(threat.Sub(at).Length(), calmDistance, panicDistance)
		if !c.ReducedMotion() {
			at.X += 1.3 * fear * ui.Wave(game.Seconds(v.play), 11)
		}
		d.draw(c, at, threat, fear, 1)
	}
}

// nearestSpider returns the centre of the spider nearest to a point. If there is none, it returns a point far overhead.
func (v *view) nearestSpider(to ui.Point, fraction float64) ui.Point {
	nearest := arena.At(0.5, -1)
	for _, s := range v.state.Spiders {
		at := centerOf(s, fraction)
		if at.Sub(to).Length() < nearest.Sub(to).Length() {
			nearest = at
		}
	}
	return nearest
}
