package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// view draws a run of the main game.
type view struct {
	defenceView
	state *rules.State
}

func newView(play game.Play) game.View {
	state := play.State().(*rules.State)
	return &view{defenceView: newDefenceView(play, &state.Defence, state.TargetAt), state: state}
}

func (v *view) Cue(cue sim.Cue) {
	v.defenceView.Cue(cue)
	switch cue.Name {
	case rules.CueWave:
		v.play.Announce(msg.Text("smash.wave-news", "{wave}. Score {score}", caption(v.state), v.state.Kills))
	case rules.CueSquish:
		v.squish(game.PointOf(cue.At), colorOf(cue.N))
		v.floatText(game.PointOf(cue.At), "+1", ui.Yellow)
	}
}

func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	place := placeIn(area)
	_, fraction := v.play.Ticks()
	var threats []ui.Point
	for _, s := range v.state.Spiders {
		threats = append(threats, centerOf(s, fraction))
	}
	c.InField(place, func() {
		c.Describe(ui.ImageRole, kitchenName.String(), arena)
		drawKitchen(c, roomIn(area))
		v.drawWave(c, caption(v.state))
		v.splats.Draw(c)
		v.drawFood(c, threats, func(dish int) spider { return figureOf(v.state.Eaters[dish], 0) })
		c.Clip(arena, func() {
			for _, s := range v.state.Spiders {
				lower(c, figureOf(s, fraction), s).draw(c)
			}
		})
		v.drawOverlay(c, fraction)
		if v.isNewToIt() && len(v.state.Spiders) > 0 {
			drawHintOver(c, smashIt, v.state.Spiders[0], fraction)
		}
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
		scale:  1 + float64(s.Bulk)/100,
	}
}

// lower draws the thread that a new spider is lowered into its box on, and returns its figure on the
// end of that. So whatever can be seen of a spider is always inside its box, and can be hit.
func lower(c *ui.Canvas, figure spider, s rules.Spider) spider {
	const dropLength, threadLength = 22, 70
	height := float64(s.Box().H)
	top := figure.at.Y - height/2
	figure.at.Y -= height * (1 - ui.EaseOut(ui.Span(top, 0, dropLength)))
	drawThread(c, figure.at, 1, ui.Light.Fade(0.5*(1-top/threadLength)))
	return figure
}

// drawThread draws one from the top of the arena down to a point.
func drawThread(c *ui.Canvas, to ui.Point, width float64, color ui.Color) {
	c.Box(ui.Rect{X: to.X - width/2, W: width, H: max(to.Y, 0)}, 0, color)
}
