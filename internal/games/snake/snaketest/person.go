package snaketest

import (
	"math/rand/v2"
	"slices"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Person plans a route, and presses each turn a little early or late. Once that has
// taken the snake off the route, they need their reaction time to make a new plan.
type Person struct {
	// These are in ticks. Mistiming is a standard deviation.
	Reaction  int
	Mistiming float64
	// Plan continues the snake's trail, or returns nil.
	Plan func(*rules.State) []sim.Point
}

// Novice reacts in 450 ms, and Expert in 200 ms. Only the expert goes for gems.
var (
	Novice = Person{27, 5, func(s *rules.State) []sim.Point { return easyWay(s, s.Trail, s.Level.Exit) }}
	Expert = Person{12, 1.5, withEasyGems}
)

// Play takes a run to its end.
func (p Person) Play(session *run.Session, seed uint64) {
	s, random := session.State().(*rules.State), rand.New(rand.NewPCG(seed, 1))
	var route []sim.Point
	var turn, startled int // the place on the route of the next turn; ticks spent off the route
	var mistake float64
	nextTurn := func() {
		turn++
		for turn < len(route)-1 && route[turn+1].Sub(route[turn]) == route[turn].Sub(route[turn-1]) {
			turn++
		}
		mistake = random.NormFloat64() * p.Mistiming
	}
	for session.Tick() {
		here := len(s.Trail) - 1
		switch onRoute := here < len(route) && route[here] == s.Head(); {
		case s.Countdown > 0:
			route, startled = nil, p.Reaction // the countdown is time to think
		case !onRoute && startled < p.Reaction:
			startled++
		case !onRoute:
			route, turn, startled = p.Plan(s), max(here-1, 0), 0
			nextTurn()
		case turn < len(route)-1:
			// The aim is the middle of the step that ends in the turn.
			if ticksLeft := (float64(turn-here)+0.5)*rules.StepLength/float64(s.Pace) - float64(s.Progress)/float64(s.Pace); ticksLeft+mistake <= 0 {
				_ = session.Apply(rules.Steer(Heading(route[turn], route[turn+1])))
				nextTurn()
			}
		}
	}
}

func withEasyGems(s *rules.State) []sim.Point {
	route := s.Trail
	for {
		var nearest []sim.Point
		for _, gem := range s.Field.Find(rules.Gem) {
			way := easyWay(s, route, gem)
			if !slices.Contains(route, gem) && way != nil && (nearest == nil || len(way) < len(nearest)) && search(s.Level, way, s.Level.Exit, sim.Up) != nil {
				nearest = way
			}
		}
		if nearest == nil {
			return easyWay(s, route, s.Level.Exit)
		}
		route = nearest
	}
}

// easyWay extends a route to a cell with few turns, and with room to spare at each.
func easyWay(s *rules.State, route []sim.Point, to sim.Point) []sim.Point {
	const turnCost, crampedCost = 4, 6
	type pose struct {
		at      sim.Point
		heading sim.Direction
	}
	taken := map[sim.Point]bool{}
	for _, p := range route {
		taken[p] = true
	}
	blocked := func(p sim.Point) bool { return taken[p] || s.Level.At(p) == rules.Wall || p == s.Level.Exit && p != to }
	start := pose{route[len(route)-1], sim.Right}
	if len(route) > 1 {
		start.heading = Heading(route[len(route)-2], start.at)
	}
	cameFrom, byCost := map[pose]pose{}, map[int][][2]pose{0: {{start, start}}}
	for cost := 0; len(byCost) > 0; cost++ {
		for _, step := range byCost[cost] {
			at := step[1]
			if _, seen := cameFrom[at]; seen {
				continue
			}
			if cameFrom[at] = step[0]; at.at == to {
				var leg []sim.Point
				for ; at != start; at = cameFrom[at] {
					leg = append(leg, at.at)
				}
				slices.Reverse(leg)
				return slices.Concat(route, leg)
			}
			for _, quarters := range []int{0, 1, -1} {
				next, total := pose{heading: at.heading.Turned(quarters)}, cost+1+turnCost*quarters*quarters
				if quarters != 0 && blocked(at.at.Add(at.heading.Step())) {
					total += crampedCost
				}
				if next.at = at.at.Add(next.heading.Step()); !blocked(next.at) {
					byCost[total] = append(byCost[total], [2]pose{at, next})
				}
			}
		}
		delete(byCost, cost)
	}
	return nil
}

// Hug keeps a wall or the tail on the left.
func Hug(s *rules.State) []sim.Point {
	route, heading := slices.Clone(s.Trail), s.Heading
	for route[len(route)-1] != s.Level.Exit {
		quarter := slices.IndexFunc([]int{-1, 0, 1}, func(quarters int) bool {
			next := route[len(route)-1].Add(heading.Turned(quarters).Step())
			return s.Level.At(next) != rules.Wall && !slices.Contains(route, next)
		})
		if quarter < 0 {
			break
		}
		heading = heading.Turned(quarter - 1)
		route = append(route, route[len(route)-1].Add(heading.Step()))
	}
	return route
}
