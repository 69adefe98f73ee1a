package rules

import (
	"errors"

	"pocketarcade/internal/sim"
)

var errOutside = errors.New("the player would be outside the arena")

// Player is always either at its goal or on the way there. A press of a key moves the goal by one unit.
// So even the briefest press counts, and pressing again and again is no faster than holding.
type Player struct {
	Body
	// Goal is where the corner will come to rest, in units.
	Goal sim.Point
	// Held is the direction of the last Move.
	Held sim.Point

	// dragged is true if the goal was set by HeadFor.
	dragged bool
}

// steer takes an untrusted input.
func (p *Player) steer(in sim.Input, arena Sprite) error {
	to := sim.Point{X: int(in.A), Y: int(in.B)}
	isDirection := to.X == limit(to.X, 1) && to.Y == limit(to.Y, 1)
	switch {
	case in.Op == opMove && isDirection:
		p.hold(to, arena)
	case in.Op != opHeadFor:
		return sim.ErrUnknownInput
	case to != arena.Confine(to):
		return errOutside
	default:
		p.headFor(to)
	}
	return nil
}

// hold changes the held direction. Each axis that has been newly pressed moves the goal by a unit.
func (p *Player) hold(direction sim.Point, arena Sprite) {
	if p.dragged {
		p.Goal = p.Corner()
		p.dragged = false
	}
	if direction.X != p.Held.X {
		p.Goal.X += direction.X
	}
	if direction.Y != p.Held.Y {
		p.Goal.Y += direction.Y
	}
	p.Goal = arena.Confine(p.Goal)
	p.Held = direction
}

func (p *Player) headFor(goal sim.Point) {
	p.Goal = goal
	p.Held = sim.Point{}
	p.dragged = true
}

// advance moves the player for one tick, by a stride at most.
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
	if !p.dragged { // Keys have only eight directions.
		ahead = sim.Point{X: limit(ahead.X, stride), Y: limit(ahead.Y, stride)}
	}
	p.moveTo(p.At.Add(Stride(ahead, stride)))
}
