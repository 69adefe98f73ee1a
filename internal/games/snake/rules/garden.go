package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// ClassicVersions lists every version of Classic, in which the snake eats, grows, and has its tail follow it.
var ClassicVersions = []*sim.Rules{
	gardenVersion("snake-classic", 1, gardenTuning{
		width:       17,
		height:      19,
		firstPace:   550,
		paceGain:    7,
		topPace:     1100,
		applePoints: 10,
	}),
}

// LittleVersions lists every version of the small child's Snake, which is a slow Classic that cannot be lost.
var LittleVersions = []*sim.Rules{
	gardenVersion("snake-little", 1, gardenTuning{
		width:       9,
		height:      10,
		firstPace:   170,
		topPace:     170,
		applePoints: 1,
		goal:        LittleGoal,
		isGentle:    true,
	}),
}

// LittleGoal is how many apples a small child has to eat.
const LittleGoal = 10

// Cues that only a garden emits.
const (
	CueApple = "apple" // N is how many have been eaten
	CueBump  = "bump"  // a gentle snake has stopped at the wall at At
)

const firstLength = 3

// gardenTuning is what sets one kind of garden apart from another.
type gardenTuning struct {
	// The size is in cells, with the wall.
	width, height int
	// Pace is in hundredths of a cell a second. Each apple adds paceGain to it.
	firstPace, paceGain, topPace int
	applePoints                  int
	// goal is how many apples win. With none, the snake wins by filling the garden.
	goal int
	// isGentle has the snake wait at a wall and slide over itself, so that it never crashes.
	isGentle bool
}

func gardenVersion(id string, number int, t gardenTuning) *sim.Rules {
	return &sim.Rules{
		Game:     id,
		Version:  number,
		Options:  []sim.Option{sim.Speed},
		Commands: commands(),
		New:      func(setup sim.Setup) (sim.State, error) { return newGarden(t, setup), nil },
	}
}

// Garden is a run of Classic or of Little. Its exported fields are for views to read.
type Garden struct {
	// Level is the wall. It has no entrance or exit.
	Level *Level
	// Body runs from the tip of the tail to the head.
	Body []sim.Point
	// Behind is where the tip was before the last step.
	Behind  sim.Point
	Heading sim.Direction
	Apple   sim.Point
	Eaten   int
	// Countdown is the ticks left before the snake moves.
	Countdown int
	// Progress grows by Pace each tick, up to StepLength.
	Progress, Pace int
	Steering
	// IsMoving is true if the last step took the snake into a cell.
	IsMoving     bool
	Crashed, Won bool

	tuning gardenTuning
	speed  int
	rand   sim.Rand
}

func newGarden(t gardenTuning, setup sim.Setup) *Garden {
	g := &Garden{
		Level:     walledLevel(t.width, t.height),
		Heading:   sim.Right,
		Countdown: CountTicks,
		tuning:    t,
		speed:     setup.Options.Int(sim.Speed.Key),
		rand:      sim.NewRand(setup.Seed),
	}
	middle := t.height / 2
	for x := 1; x <= firstLength; x++ {
		g.Body = append(g.Body, sim.Point{X: x, Y: middle})
	}
	g.Behind = g.Body[0]
	// The first apple lies straight ahead, so that a new player sees what apples are for.
	g.Apple = sim.Point{X: t.width * 2 / 3, Y: middle}
	g.setPace()
	return g
}

func walledLevel(width, height int) *Level {
	grid := filledGrid(width, height, Wall)
	for y := 1; y < height-1; y++ {
		for x := 1; x < width-1; x++ {
			grid.set(sim.Point{X: x, Y: y}, Free)
		}
	}
	return &Level{Grid: grid}
}

func (g *Garden) setPace() {
	g.Pace = min(g.tuning.firstPace+g.tuning.paceGain*g.Eaten, g.tuning.topPace) * g.speed
}

// Head returns the cell that the head is in.
func (g *Garden) Head() sim.Point { return g.Body[len(g.Body)-1] }

// Course returns the heading once every waiting turn has been taken.
func (g *Garden) Course() sim.Direction { return g.courseFrom(g.Heading) }

// Apply queues a turn. Steering along the course or against it is ignored.
func (g *Garden) Apply(in sim.Input, _ *sim.Cues) error {
	want, isTurn, err := turnOf(in, g.Course())
	if !isTurn {
		return err
	}
	if g.Countdown > 0 {
		return errCountdown
	}
	return g.queue(want)
}

// Tick counts down, or moves the snake.
func (g *Garden) Tick(cues *sim.Cues) {
	if g.Countdown > 0 {
		countDown(&g.Countdown, cues)
		return
	}
	g.Progress += g.Pace
	// A snake that is waiting at a wall sets off as soon as it is turned.
	isSettingOff := !g.IsMoving && len(g.Turns) > 0
	if isSettingOff {
		g.Progress = StepLength
	}
	if g.Progress >= StepLength {
		g.Progress -= StepLength
		g.step(cues)
	}
}

// step takes the first waiting turn, if there is one, and moves the snake by one cell.
func (g *Garden) step(cues *sim.Cues) {
	if len(g.Turns) > 0 {
		g.Heading = g.Turns[0]
		g.Turns = g.Turns[1:]
		cues.Emit(sim.Cue{Name: CueTurn, At: g.Head()})
	}
	next := g.Head().Add(g.Heading.Step())
	if g.IsBlocked(next) {
		g.hit(next, cues)
		return
	}
	g.IsMoving = true
	g.Behind = g.Body[0]
	g.Body = append(g.Body, next)
	if next == g.Apple {
		g.eat(cues)
	} else {
		g.Body = g.Body[1:]
	}
}

// IsBlocked reports whether the next step cannot be into a cell. The tip of the tail moves out of the way in time.
func (g *Garden) IsBlocked(cell sim.Point) bool {
	if g.Level.At(cell) == Wall {
		return true
	}
	return !g.tuning.isGentle && slices.Contains(g.Body[1:], cell)
}

func (g *Garden) hit(cell sim.Point, cues *sim.Cues) {
	if !g.tuning.isGentle {
		g.Crashed = true
		cues.Emit(sim.Cue{Name: CueCrash, At: cell})
		cues.Emit(sim.Cue{Name: CueOver})
	} else if g.IsMoving {
		cues.Emit(sim.Cue{Name: CueBump, At: cell})
	}
	g.IsMoving = false
}

func (g *Garden) eat(cues *sim.Cues) {
	g.Eaten++
	g.setPace()
	cues.Emit(sim.Cue{Name: CueApple, At: g.Apple, N: g.Eaten})
	free := g.withSnake().Find(Free)
	if g.Eaten == g.tuning.goal || len(free) == 0 {
		g.Won = true
		cues.Emit(sim.Cue{Name: CueClear, At: g.Head()})
		return
	}
	g.Apple = free[g.rand.Below(len(free))]
}

func (g *Garden) withSnake() Grid {
	grid := g.Level.clone()
	for _, cell := range g.Body {
		grid.set(cell, Tail)
	}
	grid.set(g.Head(), Head)
	return grid
}

// Status implements [sim.State].
func (g *Garden) Status() sim.Status {
	lives := 1
	if g.Crashed {
		lives = 0
	}
	return sim.Status{
		Score:     g.Eaten * g.tuning.applePoints,
		Lives:     lives,
		Over:      g.Crashed || g.Won,
		Won:       g.Won,
		Countdown: g.Countdown > 0,
	}
}

// gardenSight is the state that a script sees. The board has the apple as a gem.
type gardenSight struct {
	sight
	Body [][2]int `json:"body"`
}

// Visible returns the state for the script protocol.
func (g *Garden) Visible() any {
	board := g.withSnake()
	if !g.Won {
		board.set(g.Apple, Gem)
	}
	seen := gardenSight{sight: sight{
		Phase:   sim.Phase(g.Countdown),
		Level:   1,
		Head:    [2]int{g.Head().X, g.Head().Y},
		Heading: g.Heading.String(),
		Board:   board.Rows(),
	}}
	for _, cell := range g.Body {
		seen.Body = append(seen.Body, [2]int{cell.X, cell.Y})
	}
	return seen
}
