package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// LittleVersions lists every version of the rules of the Little mode, oldest first.
var LittleVersions = []*sim.Rules{{
	Game:     "smash-little",
	Version:  1,
	Options:  []sim.Option{sim.Speed},
	Commands: []sim.Command{tapCommand(Width, Height)},
	New:      newLittle,
}}

// CueTickle is a press on a spider in the Little mode. At is the spider's centre and N its ID.
const CueTickle = "tickle"

const (
	// LittleGoal is how many spiders there are to tickle.
	LittleGoal = 12
	// LittleTicks is the longest that play lasts, however few have been tickled.
	LittleTicks = 90 * sim.TicksPerSecond
	// LittleBulk is the Bulk of every spider.
	LittleBulk = 60

	littlePace = 34
	// Each lane has one spider at most, so none hides another.
	littleLanes = 3
	littleGap   = 8 * second / 5
)

// Little is a run for a small child, which cannot be lost. Large, slow spiders come down on
// threads, and wait above the table until they are tickled. Kills counts those that have been.
type Little struct {
	Defence
	Spiders []Spider

	random sim.Rand
	// untilSpider is the time left on the spiders' clock.
	untilSpider int
	// cheered is the ticks since play stopped.
	cheered int
}

func newLittle(setup sim.Setup) (sim.State, error) {
	if setup.Content != "" {
		return nil, errContent
	}
	return &Little{Defence: newDefence(setup), random: sim.NewRand(setup.Seed)}, nil
}

// TargetAt returns the spider that a press at a point would tickle.
func (l *Little) TargetAt(p sim.Point) (target Spider, found bool) { return targetAt(l.Spiders, p) }

// Apply takes a press. Misses never stun.
func (l *Little) Apply(in sim.Input, cues *sim.Cues) error {
	at, err := l.readTap(in)
	if err != nil {
		return err
	}
	hit := frontSpiderAt(l.Spiders, at)
	if hit < 0 {
		cues.Emit(sim.Cue{Name: CueMiss, At: at, N: 1})
		return nil
	}
	cues.Emit(sim.Cue{Name: CueTickle, At: l.Spiders[hit].Box().Center(), N: l.Spiders[hit].ID})
	l.Spiders = slices.Delete(l.Spiders, hit, hit+1)
	l.Kills++
	return nil
}

// Tick counts down, or lowers the spiders.
func (l *Little) Tick(cues *sim.Cues) {
	isPlaying := l.passTick(cues)
	if !isPlaying {
		return
	}
	if l.Kills == LittleGoal || l.ticks > CountTicks+LittleTicks {
		l.cheered++
		callCheer(l.cheered, cues)
	}
	l.untilSpider -= l.speed
	if l.untilSpider <= 0 && l.cheered == 0 {
		l.sendSpider()
	}
	for i := range l.Spiders {
		spider := &l.Spiders[i]
		roomLeft := (FoodY-spider.Box().H)*Fine - spider.At.Y
		spider.Step.Y = min(littlePace*l.speed, roomLeft)
		spider.At.Y += spider.Step.Y
	}
}

// sendSpider adds one in a free lane, if there is such a lane and the goal needs another.
func (l *Little) sendSpider() {
	var free []int
	for lane := range littleLanes {
		x := Width * (2*lane + 1) / (2 * littleLanes)
		isInLane := func(s Spider) bool { return s.Box().Center().X == x }
		if !slices.ContainsFunc(l.Spiders, isInLane) {
			free = append(free, x)
		}
	}
	arrived := l.Kills + len(l.Spiders)
	if len(free) == 0 || arrived == LittleGoal {
		return
	}
	spider := Spider{ID: arrived + 1, Bulk: LittleBulk}
	spider.At.X = (free[l.random.Below(len(free))] - spider.Box().W/2) * Fine
	l.Spiders = append(l.Spiders, spider)
	l.untilSpider = littleGap
}

// Status scores a point for each spider tickled. Every run that ends is won.
func (l *Little) Status() sim.Status {
	isOver := l.cheered >= cheerTicks
	return sim.Status{Score: l.Kills, Over: isOver, Won: isOver, Countdown: l.Countdown > 0}
}

// Visible returns a [Sight].
func (l *Little) Visible() any { return l.sight(1, l.Spiders) }
