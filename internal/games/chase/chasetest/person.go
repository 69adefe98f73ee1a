package chasetest

import (
	"math"
	"slices"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
)

// A person thinks in moments of a twentieth of a second.
const momentTicks = 3

// person imagines where each course would lead, and takes the best one a
// reaction time later.
type person struct {
	// These are in moments. A course has two legs.
	reaction, decidesEvery, firstLeg, secondLeg int
	// misjudges is the most units by which an enemy's place is mistaken.
	misjudges int
	// slips is the percentage of decisions that come out an eighth of a turn off.
	slips int
	// greed weighs the way to a gem against danger.
	greed int

	random sim.Rand
	// decided holds a direction for each moment of the reaction time.
	decided []sim.Point
}

// Novice reacts in 450 ms, and is sloppy.
func Novice(seed uint64) Player {
	return person{reaction: 9, decidesEvery: 5, firstLeg: 6, secondLeg: 8, misjudges: 4, slips: 15, greed: 1}.play(seed)
}

// Expert reacts in 200 ms, and is precise.
func Expert(seed uint64) Player {
	return person{reaction: 4, decidesEvery: 2, firstLeg: 8, secondLeg: 22, greed: 3}.play(seed)
}

var compass = [...]sim.Point{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}}

func (p person) play(seed uint64) Player {
	p.random, p.decided = sim.NewRand(seed), make([]sim.Point, p.reaction)
	var held sim.Point
	ticks := 0
	return func(s *rules.State) sim.Point {
		if s.Countdown > 0 {
			return held
		}
		if ticks%(momentTicks*p.decidesEvery) == 0 {
			p.decided = append(p.decided, slices.Repeat([]sim.Point{p.decide(s)}, p.decidesEvery)...)
		}
		if ticks%momentTicks == 0 {
			held, p.decided = p.decided[0], p.decided[1:]
		}
		ticks++
		return held
	}
}

func (p *person) decide(s *rules.State) sim.Point {
	now := p.look(s)
	for _, direction := range p.decided {
		now = now.after(direction, 1)
	}
	best, bestWorth := 0, math.MinInt
	for i, first := range compass {
		halfway := now.after(first, p.firstLeg)
		for _, second := range compass {
			if worth := halfway.after(second, p.secondLeg).worth; worth > bestWorth {
				best, bestWorth = i, worth
			}
		}
	}
	if p.random.Below(100) < p.slips {
		best += len(compass) + 2*p.random.Below(2) - 1
	}
	return compass[best%len(compass)]
}

func (p *person) look(s *rules.State) future {
	f := future{state: s, greed: p.greed, player: s.Player.At}
	mistake := func() int { return p.random.Between(-p.misjudges, p.misjudges) * rules.Fine }
	for _, e := range s.Enemies {
		if e.Within(2*rules.Reach, s.Player.Sprite) {
			f.enemies = append(f.enemies, pursuer{e.At.Add(sim.Point{X: mistake(), Y: mistake()}), s.EnemyStride(e.Kind) * momentTicks})
		}
	}
	return f
}

// future is an imagined state, in fine parts, and how good the way to it was.
type future struct {
	state          *rules.State
	player         sim.Point
	enemies        []pursuer
	greed, worth   int
	hasGem, caught bool
}

type pursuer struct {
	at     sim.Point
	stride int
}

func (f future) after(direction sim.Point, moments int) future {
	const stride, comfort = momentTicks * rules.Fine, 12
	step := rules.Stride(sim.Point{X: direction.X * stride, Y: direction.Y * stride}, stride)
	right, bottom := (f.state.Arena.W-rules.Size)*rules.Fine, (f.state.Arena.H-rules.Size)*rules.Fine
	f.enemies = slices.Clone(f.enemies)
	for range moments {
		f.player = sim.Point{X: min(max(f.player.X+step.X, 0), right), Y: min(max(f.player.Y+step.Y, 0), bottom)}
		for i := range f.enemies {
			e := &f.enemies[i]
			e.at = e.at.Add(rules.Stride(f.player.Sub(e.at), e.stride))
			room := gap(e.at, f.player)
			unease := max(comfort-room, 0)
			f.worth -= 3 * unease * unease
			f.caught = f.caught || room < 1
		}
		if f.caught {
			f.worth -= 10000
		}
		cornered := max(comfort-min(f.player.X, right-f.player.X)/rules.Fine, 0) + max(comfort-min(f.player.Y, bottom-f.player.Y)/rules.Fine, 0)
		f.worth -= cornered*cornered + f.greed*f.gemDistance()
	}
	return f
}

// gemDistance is 0 from the moment that a gem is reached.
func (f *future) gemDistance() int {
	nearest := math.MaxInt
	for _, gem := range f.state.Gems {
		nearest = min(nearest, gap(sim.Point{X: gem.X * rules.Fine, Y: gem.Y * rules.Fine}, f.player))
	}
	if f.hasGem = f.hasGem || nearest < 0; f.hasGem {
		return 0
	}
	return nearest + rules.Size
}

// gap returns the units between two sprites, below 0 if they overlap.
func gap(a, b sim.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y)/rules.Fine - rules.Size }
