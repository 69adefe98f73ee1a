package snaketest

import (
	_ "embed"
	"slices"
	"strings"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Taste is what a player of the Journey thinks each thing costs, when planning a route.
type Taste struct {
	Step, Turn int
	// Cramped is added to a turn that is made just before an obstacle, and NearBat to a step that only just misses one.
	Cramped, NearBat int
	AllGems          bool
}

// The novice wants room to spare, whether or not it goes for the gems. The expert wants a short route.
var (
	SafeWayOut = Taste{Step: 1, Turn: 4, Cramped: 6, NearBat: 3}
	SafeGems   = Taste{Step: 1, Turn: 4, Cramped: 6, NearBat: 3, AllGems: true}
	QuickGems  = Taste{Step: 4, Turn: 1, AllGems: true}

	Tastes = []Taste{SafeWayOut, SafeGems, QuickGems}
)

func (t Taste) cost(from *rules.Attempt, heading sim.Direction) int {
	cost := t.Step
	_, isCramped := from.Ahead(from.Heading)
	if heading != from.Heading {
		cost += t.Turn
	}
	if heading != from.Heading && isCramped {
		cost += t.Cramped
	}
	next, _ := from.Ahead(heading)
	if from.Level.HasBat(next, from.Steps()) || from.Level.HasBat(next, from.Steps()+2) {
		cost += t.NearBat
	}
	return cost
}

// Study returns the route that a player finds with time to think, or nil. It takes up to a second.
func (t Taste) Study(level *rules.Level) []sim.Point {
	solver := rules.Solver{Cost: t.cost, AllGems: t.AllGems, Effort: 1 << 30}
	return solver.WayAmong(level.Begin(), 7)
}

// Following returns a plan that starts with a studied route. After a slip it makes a hasty one, and
// gives up the gems if it must.
func (t Taste) Following(route []sim.Point) func(*rules.State) []sim.Point {
	return func(s *rules.State) []sim.Point {
		if s.Steps() == 0 {
			return route
		}
		for _, allGems := range []bool{t.AllGems, false} {
			solver := rules.Solver{Cost: t.cost, AllGems: allGems, Effort: 1_000_000}
			way := solver.Way(&s.Attempt)
			if way != nil || !allGems {
				return way
			}
		}
		return nil
	}
}

// routes has a line for each stage: its number, and then what Study gives for each of Tastes, as Spell writes it.
//
//go:embed routes.txt
var routes string

// Studied returns what Study gives for a stage of the Journey, without the wait.
func (t Taste) Studied(stage int) []sim.Point {
	line := strings.Split(routes, "\n")[stage-1]
	letters := strings.Fields(line)[1+slices.Index(Tastes, t)]
	return Route(rules.LoadStage(stage).Level, letters)
}

// Try plays a stage of the Journey until the exit or the first crash, and returns the stars that were earned.
func (p Person) Try(session *run.Session, seed uint64) int {
	d := p.newDriver(session, seed)
	for d.state.Previous.Level == nil && session.Tick() {
		d.act()
	}
	return sim.StarsOf(session.Status().Score)
}

// Follow steers along a route without a slip, until the level is cleared or the snake has crashed.
func Follow(session *run.Session, route []sim.Point) {
	s := rules.StateOf(session.State())
	for s.Countdown > 0 {
		session.Tick()
	}
	for s.Countdown == 0 && !session.Status().Over {
		next, _ := s.Ahead(s.Course())
		if next != route[s.Steps()+1] {
			heading := sim.Heading(s.Head(), route[s.Steps()+1])
			_ = session.Apply(rules.Steer(heading)) // A refusal ends in a crash, which the caller sees.
		}
		session.Tick()
	}
}

// HeadingAt returns the heading in which a route leaves one of its cells. A portal does not change it.
func HeadingAt(route []sim.Point, i int) sim.Direction {
	heading := sim.Heading(route[i], route[i+1])
	if route[i].Add(heading.Step()) != route[i+1] {
		return HeadingAt(route, i-1)
	}
	return heading
}

const headingLetters = "urdl"

// Spell writes a route as one letter for each step: u, r, d or l for its heading.
func Spell(route []sim.Point) string {
	letters := make([]byte, len(route)-1)
	for i := range letters {
		letters[i] = headingLetters[HeadingAt(route, i)]
	}
	return string(letters)
}

// Route is the reverse of Spell.
func Route(level *rules.Level, letters string) []sim.Point {
	route := []sim.Point{level.Entrance}
	for i, letter := range letters {
		next, isPortal := level.Twin(route[i])
		if !isPortal || route[i-1] == next {
			next = route[i].Add(sim.Direction(strings.IndexRune(headingLetters, letter)).Step())
		}
		route = append(route, next)
	}
	return route
}
