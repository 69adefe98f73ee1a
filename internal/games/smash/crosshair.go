package smash

import (
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
)

// Speeds are in units a tick.
const (
	// nudge is the move of a press, however brief.
	nudge                = 8
	firstSpeed, topSpeed = 3.5, 9
	rampTicks            = 9
	// drag slows it over a spider, which leaves time to let go there.
	drag = 0.5
)

var crosshairSprite = func() *ui.Sprite {
	marks := ui.Join(ui.Circle(0, 0, 14), ui.Polyline(9, 0, 20, 0).Mirrored(), ui.Polyline(0, 9, 0, 20), ui.Polyline(0, -9, 0, -20), ui.Circle(0, 0, 0.8))
	return ui.NewSprite(ui.Stroke(ui.Dark, 6, marks), ui.Stroke(ui.Tinted, 2.8, marks))
}()

// crosshair is the finger of a player with keys or a gamepad. The rules hear of
// it only when it smashes.
type crosshair struct {
	state      *rules.State
	directions ui.Directions
	shown      bool
	// from is where it was before the last tick.
	at, from  ui.Point
	heldTicks int
}

func newCrosshair(state *rules.State) crosshair {
	at := arena.At(0.5, 0.4)
	return crosshair{state: state, at: at, from: at}
}

// steer reports whether an event was about a direction.
func (x *crosshair) steer(e ui.Event) bool {
	if e.Kind == ui.KeyDown && e.Action.IsDirection() {
		x.shown = true
		x.move(e.Action.Offset().Times(nudge))
	}
	return x.directions.Read(e)
}

// tick moves it while a direction is held. Left alone on a spider it rides
// along, so that a shot lined up is not lost.
func (x *crosshair) tick() {
	x.from = x.at
	dx, dy := x.directions.Held()
	target := x.target()
	if dx == 0 && dy == 0 {
		if x.heldTicks = 0; target >= 0 && x.shown {
			spider := x.state.Spiders[target]
			x.move(fine(spider.Step).Add(centerOf(spider, 0).Sub(x.at).Times(0.15)))
		}
		return
	}
	speed := ui.Lerp(firstSpeed, topSpeed, ui.Clamp(float64(x.heldTicks)/rampTicks))
	if x.heldTicks++; target >= 0 {
		speed *= drag
	}
	x.move(ui.Polar(speed, math.Atan2(float64(dy), float64(dx))))
}

func (x *crosshair) move(by ui.Point) {
	const margin = 10
	to := x.at.Add(by)
	x.at = ui.Pt(min(max(to.X, margin), rules.Width-margin), min(max(to.Y, margin), rules.FoodY-margin))
}

func (x *crosshair) target() int { return x.state.SpiderAt(unitAt(x.at)) }

// draw also frames the spider that a smash would kill.
func (x *crosshair) draw(c *ui.Canvas, fraction float64) {
	if !x.shown {
		return
	}
	color := ui.Light
	if target := x.target(); target >= 0 {
		color = ui.Yellow
		c.Outline(ui.Around(centerOf(x.state.Spiders[target], fraction), rules.SpiderWidth+6, rules.SpiderHeight+6), 10, 2, color)
	}
	c.Sprite(crosshairSprite, ui.Pose{At: x.from.Towards(x.at, fraction), Tint: color})
}
