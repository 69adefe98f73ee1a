package snaketest

import (
	"slices"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
)

func straightToExit(s *rules.State) []sim.Point { return easyWay(s, s.Trail, s.Level.Exit) }

// withEasyGems goes from each gem to the nearest one that is safe to take, and then to the exit.
func withEasyGems(s *rules.State) []sim.Point {
	route := s.Trail
	for {
		longer := toNearestGem(s, route)
		if longer == nil {
			return easyWay(s, route, s.Level.Exit)
		}
		route = longer
	}
}

// toNearestGem extends a route to the nearest gem from which the exit can still be reached, or returns nil.
func toNearestGem(s *rules.State, route []sim.Point) []sim.Point {
	var nearest []sim.Point
	for _, gem := range s.Field.Find(rules.Gem) {
		if slices.Contains(route, gem) {
			continue
		}
		way := easyWay(s, route, gem)
		isNearer := way != nil && (nearest == nil || len(way) < len(nearest))
		if isNearer && search(s.Level, way, s.Level.Exit, sim.Up) != nil {
			nearest = way
		}
	}
	return nearest
}

// pose is where the snake's head is, and which way it points.
type pose struct {
	at      sim.Point
	heading sim.Direction
}

// move is one step of the snake.
type move struct{ from, to pose }

// easyWay extends a route to a goal by the cheapest way, or returns nil. A step costs 1 and a turn costs more,
// above all if it is made just before an obstacle. The search is Dijkstra's.
func easyWay(s *rules.State, route []sim.Point, goal sim.Point) []sim.Point {
	const turnCost, crampedCost = 4, 6
	taken := map[sim.Point]bool{}
	for _, p := range route {
		taken[p] = true
	}
	isBlocked := func(p sim.Point) bool {
		leavesTooSoon := p == s.Level.Exit && p != goal
		return taken[p] || s.Level.At(p) == rules.Wall || leavesTooSoon
	}
	start := pose{at: route[len(route)-1], heading: sim.Right}
	if len(route) > 1 {
		start.heading = sim.Heading(route[len(route)-2], start.at)
	}

	cameFrom := map[pose]pose{}
	movesByCost := map[int][]move{0: {{from: start, to: start}}}
	for cost := 0; len(movesByCost) > 0; cost++ {
		for _, m := range movesByCost[cost] {
			here := m.to
			if _, seen := cameFrom[here]; seen {
				continue
			}
			cameFrom[here] = m.from
			if here.at == goal {
				return slices.Concat(route, traceBack(cameFrom, start, here))
			}
			for _, quarters := range []int{0, 1, -1} {
				heading := here.heading.Turned(quarters)
				next := pose{at: here.at.Add(heading.Step()), heading: heading}
				if isBlocked(next.at) {
					continue
				}
				total := cost + 1
				if quarters != 0 {
					total += turnCost
				}
				if quarters != 0 && isBlocked(here.at.Add(here.heading.Step())) {
					total += crampedCost
				}
				movesByCost[total] = append(movesByCost[total], move{from: here, to: next})
			}
		}
		delete(movesByCost, cost)
	}
	return nil
}

// traceBack returns the cells that lead from start to end, leaving out that of start.
func traceBack(cameFrom map[pose]pose, start, end pose) []sim.Point {
	var cells []sim.Point
	for p := end; p != start; p = cameFrom[p] {
		cells = append(cells, p.at)
	}
	slices.Reverse(cells)
	return cells
}

// Hug plans a route that keeps a wall or the tail on the left. It ends at the exit or in a dead end.
func Hug(s *rules.State) []sim.Point {
	route := slices.Clone(s.Trail)
	heading := s.Heading
	for route[len(route)-1] != s.Level.Exit {
		next, found := leftmostOpening(s.Level, route, heading)
		if !found {
			break
		}
		heading = next
		route = append(route, route[len(route)-1].Add(heading.Step()))
	}
	return route
}

// leftmostOpening tries left, straight on and right from the end of a route, and returns the first that is free.
func leftmostOpening(level *rules.Level, route []sim.Point, heading sim.Direction) (sim.Direction, bool) {
	for _, quarters := range []int{-1, 0, 1} {
		direction := heading.Turned(quarters)
		next := route[len(route)-1].Add(direction.Step())
		if level.At(next) != rules.Wall && !slices.Contains(route, next) {
			return direction, true
		}
	}
	return heading, false
}
