package chase

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// turnBack is how far a finger must go back on itself to count as a change of mind.
	turnBack = 5
	// A drag sends a new goal once its direction has changed by newBearing radians,
	// or the player has come within nearlyThere units of the last goal.
	newBearing  = 0.1
	nearlyThere = 3
	// dragTicks is the least time between two inputs of a drag.
	dragTicks = 2
)

// drag moves the player as far as the finger moves, wherever the finger went down.
type drag struct {
	pointer int
	finger  ui.Point
	// aim is where the player's corner should get to, in the rules' units.
	aim ui.Point
	// backtracked is how far the finger has just moved against the way from the player to aim.
	backtracked float64
	// ticksToWait is the time left before another input may be sent.
	ticksToWait int
}

// follow moves the aim with the finger. The aim can get ahead of the player, and that distance is its lead.
// The lead is dropped when the finger turns back, so that a dodge is never late.
func (d *drag) follow(finger ui.Point, body *rules.Player, f field) {
	player := game.PointOf(body.Corner())
	stroke := finger.Sub(d.finger)
	d.finger = finger

	lead := d.aim.Sub(player)
	alongLead := (stroke.X*lead.X + stroke.Y*lead.Y) / max(lead.Length(), 1)
	d.backtracked = max(0, d.backtracked-alongLead)
	if d.backtracked > turnBack {
		d.aim = player
		d.backtracked = 0
	}

	aim := d.aim.Add(stroke.Times(1 / f.unit))
	d.aim.X = min(max(aim.X, 0), float64(f.arena.W-rules.Size))
	d.aim.Y = min(max(aim.Y, 0), float64(f.arena.H-rules.Size))
}

// goal returns the aim in whole units.
func (d *drag) goal() sim.Point {
	return sim.Point{X: int(math.Round(d.aim.X)), Y: int(math.Round(d.aim.Y))}
}

// needsNewGoal reports whether the goal that the rules have would lead the player astray.
// Sending a goal only then keeps the recording of a run short.
func (d *drag) needsNewGoal(player *rules.Player) bool {
	if d.goal() == player.Goal {
		return false
	}
	sent := game.PointOf(player.Goal.Sub(player.Corner()))
	wanted := game.PointOf(d.goal().Sub(player.Corner()))
	isNearlyThere := sent.Length() <= nearlyThere
	wouldOvershoot := wanted.Length() < sent.Length()
	hasTurned := math.Cos(sent.Angle()-wanted.Angle()) <= math.Cos(newBearing)
	return isNearlyThere || wouldOvershoot || hasTurned
}

// draw rings the finger, and shows the way that the player has still to go as a dotted line.
func (d *drag) draw(c *ui.Canvas, f field, player ui.Point) {
	const dotGap = 9
	c.Ring(d.finger, 26, 2, ui.Blue.Fade(0.4))
	aim := f.middleOf(d.aim)
	distance := player.Sub(aim).Length()
	if distance <= f.side() {
		return
	}
	c.Ring(aim, 5, 1.5, ui.Blue.Fade(0.8))
	for along := float64(dotGap); along < distance-f.side()/2; along += dotGap {
		c.Disc(aim.Towards(player, along/distance), 1.2, ui.Blue.Fade(0.55))
	}
}
