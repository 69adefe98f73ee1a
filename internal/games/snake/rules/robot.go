package rules

import (
	"slices"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// Skill is how well a robot plays a duel.
type Skill struct {
	// Reaction is the ticks that it takes to make a new plan, once the old one has gone wrong.
	Reaction int
	// Mistiming is about the standard deviation of the moment of each press, in ticks.
	Mistiming int
	// Caution is how many steps there must be left to take beyond a gem, for it to go there.
	Caution int
}

var skills = [...]Skill{
	sim.Easy:   {Reaction: 42, Mistiming: 7},
	sim.Medium: {Reaction: 24, Mistiming: 4, Caution: 6},
	sim.Hard:   {Reaction: 14, Mistiming: 2, Caution: 16},
}

// robot plans a route to a gem and on beyond it, and presses each turn a little early or late.
type robot struct {
	Skill
	seat   sim.Seat
	random *sim.Rand

	// route starts where the head was when the trail had planned cells behind it.
	route   []sim.Point
	planned int
	// goal is the place in route at which it plans again.
	goal int
	// turn is the place in route of the next turn. The press for it comes mistake ticks late.
	turn, mistake int
	// ticksLost counts those since the route went wrong.
	ticksLost int
}

func newRobot(seat sim.Seat, strength sim.Strength, random *sim.Rand) match.Robot {
	return skills[strength].Robot(seat, random)
}

// Robot returns one that plays a seat with this skill.
func (s Skill) Robot(seat sim.Seat, random *sim.Rand) match.Robot {
	return &robot{Skill: s, seat: seat, random: random}
}

// Play implements [match.Robot].
func (r *robot) Play(round match.Round) []sim.Input {
	d := round.(*Duel)
	me := &d.Rivals[r.seat]
	if d.Countdown > 0 || me.Waiting > 0 {
		r.route = nil
		r.ticksLost = r.Reaction // The wait is time to think.
		return nil
	}
	here := len(me.Trail) - 1 - r.planned
	isOnRoute := here >= 0 && here < len(r.route) && r.route[here] == me.Head()
	if !isOnRoute || r.isBlocked(d, here) {
		r.ticksLost++
	}
	hasArrived := isOnRoute && here >= r.goal && r.ticksLost == 0
	if (r.ticksLost > r.Reaction || hasArrived) && len(me.Turns) == 0 {
		r.plan(d, me)
		return nil
	}
	if r.turn >= len(r.route)-1 || !r.isTimeToPress(d, here) {
		return nil
	}
	heading := r.headingAt(r.turn)
	r.findTurn(r.turn+1, heading)
	if !isOnRoute { // That press came too late, and the rest of the route is of no use.
		r.turn = len(r.route)
	}
	return []sim.Input{Steer(heading)}
}

// isBlocked reports whether something lies across the next few cells of the route.
func (r *robot) isBlocked(d *Duel, here int) bool {
	const sight = 8
	ahead := r.route[here+1 : min(here+1+sight, len(r.route))]
	return slices.ContainsFunc(ahead, func(p sim.Point) bool { return !d.Field.At(p).isOpen() })
}

// plan makes for the nearest gem or, if that is too tight a spot, for open ground.
func (r *robot) plan(d *Duel, me *Rival) {
	const wanderSteps = 6
	nowhere := func(sim.Point) bool { return false }
	route, found := d.Field.search(me.Head(), me.Heading, func(p sim.Point) bool { return d.Field.At(p) == Gem })
	r.route = route
	r.goal = len(route) - 1
	if found {
		after := d.Field.clone()
		for _, p := range route {
			after.set(p, Tail)
		}
		onward, _ := after.search(route[r.goal], r.headingAt(r.goal-1), nowhere)
		r.route = append(r.route, onward[1:]...)
		found = len(onward) > r.Caution
	}
	if !found {
		r.route, _ = d.Field.search(me.Head(), me.Heading, nowhere)
		r.goal = wanderSteps
	}
	r.planned = len(me.Trail) - 1
	r.ticksLost = 0
	r.findTurn(0, me.Heading)
}

// headingAt returns the direction in which the route leaves one of its cells.
func (r *robot) headingAt(i int) sim.Direction {
	heading := sim.Up
	for r.route[i].Add(heading.Step()) != r.route[i+1] {
		heading++
	}
	return heading
}

// findTurn finds the first cell, from one onward, at which the route leaves a heading.
func (r *robot) findTurn(from int, heading sim.Direction) {
	r.turn = from
	for r.turn < len(r.route)-1 && r.headingAt(r.turn) == heading {
		r.turn++
	}
	// The sum of three even draws is near enough to a bell curve.
	r.mistake = 0
	for range 3 {
		r.mistake += r.random.Between(-r.Mistiming, r.Mistiming)
	}
}

// isTimeToPress aims for the middle of the step that ends in the turn. here is the head's place in the route.
func (r *robot) isTimeToPress(d *Duel, here int) bool {
	distance := (r.turn-here)*StepLength + StepLength/2 - d.Progress
	return distance+r.mistake*d.Pace <= 0
}
