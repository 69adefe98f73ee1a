package rules

import (
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

const (
	// RoundSide is the side of a round's square arena.
	RoundSide = 153
	// RoundBeatTicks is the length of each number of a round's countdown. It leaves time to find oneself.
	RoundBeatTicks = sim.TicksPerSecond
	// RoundTime is when a round stops, on the Clock. Those who are still free then tie.
	RoundTime = 80 * Second
	// EndingTicks is how long a round stands still once it is decided, so that everybody sees how it ended.
	EndingTicks = 100

	// RivalPoints are won for outlasting a rival. A gem or a boo is one point, and neither comes
	// often enough to add up to this. So the last one free always wins the round.
	RivalPoints = 50
	gemEvery    = 2 * Second
	mostGems    = 3
)

// Round is a round of a match. Its exported fields are for views to read.
type Round struct {
	World
	// Runners has one for each seat.
	Runners []Runner
	// Ending counts the ticks since the round was decided, from 1. It is 0 until then.
	Ending int

	nextGemAt int // a time on the Clock
}

// startOffsets has, for each number of players, their starting places as offsets from the middle.
var startOffsets = [sim.MaxSeats + 1][]sim.Point{
	2: {{X: -26}, {X: 26}},
	3: {{Y: -26}, {X: 23, Y: 13}, {X: -23, Y: 13}},
	4: {{X: -26}, {Y: -26}, {X: 26}, {Y: 26}},
}

func newRound(t tuning, setup sim.Setup) *Round {
	const far = RoundSide - Size
	r := &Round{World: newWorld(t, setup, Sprite{W: RoundSide, H: RoundSide}, RoundBeatTicks)}
	offsets := startOffsets[len(setup.Players)]
	for seat, place := range match.Shuffled(len(offsets), &r.random) {
		start := offsets[place].Add(sim.Point{X: far / 2, Y: far / 2})
		r.Runners = append(r.Runners, Runner{
			Player:  Player{Body: bodyAt(start), Goal: start},
			Bubbles: 1 + bubblesPerHelp*setup.Players[seat].Help,
		})
	}
	// The first enemies are all of one kind, so that no corner is worse than another.
	for i, corner := range []sim.Point{{}, {X: far}, {X: far, Y: far}, {Y: far}} {
		r.addEnemy(corner)
		r.Enemies[i].Kind = Stalker
	}
	return r
}

// Apply steers a seat's player, free or not. What is asked during the countdown waits for its end.
func (r *Round) Apply(in sim.Input, _ *sim.Cues) error {
	return r.Runners[in.Seat].steer(in, r.Arena)
}

// IsDecided reports whether play has stopped.
func (r *Round) IsDecided() bool { return r.Ending > 0 }

// Tick does each step for all the players before the next step, so that the order of the seats decides nothing.
func (r *Round) Tick(cues *sim.Cues) {
	switch {
	case r.Countdown > 0:
		r.countDown(cues)
	case r.IsDecided():
		r.Ending++
		if r.Status().Over {
			cues.Emit(sim.Cue{Name: CueOver})
		}
	default:
		r.play(cues)
	}
}

func (r *Round) play(cues *sim.Cues) {
	r.passTime(cues)
	r.moveRunners()
	r.jostle()
	r.takeGems(cues)
	r.haunt(cues)
	r.moveEnemies(r.PreyOf)
	r.catchRunners(cues)
	if r.FreeCount() <= 1 || r.Clock >= RoundTime {
		r.Ending = 1
		cues.Emit(sim.Cue{Name: CueDecided})
		return
	}
	r.admitNewcomer(cues, func(place Sprite) bool { return r.roomAround(place) >= Reach/2 })
	if r.isNewcomerDue() {
		r.markNewcomer(r.roomiest(r.placeByAWall), cues)
	}
	if r.Clock >= r.nextGemAt && len(r.Gems) < mostGems {
		r.nextGemAt = r.Clock + gemEvery
		r.Gems = append(r.Gems, r.roomiest(func() Sprite { return r.anywhere(2 * Size) }))
	}
}

// PreyOf returns the place, in fine parts, of the nearest player whom an enemy could touch. With nobody to hunt, that
// is its own place. Between two that are equally near it chooses by where they stand, and never by their seats.
func (r *Round) PreyOf(e *Enemy) sim.Point {
	prey := e.At
	nearest := -1
	for i := range r.Runners {
		runner := &r.Runners[i]
		if !runner.isExposed() {
			continue
		}
		distance := Length(runner.At.Sub(e.At))
		winsTie := distance == nearest && isClockwise(prey.Sub(e.At), runner.At.Sub(e.At))
		if nearest < 0 || distance < nearest || winsTie {
			prey = runner.At
			nearest = distance
		}
	}
	return prey
}

// isClockwise reports whether the short way round from one offset to another is clockwise.
func isClockwise(from, to sim.Point) bool {
	return int64(from.X)*int64(to.Y) > int64(from.Y)*int64(to.X)
}

// roomAround returns the units between a place and the nearest free player.
func (r *Round) roomAround(place Sprite) int {
	room := RoundSide
	for i := range r.Runners {
		if !r.Runners[i].IsGhost() {
			room = min(room, gap(r.Runners[i].At, toFine(place.Corner())))
		}
	}
	return room
}

// roomiest draws a few places, and returns the one that is furthest from the free players.
func (r *Round) roomiest(draw func() Sprite) Sprite {
	const draws = 4
	best := draw()
	for range draws - 1 {
		place := draw()
		if r.roomAround(place) > r.roomAround(best) {
			best = place
		}
	}
	return best
}

func (r *Round) placeByAWall() Sprite {
	for {
		place := r.anywhere(1)
		if r.byAWall(place) {
			return place
		}
	}
}

// FreeCount returns how many players have not been caught.
func (r *Round) FreeCount() int {
	count := 0
	for i := range r.Runners {
		if !r.Runners[i].IsGhost() {
			count++
		}
	}
	return count
}

// Standings gives nothing for a rival who was caught on the same tick.
func (r *Round) Standings() []match.Standing {
	standings := make([]match.Standing, len(r.Runners))
	for seat, runner := range r.Runners {
		standings[seat] = match.Standing{Score: runner.Points, Out: runner.IsGhost()}
	}
	return standings
}

// Status says whether the round is counting down, or over.
func (r *Round) Status() sim.Status {
	return sim.Status{Over: r.Ending > EndingTicks, Countdown: r.Countdown > 0}
}
