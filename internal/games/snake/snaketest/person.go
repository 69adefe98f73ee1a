package snaketest

import (
	"math/rand/v2"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Person plans a route, and presses each turn a little early or late. Once that has
// taken the snake off the route, they need their reaction time to make a new plan.
type Person struct {
	// Reaction and Mistiming are in ticks. Mistiming is a standard deviation.
	Reaction  int
	Mistiming float64
	// Plan returns a route that starts with the snake's trail, or nil if it finds none.
	Plan func(*rules.State) []sim.Point
}

// Novice reacts in 450 ms, and Expert in 200 ms. Only the expert goes for gems.
var (
	Novice = Person{Reaction: 27, Mistiming: 5, Plan: straightToExit}
	Expert = Person{Reaction: 12, Mistiming: 1.5, Plan: withEasyGems}
)

// Play takes a run to its end.
func (p Person) Play(session *run.Session, seed uint64) {
	d := p.newDriver(session, seed)
	for session.Tick() {
		d.act()
	}
}

func (p Person) newDriver(session *run.Session, seed uint64) *driver {
	return &driver{
		Person:  p,
		session: session,
		state:   rules.StateOf(session.State()),
		random:  rand.New(rand.NewPCG(seed, 1)),
	}
}

// driver is a Person in the middle of a run.
type driver struct {
	Person
	session *run.Session
	state   *rules.State
	random  *rand.Rand

	route []sim.Point
	// turn is the index in route of the next turn. The press for it comes mistake ticks late.
	turn          int
	mistake       float64
	ticksOffRoute int
}

// act does what the person does after one tick.
func (d *driver) act() {
	here := len(d.state.Trail) - 1
	onRoute := here < len(d.route) && d.route[here] == d.state.Head()
	switch {
	case d.state.Countdown > 0:
		d.route = nil
		d.ticksOffRoute = d.Reaction // The countdown is time to think, so a plan is made as soon as it ends.
	case !onRoute && d.ticksOffRoute < d.Reaction:
		d.ticksOffRoute++
	case !onRoute:
		d.route = d.Plan(d.state)
		d.turn = max(here-1, 0)
		d.ticksOffRoute = 0
		d.findNextTurn()
	case d.turn < len(d.route)-1 && d.isTimeToPress(here):
		heading := HeadingAt(d.route, d.turn)
		_ = d.session.Apply(rules.Steer(heading)) // A refusal is only one more slip.
		d.findNextTurn()
	}
}

func (d *driver) findNextTurn() {
	d.turn++
	for d.turn < len(d.route)-1 && goesStraightAt(d.route, d.turn) {
		d.turn++
	}
	d.mistake = d.random.NormFloat64() * d.Mistiming
}

func goesStraightAt(route []sim.Point, i int) bool {
	return HeadingAt(route, i) == HeadingAt(route, i-1)
}

// isTimeToPress aims for the middle of the step that ends in the turn. here is the head's index in the route.
func (d *driver) isTimeToPress(here int) bool {
	pace := float64(d.state.Pace)
	stepsLeft := float64(d.turn-here) + 0.5
	ticksLeft := stepsLeft*rules.StepLength/pace - float64(d.state.Progress)/pace
	return ticksLeft+d.mistake <= 0
}
