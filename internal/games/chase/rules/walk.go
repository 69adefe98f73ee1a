package rules

import "pocketarcade/internal/sim"

const (
	// mudPace is the percentage of its speed that anything keeps in mud.
	mudPace = 50
	// iceTicks is about how long the player takes to change course on ice, at full speed.
	iceTicks = 16
	// cornerHelp is the most units by which the player is led around the corner of a wall.
	cornerHelp = 6
)

// strideOn returns the fine parts that a sprite travels in a tick, at a pace, on the ground where it is.
func (h *Hunt) strideOn(s Sprite, pace int) int {
	if h.Ground.under(s) == Mud {
		pace = pace * mudPace / 100
	}
	return h.strideAt(pace)
}

// movePlayer moves the player for one tick, as far as the ground allows.
func (h *Hunt) movePlayer() {
	p := &h.Player
	stride := h.strideOn(p.Sprite, 100)
	way := p.way()
	isSliding := h.skid > 0 || h.Ground.under(p.Sprite) == Ice
	if isSliding {
		change := Stride(way, stride).Sub(h.velocity)
		way = h.velocity.Add(sim.Point{X: h.grip(change.X), Y: h.grip(change.Y)})
		stride = Length(way)
	}
	h.velocity = h.Ground.stepAlong(p.At, way, stride)
	p.moveTo(p.At.Add(h.velocity))

	// Only a drag keeps a goal that the ground has taken the player away from.
	isStopped := h.velocity == sim.Point{}
	isHeld := p.Held != sim.Point{}
	if !p.dragged && (isSliding || isStopped || isHeld) {
		p.Goal = p.Corner()
	}
}

// way returns the offset that the player wants to go along, in fine parts.
func (p *Player) way() sim.Point {
	if p.Held != (sim.Point{}) {
		return toFine(p.Held)
	}
	if p.Goal == p.Corner() {
		return sim.Point{}
	}
	return toFine(p.Goal).Sub(p.At)
}

// grip returns the part of a change of speed that ice allows in a tick. It rounds up, so that a slide ends.
func (h *Hunt) grip(change int) int { return change*h.speed/(100*iceTicks) + limit(change, 1) }

// stepAlong returns the best step along a way that no wall stops. It slides along a wall, and around a corner that is
// only just in the way, so that a gap is easy to enter.
func (g *Ground) stepAlong(from, way sim.Point, stride int) sim.Point {
	if way == (sim.Point{}) {
		return way
	}
	for _, step := range stepsAlong(way, stride) {
		if step != (sim.Point{}) && g.IsOpen(from.Add(step)) {
			return step
		}
	}
	ahead := from.Add(Stride(way, stride))
	side := sim.Point{X: 1}
	if abs(way.X) > abs(way.Y) {
		side = sim.Point{Y: 1}
	}
	for units := 1; units <= cornerHelp; units++ {
		for _, sign := range [...]int{-1, 1} {
			aside := toFine(sim.Point{X: side.X * sign * units, Y: side.Y * sign * units})
			step := Stride(aside, stride)
			if g.IsOpen(ahead.Add(aside)) && g.IsOpen(from.Add(step)) {
				return step
			}
		}
	}
	return sim.Point{}
}
