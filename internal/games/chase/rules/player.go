package rules

import "pocketarcade/internal/sim"

// Player is always on its way to a goal, or there. A press moves the goal by a
// unit, so none is lost and mashing is no faster than holding.
type Player struct {
	Body
	// Goal is where the corner will come to rest, in units.
	Goal sim.Point
	// Held is the direction of the last Move.
	Held sim.Point

	dragged bool
}

func (p *Player) hold(direction sim.Point, arena Sprite) {
	if p.dragged {
		p.Goal, p.dragged = p.Corner(), false
	}
	if direction.X != p.Held.X {
		p.Goal.X += direction.X
	}
	if direction.Y != p.Held.Y {
		p.Goal.Y += direction.Y
	}
	p.Goal, p.Held = arena.Confine(p.Goal), direction
}

func (p *Player) headFor(goal sim.Point) { p.Goal, p.Held, p.dragged = goal, sim.Point{}, true }

func (p *Player) advance(stride int, arena Sprite) {
	// A held direction keeps the goal at least a stride ahead.
	ahead := toFine(p.Goal).Sub(p.At)
	if ahead.X*p.Held.X < stride {
		p.Goal.X += p.Held.X
	}
	if ahead.Y*p.Held.Y < stride {
		p.Goal.Y += p.Held.Y
	}
	p.Goal = arena.Confine(p.Goal)

	ahead = toFine(p.Goal).Sub(p.At)
	if !p.dragged { // keys have only eight directions
		ahead = sim.Point{X: limit(ahead.X, stride), Y: limit(ahead.Y, stride)}
	}
	p.moveTo(p.At.Add(Stride(ahead, stride)))
}
