package rules

import "pocketarcade/internal/sim"

// MomentTicks is a twentieth of a second. A Dodger thinks in such moments.
const MomentTicks = 3

// Skill is how well a Dodger plays.
type Skill struct {
	// These four are in moments. With no second leg, a course is one straight line.
	Reaction, DecidesEvery, FirstLeg, SecondLeg int
	// Sight is the units within which enemies are noticed.
	Sight int
	// Misjudges is the most units by which an enemy's place is mistaken.
	Misjudges int
	// Slips is the percentage of decisions that come out an eighth of a turn off.
	Slips int
	// Greed is how much being near a gem counts, against danger.
	Greed int
}

// Dodger plays as a person might. It imagines where each course would lead, and takes the best one a reaction time
// later. A course has two legs, each in one of eight directions. Robots and simulated players are both Dodgers.
type Dodger struct {
	skill  Skill
	random sim.Rand
	ticks  int
	held   sim.Point
	// decided holds the directions that have been chosen but not yet taken, one for each moment.
	decided []sim.Point
}

// Compass holds the eight directions, clockwise from up.
var Compass = [...]sim.Point{
	{X: 0, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 0}, {X: 1, Y: 1},
	{X: 0, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: 0}, {X: -1, Y: -1},
}

// NewDodger returns a Dodger for one run, or for one round.
func NewDodger(skill Skill, seed uint64) *Dodger {
	return &Dodger{skill: skill, random: sim.NewRand(seed), decided: make([]sim.Point, skill.Reaction)}
}

// Solo returns the direction to hold in a solo run. Call it before each tick.
func (d *Dodger) Solo(s *State) sim.Point {
	if s.Countdown > 0 {
		return d.held
	}
	return d.steer(func() future { return d.look(&s.World, &s.Player) })
}

// steer returns the direction to hold for one tick. It calls look if it is time for a decision.
func (d *Dodger) steer(look func() future) sim.Point {
	return d.Hold(func([]sim.Point) sim.Point { return d.decide(look()) })
}

// Hold is steer for a player that has its own way to decide. decide is given the directions that have been chosen
// but not yet taken, one for each moment.
func (d *Dodger) Hold(decide func(decided []sim.Point) sim.Point) sim.Point {
	if d.ticks%(MomentTicks*d.skill.DecidesEvery) == 0 {
		direction := decide(d.decided)
		for range d.skill.DecidesEvery {
			d.decided = append(d.decided, direction)
		}
	}
	if d.ticks%MomentTicks == 0 {
		d.held = d.decided[0]
		d.decided = d.decided[1:]
	}
	d.ticks++
	return d.held
}

// decide returns the first leg of the best course. Courses start where the moves already decided will lead.
func (d *Dodger) decide(now future) sim.Point {
	for _, direction := range d.decided {
		now = now.after(direction, 1)
	}
	best := 0
	bestWorth := 0
	for i, first := range Compass {
		worth := d.bestWorthFrom(now.after(first, d.skill.FirstLeg))
		if i == 0 || worth > bestWorth {
			best = i
			bestWorth = worth
		}
	}
	return d.Fumble(best)
}

// Fumble returns one of the Compass's directions, or now and then its neighbour.
func (d *Dodger) Fumble(direction int) sim.Point {
	if d.random.Below(100) < d.skill.Slips {
		slip := 2*d.random.Below(2) - 1 // It is either -1 or 1.
		direction = (direction + slip + len(Compass)) % len(Compass)
	}
	return Compass[direction]
}

// Misjudge returns where the Dodger takes a place to be, in fine parts.
func (d *Dodger) Misjudge(at sim.Point) sim.Point {
	mistake := func() int { return d.random.Between(-d.skill.Misjudges, d.skill.Misjudges) * Fine }
	return at.Add(sim.Point{X: mistake(), Y: mistake()})
}

// bestWorthFrom returns the worth of a course after its best second leg.
func (d *Dodger) bestWorthFrom(halfway future) int {
	if d.skill.SecondLeg == 0 {
		return halfway.worth
	}
	best := halfway.after(Compass[0], d.skill.SecondLeg).worth
	for _, second := range Compass[1:] {
		best = max(best, halfway.after(second, d.skill.SecondLeg).worth)
	}
	return best
}

// look returns the present as the Dodger sees it: only the nearer enemies, and each a little out of place.
func (d *Dodger) look(w *World, player *Player) future {
	f := future{
		arena:  w.Arena,
		gems:   w.Gems,
		stride: w.playerStride() * MomentTicks,
		greed:  d.skill.Greed,
		player: player.At,
	}
	for _, e := range w.Enemies {
		if e.Within(d.skill.Sight, player.Sprite) {
			seenAt := d.Misjudge(e.At)
			f.enemies = append(f.enemies, pursuer{at: seenAt, stride: w.EnemyStride(e.Kind) * MomentTicks})
		}
	}
	return f
}
