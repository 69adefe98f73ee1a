package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// NightsVersions lists every version of the rules of Nights, oldest first.
var NightsVersions = []*sim.Rules{{
	Game:     "smash-nights",
	Version:  1,
	Options:  []sim.Option{sim.StageOption(len(Plans)), sim.Speed},
	Commands: []sim.Command{tapCommand(Width, Height)},
	New:      newNight,
}}

// Cues that only Nights emits. There the N of a CueSquish is the spider's Kind.
const (
	CuePoints   = "points"   // At is where they were won or lost, and N how many
	CueClang    = "clang"    // At is the centre of a spider that outlived a press, and N its Kind
	CueHatch    = "hatch"    // At is where hatchlings came from
	CueDrop     = "drop"     // a dropper began to fall
	CueLadybird = "ladybird" // At is the centre of one that was pressed
	CueRustle   = "rustle"   // At is a press that a leaf stopped. A miss follows
	CueChill    = "chill"    // At is the snowflake
	CuePepper   = "pepper"   // At is the pepper
	CueCleared  = "cleared"  // the last spider has gone. CueOver follows after a pause. Little emits it too
)

const (
	// ChillTicks is how long a snowflake halves the speed for.
	ChillTicks = 5 * sim.TicksPerSecond
	// LadybirdPenalty is the points that pressing a ladybird costs.
	LadybirdPenalty = 5
	// Bands is how many strips of equal height the wall has. A spider in the lowest is worth 1 point,
	// and each strip above adds 1.
	Bands = 3

	// cheerTicks is the pause between the last spider and the end of a run that is won.
	cheerTicks = 70
	// rowGap is the units between the rows of a wave, for creatures that go at the night's pace.
	rowGap = 54
)

// Night is a run of one stage of Nights. Its exported fields are for views to read.
type Night struct {
	Defence
	// Stage and Wave count from 1.
	Stage, Wave int
	Plan        *Plan
	// Creatures run from back to front, and Leaves lie over them all.
	Creatures []Creature
	Leaves    []Box
	Points    int
	// EatenBy is the kind of each of the Eaters.
	EatenBy [Lives]Kind
	// Chill is the ticks left of a snowflake's effect.
	Chill int

	random sim.Rand
	// rows are those of this wave that have yet to come.
	rows    []string
	arrived int
	// clock is the spiders' clock, and untilRow the time on it until the next row.
	clock, untilRow int
	// cheered is the ticks since the last spider went.
	cheered int
}

func newNight(setup sim.Setup) (sim.State, error) {
	if setup.Content != "" {
		return nil, errContent
	}
	stage := setup.Options.Int(sim.StageKey)
	plan := &Plans[stage-1]
	return &Night{
		Defence: newDefence(setup),
		Stage:   stage,
		Wave:    1,
		Plan:    plan,
		Leaves:  plan.LeavesAt(0),
		random:  sim.NewRand(setup.Seed),
		rows:    plan.rows(1),
	}, nil
}

// Tick counts down, or lets the waves come. A wave waits until the spiders of the last one have gone.
func (n *Night) Tick(cues *sim.Cues) {
	isPlaying := n.passTick(cues)
	if !isPlaying {
		return
	}
	elapsed := n.speed
	if n.Chill > 0 {
		n.Chill--
		elapsed /= 2
	}
	n.clock += elapsed
	n.Leaves = n.Plan.LeavesAt(n.clock)
	n.untilRow -= elapsed
	switch {
	case len(n.rows) > 0:
		n.sendRow()
	case n.hasSpiders():
	case n.Wave < len(n.Plan.Waves):
		n.nextWave(cues)
	default:
		n.cheered++
		callCheer(n.cheered, cues)
	}
	n.moveCreatures(elapsed, cues)
}

// callCheer emits the cue, if any, for the moment some ticks after the last spider went.
func callCheer(ticks int, cues *sim.Cues) {
	switch ticks {
	case 1:
		cues.Emit(sim.Cue{Name: CueCleared})
	case cheerTicks:
		cues.Emit(sim.Cue{Name: CueOver})
	}
}

func (n *Night) hasSpiders() bool {
	return slices.ContainsFunc(n.Creatures, func(c Creature) bool { return c.Kind.IsSpider() })
}

func (n *Night) nextWave(cues *sim.Cues) {
	n.Wave++
	n.rows = n.Plan.rows(n.Wave)
	n.untilRow = second
	cues.Emit(sim.Cue{Name: CueWave, N: n.Wave})
}

// sendRow adds the next row's creatures, if they are due.
func (n *Night) sendRow() {
	if n.untilRow > 0 {
		return
	}
	for _, creature := range creaturesOf(n.rows[0]) {
		n.add(creature)
	}
	n.rows = n.rows[1:]
	n.untilRow += second * rowGap / n.Plan.Pace
}

func (n *Night) add(creature Creature) {
	n.arrived++
	creature.ID = n.arrived
	creature.random = sim.NewRand(n.random.Uint64())
	n.Creatures = append(n.Creatures, creature)
	slices.SortStableFunc(n.Creatures, func(a, b Creature) int { return a.Kind.layer() - b.Kind.layer() })
}

func (n *Night) moveCreatures(elapsed int, cues *sim.Cues) {
	for i := range n.Creatures {
		creature := &n.Creatures[i]
		wasHanging := creature.IsHanging()
		creature.move(n.Plan.Pace, elapsed)
		if wasHanging && !creature.IsHanging() {
			cues.Emit(sim.Cue{Name: CueDrop, At: creature.Box().Center()})
		}
		if creature.reachedFood() && creature.Kind.IsSpider() {
			n.feed(*creature, cues)
		}
	}
	n.Creatures = slices.DeleteFunc(n.Creatures, func(creature Creature) bool { return creature.reachedFood() })
}

// feed gives a spider one dish, or the queen all that are left.
func (n *Night) feed(spider Creature, cues *sim.Cues) {
	dishes := min(1, n.lives)
	if spider.Kind == Queen {
		dishes = n.lives
	}
	for range dishes {
		dish := n.bite(spider.Spider, cues)
		n.EatenBy[dish] = spider.Kind
	}
	n.untilRow += respite
}

// Goals are to clear the night, to keep every dish, and to reach the par.
func (n *Night) Goals() sim.Goals {
	return sim.Goals{n.cheered >= cheerTicks, n.lives == Lives, n.Points >= n.Plan.Par}
}

// Status has a [sim.StageScore].
func (n *Night) Status() sim.Status {
	goals := n.Goals()
	return sim.Status{
		Score:     sim.StageScore(goals.Stars(), n.Points),
		Lives:     n.lives,
		Over:      goals[0] || n.lives == 0,
		Won:       goals[0],
		Countdown: n.Countdown > 0,
	}
}
