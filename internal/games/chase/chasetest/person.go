package chasetest

import (
	"math"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
)

// A person thinks in moments of a twentieth of a second.
const momentTicks = 3

// person imagines where each course would lead, and takes the best one a reaction time later.
// A course has two legs, each in one of eight directions.
type person struct {
	// These four are in moments.
	reaction, decidesEvery, firstLeg, secondLeg int
	// misjudges is the most units by which an enemy's place is mistaken.
	misjudges int
	// slips is the percentage of decisions that come out an eighth of a turn off.
	slips int
	// greed is how much being near a gem counts, against danger.
	greed int

	random sim.Rand
	// decided holds the directions that have been chosen but not yet taken, one for each moment.
	decided []sim.Point
}

// Novice reacts in 450 ms, and is sloppy.
func Novice(seed uint64) Player {
	p := person{
		reaction:     9,
		decidesEvery: 5,
		firstLeg:     6,
		secondLeg:    8,
		misjudges:    4,
		slips:        15,
		greed:        1,
	}
	return p.play(seed)
}

// Expert reacts in 200 ms, and is precise.
func Expert(seed uint64) Player {
	p := person{
		reaction:     4,
		decidesEvery: 2,
		firstLeg:     8,
		secondLeg:    22,
		greed:        3,
	}
	return p.play(seed)
}

// compass holds the eight directions, clockwise from up.
var compass = [...]sim.Point{
	{X: 0, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 0}, {X: 1, Y: 1},
	{X: 0, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: 0}, {X: -1, Y: -1},
}

func (p person) play(seed uint64) Player {
	p.random = sim.NewRand(seed)
	p.decided = make([]sim.Point, p.reaction)
	var held sim.Point
	ticks := 0
	return func(s *rules.State) sim.Point {
		if s.Countdown > 0 {
			return held
		}
		if ticks%(momentTicks*p.decidesEvery) == 0 {
			direction := p.decide(s)
			for range p.decidesEvery {
				p.decided = append(p.decided, direction)
			}
		}
		if ticks%momentTicks == 0 {
			held = p.decided[0]
			p.decided = p.decided[1:]
		}
		ticks++
		return held
	}
}

// decide returns the first leg of the best course. Courses start where the moves already decided will lead.
func (p *person) decide(s *rules.State) sim.Point {
	now := p.look(s)
	for _, direction := range p.decided {
		now = now.after(direction, 1)
	}
	best := 0
	bestWorth := math.MinInt
	for i, first := range compass {
		halfway := now.after(first, p.firstLeg)
		for _, second := range compass {
			worth := halfway.after(second, p.secondLeg).worth
			if worth > bestWorth {
				best = i
				bestWorth = worth
			}
		}
	}
	if p.random.Below(100) < p.slips {
		slip := 2*p.random.Below(2) - 1 // It is either -1 or 1.
		best = (best + slip + len(compass)) % len(compass)
	}
	return compass[best]
}

// look returns the present as the person sees it: only the nearer enemies, and each a little out of place.
func (p *person) look(s *rules.State) future {
	f := future{state: s, greed: p.greed, player: s.Player.At}
	mistake := func() int { return p.random.Between(-p.misjudges, p.misjudges) * rules.Fine }
	for _, e := range s.Enemies {
		if e.Within(2*rules.Reach, s.Player.Sprite) {
			seenAt := e.At.Add(sim.Point{X: mistake(), Y: mistake()})
			f.enemies = append(f.enemies, pursuer{at: seenAt, stride: s.EnemyStride(e.Kind) * momentTicks})
		}
	}
	return f
}
