package rules

import (
	"slices"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// DuelVersions lists every version of the rules of a round for several snakes, oldest first.
var DuelVersions = []*match.Game{
	{
		Rules: sim.Rules{
			Game:     "snake",
			Version:  1,
			Options:  []sim.Option{sim.Speed},
			Commands: commands(),
			New:      newDuel,
		},
		Rounds:   3,
		NewRobot: newRobot,
	},
}

const (
	// DuelTicks is how long a round lasts, after its countdown.
	DuelTicks = 40 * sim.TicksPerSecond
	// ComebackTicks is how long a snake that has crashed waits at its new start.
	ComebackTicks = 100
	// CrashPoints go to every snake that is still moving when another crashes.
	CrashPoints = 2

	// A round's pace rises from the first of these to the last, in hundredths of a cell a second.
	firstDuelPace = 400
	lastDuelPace  = 600
	// dodgeTicks is how often a snake with the lesser help turns away from a crash by itself.
	dodgeTicks = 2 * sim.TicksPerSecond
)

// Cues that only a duel emits.
const (
	CueDodge   = "dodge"   // the snake turned away from At by itself
	CueOutlast = "outlast" // N points were won for a rival's crash
	CueTimeUp  = "time-up"
)

// Rival is one of the snakes of a duel.
type Rival struct {
	Trail   []sim.Point // from its start to its head
	Heading sim.Direction
	Steering
	// Waiting is the ticks left before it moves again, after a crash.
	Waiting int
	// Wreck is the trail that it had when it last crashed.
	Wreck []sim.Point
	Score int

	help int
	// dodgeWait is the ticks left before it can dodge again.
	dodgeWait int
}

// Head returns the cell that the head is in.
func (r *Rival) Head() sim.Point { return r.Trail[len(r.Trail)-1] }

// Course returns the heading once every waiting turn has been taken.
func (r *Rival) Course() sim.Direction { return r.courseFrom(r.Heading) }

// Duel is a round in which several snakes share an arena, and every tail is a wall. A snake that
// crashes loses its tail and comes back elsewhere. Its exported fields are for views to read.
type Duel struct {
	Arena *Level
	// Number tells the arenas apart.
	Number int
	Field  Grid
	Rivals []Rival
	// Countdown is the ticks left before the snakes move, and TicksLeft those of play.
	Countdown, TicksLeft int
	// Progress grows by Pace each tick, up to StepLength. All the snakes step together.
	Progress, Pace int

	speed  int
	random sim.Rand
}

func newDuel(setup sim.Setup) (sim.State, error) {
	d := &Duel{
		Countdown: CountTicks + OutroTicks,
		TicksLeft: DuelTicks,
		speed:     setup.Options.Int(sim.Speed.Key),
		random:    sim.NewRand(setup.Seed),
	}
	d.Number = (int(setup.MatchSeed%uint64(len(arenasV1))) + setup.Round) % len(arenasV1)
	plan := arenasV1[d.Number]
	d.Arena = plan.build()
	d.Field = d.Arena.clone()
	// The first two starts are opposite each other. Three cannot all be alike, so they are dealt at random.
	starts := []int{3, 1, 2, 0}
	for seat, dealt := range match.Shuffled(len(setup.Players), &d.random) {
		d.Rivals = append(d.Rivals, Rival{help: setup.Players[seat].Help})
		d.place(&d.Rivals[seat], turnedInArena(plan.start, starts[dealt]), sim.Right.Turned(starts[dealt]))
	}
	d.scatterGems()
	return d, nil
}

func (d *Duel) place(r *Rival, at sim.Point, heading sim.Direction) {
	r.Trail = []sim.Point{at}
	r.Heading = heading
	r.Turns = nil
	d.Field.set(at, Head)
}

// scatterGems keeps one gem more on the field than there are snakes. None lies beside a wall, where
// taking it would mean a crash.
func (d *Duel) scatterGems() {
	missing := len(d.Rivals) + 1 - len(d.Field.Find(Gem))
	if missing == 0 {
		return
	}
	places := slices.DeleteFunc(d.Field.Find(Free), func(p sim.Point) bool { return d.roomAround(p) == 0 })
	for range min(missing, len(places)) {
		i := d.random.Below(len(places))
		d.Field.set(places[i], Gem)
		places = slices.Delete(places, i, i+1)
	}
}

// roomAround returns how far a snake could go from a cell in the direction that has least room.
func (d *Duel) roomAround(p sim.Point) int {
	room := ArenaSize
	for direction := range sim.Direction(4) {
		room = min(room, d.Field.openAhead(p, direction))
	}
	return room
}

// Apply queues a turn. A snake that is waiting to come back is aimed at once, but not in the first
// moments, when a press is still meant for the life before.
func (d *Duel) Apply(in sim.Input, _ *sim.Cues) error {
	const deafTicks = 30
	r := &d.Rivals[in.Seat]
	want, isTurn, err := turnOf(in, r.Course())
	switch {
	case !isTurn:
		return err
	case d.Countdown > 0 || r.Waiting > ComebackTicks-deafTicks:
		return errCountdown
	case r.Waiting > 0:
		r.Heading = want
		return nil
	default:
		return r.queue(want)
	}
}

// Tick counts down, or moves the snakes.
func (d *Duel) Tick(cues *sim.Cues) {
	if d.Countdown > 0 {
		countDown(&d.Countdown, cues)
		return
	}
	for i := range d.Rivals {
		r := &d.Rivals[i]
		r.Waiting = max(r.Waiting-1, 0)
		r.dodgeWait = max(r.dodgeWait-1, 0)
	}
	d.Pace = (lastDuelPace - (lastDuelPace-firstDuelPace)*d.TicksLeft/DuelTicks) * d.speed
	d.Progress += d.Pace
	if d.Progress >= StepLength {
		d.Progress -= StepLength
		d.step(cues)
	}
	d.TicksLeft--
	if d.TicksLeft == 0 {
		cues.Emit(sim.Cue{Name: CueTimeUp})
	}
}

// Status implements [sim.State].
func (d *Duel) Status() sim.Status {
	return sim.Status{Over: d.TicksLeft == 0, Countdown: d.Countdown > 0}
}

// Standings implements [match.Round].
func (d *Duel) Standings() []match.Standing {
	standings := make([]match.Standing, len(d.Rivals))
	for seat, r := range d.Rivals {
		standings[seat] = match.Standing{Score: r.Score, Out: r.Waiting > 0}
	}
	return standings
}
