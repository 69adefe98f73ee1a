package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// These times are on the Clock.
const (
	// SafeTime is how long enemies leave a player alone after touching them.
	SafeTime = 2 * Second
	// SpookTime is how long a ghost's touch slows a player.
	SpookTime = Second
	// RestTime is how long a ghost is harmless, both at first and after each boo.
	RestTime = 3 * Second
)

const (
	// GemsPerBubble is how many gems earn a bubble.
	GemsPerBubble  = 5
	bubblesPerHelp = 2
	// These paces are percentages of a free player's speed.
	ghostPace   = 60
	spookedPace = 55
	// booGap is the units within which a ghost spooks a player.
	booGap = 3
)

// Runner is one player of a round. Once caught, it plays on as a ghost.
type Runner struct {
	Player
	Points int
	// Bubbles is how many more touches it can take.
	Bubbles int
	// Pouch counts its gems towards the next bubble.
	Pouch int
	// These are what is left of SafeTime, SpookTime and RestTime.
	Safe, Spooked, Resting int

	caught bool
}

// IsGhost reports whether the player has been caught.
func (p *Runner) IsGhost() bool { return p.caught }

// isExposed reports whether enemies and ghosts can touch the player.
func (p *Runner) isExposed() bool { return !p.caught && p.Safe == 0 }

func (r *Round) strideOf(runner *Runner) int {
	switch {
	case runner.caught:
		return r.playerStride() * ghostPace / 100
	case runner.Spooked > 0:
		return r.playerStride() * spookedPace / 100
	default:
		return r.playerStride()
	}
}

func (r *Round) moveRunners() {
	for i := range r.Runners {
		runner := &r.Runners[i]
		runner.advance(r.strideOf(runner), r.Arena)
		r.runDown(&runner.Safe)
		r.runDown(&runner.Spooked)
		r.runDown(&runner.Resting)
	}
}

// jostle pushes free players who overlap a unit apart. So nobody is hidden under a rival, and one can shove another.
func (r *Round) jostle() {
	var pushes [sim.MaxSeats]sim.Point
	for i := range r.Runners {
		runner := &r.Runners[i]
		for j := range r.Runners {
			rival := &r.Runners[j]
			if !runner.caught && !rival.caught && runner.Overlaps(rival.Sprite) {
				pushes[i] = pushes[i].Add(mainWay(runner.At.Sub(rival.At)))
			}
		}
	}
	for i := range r.Runners {
		runner := &r.Runners[i]
		push := r.Arena.Confine(runner.Corner().Add(pushes[i])).Sub(runner.Corner())
		if push == (sim.Point{}) {
			continue
		}
		was := runner.Was
		runner.moveTo(toFine(runner.Corner().Add(push)))
		runner.Was = was
		if !runner.dragged {
			runner.Goal = runner.Corner()
		}
	}
}

// mainWay returns one unit along the longer axis of an offset, or along both if they are equal.
func mainWay(offset sim.Point) sim.Point {
	longer := max(abs(offset.X), abs(offset.Y), 1)
	return sim.Point{X: offset.X / longer, Y: offset.Y / longer}
}

// takeGems gives a gem to every free player who reaches it on this tick.
func (r *Round) takeGems(cues *sim.Cues) {
	left := r.Gems[:0]
	for _, gem := range r.Gems {
		isTaken := false
		for seat := range sim.Seat(len(r.Runners)) {
			runner := &r.Runners[seat]
			if !runner.caught && runner.Overlaps(gem) {
				isTaken = true
				runner.takeGem(seat, cues)
			}
		}
		if !isTaken {
			left = append(left, gem)
		}
	}
	r.Gems = left
}

func (p *Runner) takeGem(seat sim.Seat, cues *sim.Cues) {
	p.Points++
	p.Pouch++
	cues.Emit(sim.Cue{Seat: seat, Name: CueGem, At: p.Corner(), N: 1})
	if p.Pouch == GemsPerBubble {
		p.Pouch = 0
		p.Bubbles++
		cues.Emit(sim.Cue{Seat: seat, Name: CueBubble, At: p.Corner()})
	}
}

// haunt lets each ghost that has rested spook all the players that it touches, for one point.
func (r *Round) haunt(cues *sim.Cues) {
	for seat := range sim.Seat(len(r.Runners)) {
		ghost := &r.Runners[seat]
		if !ghost.caught || ghost.Resting > 0 {
			continue
		}
		for i := range r.Runners {
			victim := &r.Runners[i]
			if victim.isExposed() && ghost.Within(booGap, victim.Sprite) {
				victim.Spooked = SpookTime
				ghost.Resting = RestTime
				cues.Emit(sim.Cue{Seat: seat, Name: CueBoo, At: ghost.Corner(), N: i})
			}
		}
		if ghost.Resting > 0 {
			ghost.Points++
		}
	}
}

// catchRunners deals with every player whom an enemy touches, and then rewards those who are still free.
func (r *Round) catchRunners(cues *sim.Cues) {
	freeBefore := r.FreeCount()
	for seat := range sim.Seat(len(r.Runners)) {
		runner := &r.Runners[seat]
		touches := func(e Enemy) bool { return e.Overlaps(runner.Sprite) }
		if runner.isExposed() && slices.ContainsFunc(r.Enemies, touches) {
			cues.Emit(sim.Cue{Seat: seat, Name: r.hit(runner), At: runner.Corner()})
		}
	}
	outlasted := freeBefore - r.FreeCount()
	for i := range r.Runners {
		if !r.Runners[i].caught {
			r.Runners[i].Points += outlasted * RivalPoints
		}
	}
}

// hit returns the cue for what an enemy's touch did. Nobody is caught in the first wave,
// so that one early slip cannot end a round.
func (r *Round) hit(runner *Runner) (cue string) {
	runner.Spooked = 0
	switch {
	case runner.Bubbles > 0:
		runner.Bubbles--
		runner.Safe = SafeTime
		return CuePop
	case r.Wave == 0:
		runner.Pouch = 0
		runner.Safe = SafeTime
		return CueStumble
	default:
		runner.caught = true
		runner.Resting = RestTime
		return CueCaught
	}
}
