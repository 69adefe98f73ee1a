package smash

import (
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// nudge is how many units the crosshair moves for a press, however brief.
	nudge = 8
	// A held direction speeds it up from firstSpeed to topSpeed over rampTicks. Speeds are in units a tick.
	firstSpeed = 3.5
	topSpeed   = 9
	rampTicks  = 9
	// speedOverSpider is the share of its speed that it keeps over a spider, which leaves time to let go there.
	speedOverSpider = 0.5
	// centering is the share of the way to a spider's centre that it drifts each tick, while it rides along.
	centering = 0.15
)

var (
	crosshairLines = ui.Join(
		ui.Circle(0, 0, 14),
		ui.Polyline(9, 0, 20, 0).Mirrored(),
		ui.Polyline(0, 9, 0, 20),
		ui.Polyline(0, -9, 0, -20),
		ui.Circle(0, 0, 0.8),
	)
	crosshairSprite = ui.NewSprite(ui.Stroke(ui.Dark, 6, crosshairLines), ui.Stroke(ui.Tinted, 2.8, crosshairLines))
)

// targetFinder returns the spider that a press at a point would hit.
type targetFinder func(sim.Point) (target rules.Spider, found bool)

// crosshair is how a player aims with keys or a gamepad. The rules know nothing of it: they are sent only a tap.
type crosshair struct {
	targetAt   targetFinder
	directions ui.Directions
	shown      bool
	// at is where it is, and from is where it was before the last tick.
	at, from  ui.Point
	heldTicks int
}

func newCrosshair(targetAt targetFinder) crosshair {
	at := arena.At(0.5, 0.4)
	return crosshair{targetAt: targetAt, at: at, from: at}
}

// steer takes in a direction key. It reports whether an event was about a direction.
func (x *crosshair) steer(e ui.Event) bool {
	if e.Kind == ui.KeyDown && e.Action.IsDirection() {
		x.shown = true
		x.move(e.Action.Offset().Times(nudge))
	}
	return x.directions.Read(e)
}

// tick moves the crosshair while a direction is held.
func (x *crosshair) tick() {
	x.from = x.at
	dx, dy := x.directions.Held()
	if dx == 0 && dy == 0 {
		x.heldTicks = 0
		x.rideAlong()
		return
	}
	speed := ui.Lerp(firstSpeed, topSpeed, ui.Clamp(float64(x.heldTicks)/rampTicks))
	_, isOnTarget := x.target()
	if isOnTarget {
		speed *= speedOverSpider
	}
	x.heldTicks++
	x.move(ui.Polar(speed, math.Atan2(float64(dy), float64(dx))))
}

// rideAlong follows the spider that the crosshair was left on, so that the player's aim is not lost.
func (x *crosshair) rideAlong() {
	spider, found := x.target()
	if !found || !x.shown {
		return
	}
	drift := centerOf(spider, 0).Sub(x.at).Times(centering)
	x.move(inUnits(spider.Step).Add(drift))
}

func (x *crosshair) move(by ui.Point) {
	const margin = 10
	to := x.at.Add(by)
	x.at.X = min(max(to.X, margin), rules.Width-margin)
	x.at.Y = min(max(to.Y, margin), rules.FoodY-margin)
}

// target returns the spider under the crosshair.
func (x *crosshair) target() (rules.Spider, bool) { return x.targetAt(unitAt(x.at)) }

// draw shows the crosshair, and frames the spider that a smash would kill.
func (x *crosshair) draw(c *ui.Canvas, fraction float64) {
	if !x.shown {
		return
	}
	color := ui.Light
	target, found := x.target()
	if found {
		color = ui.Yellow
		box := target.Box()
		c.Outline(ui.Around(centerOf(target, fraction), float64(box.W+6), float64(box.H+6)), 10, 2, color)
	}
	c.Sprite(crosshairSprite, ui.Pose{At: x.from.Towards(x.at, fraction), Tint: color})
}
