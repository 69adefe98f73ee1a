package rules

import "pocketarcade/internal/sim"

const (
	// RoundStunTicks is the length of a stun in a round, where a crowded table would otherwise reward mashing.
	RoundStunTicks = 3 * StunTicks
	// GoldenPoints is what a golden spider is worth. Any other is worth 1.
	GoldenPoints = 3

	// A press hits a spider whose centre is within its reach, in units. A crosshair takes time to
	// get there, which a finger does not, so it reaches further and hits all that it covers.
	tapReach     = 34
	swatReach    = 54
	reachPerHelp = 10

	// nudge is how far a crosshair moves for a press, however brief.
	nudge = 6 * Fine
	// A held direction speeds it up from firstStride, by strideGain a tick, to topStride.
	firstStride = 4 * Fine
	strideGain  = Fine / 2
	topStride   = 9 * Fine
)

// Smasher is one player of a round.
type Smasher struct {
	Points int
	// Stun is the ticks left of it.
	Stun int
	// At is the middle of the crosshair, in Fine parts, and Was is where that was a tick ago.
	At, Was sim.Point
	// Held is the direction of the last Move.
	Held sim.Point

	help         int
	kills        int
	heldTicks    int
	recentMisses missLog
}

// Crosshair returns the unit that the middle of the crosshair is in.
func (s *Smasher) Crosshair() sim.Point { return toUnits(s.At) }

// SwatReach returns how near to the crosshair a spider's centre must be.
func (s *Smasher) SwatReach() int { return swatReach + reachPerHelp*s.help }

// Apply takes a move or a press. A press while stunned, or once the round is decided, is recorded and kills nothing.
func (r *Round) Apply(in sim.Input, cues *sim.Cues) error {
	s := &r.Smashers[in.Seat]
	at := sim.Point{X: int(in.A), Y: int(in.B)}
	if in.Op == opSwat {
		at = s.Crosshair()
	}
	isDirection := at.X == clamp(at.X, -1, 1) && at.Y == clamp(at.Y, -1, 1)
	switch {
	case in.Op == opMove && isDirection:
		s.hold(at)
	case in.Op != opTap && in != (sim.Input{Seat: in.Seat, Op: opSwat}):
		return sim.ErrUnknownInput
	case !(Box{W: RoundSide, H: RoundSide}).Contains(at):
		return errOutside
	case r.Countdown > 0:
		return errCountdown
	case s.Stun > 0 || r.IsDecided():
		cues.Emit(sim.Cue{Seat: in.Seat, Name: CueBlocked, At: at})
	case in.Op == opSwat:
		r.swat(in.Seat, cues)
	default:
		r.tap(in.Seat, at, cues)
	}
	return nil
}

func (r *Round) tap(seat sim.Seat, at sim.Point, cues *sim.Cues) {
	raider := r.nearest(at, tapReach+reachPerHelp*r.Smashers[seat].help, 1<<seat)
	if raider == nil {
		r.miss(seat, at, cues)
		return
	}
	r.kill(seat, raider, cues)
}

func (r *Round) swat(seat sim.Seat, cues *sim.Cues) {
	s := &r.Smashers[seat]
	cues.Emit(sim.Cue{Seat: seat, Name: CueSwat, At: s.Crosshair()})
	raider := r.nearest(s.Crosshair(), s.SwatReach(), 1<<seat)
	if raider == nil {
		r.miss(seat, s.Crosshair(), cues)
	}
	for raider != nil {
		r.kill(seat, raider, cues)
		raider = r.nearest(s.Crosshair(), s.SwatReach(), 1<<seat)
	}
}

// nearest returns the spider nearest to a point and within a reach of it, or nil.
// It passes over any that one of some seats, given as bits, has smashed.
func (r *Round) nearest(at sim.Point, reach int, seats uint8) *Raider {
	var found *Raider
	least := reach * reach
	for i := range r.Raiders {
		raider := &r.Raiders[i]
		distance := squaredDistance(at, raider.Center())
		if raider.smashedBy&seats == 0 && distance <= least {
			found = raider
			least = distance
		}
	}
	return found
}

// Target returns the nearest living spider under a crosshair, or nil.
func (r *Round) Target(s *Smasher) *Raider {
	const anySeat = 1<<sim.MaxSeats - 1
	return r.nearest(s.Crosshair(), s.SwatReach(), anySeat)
}

// kill scores a spider. Help 1 adds a point to every second kill, and help 2 to every kill.
func (r *Round) kill(seat sim.Seat, raider *Raider, cues *sim.Cues) {
	s := &r.Smashers[seat]
	raider.smashedBy |= 1 << seat
	s.kills++
	points := 1
	if raider.Golden {
		points = GoldenPoints
	}
	if s.help == sim.MaxHelp || s.help > 0 && s.kills%2 == 0 {
		points++
	}
	s.Points += points
	cues.Emit(sim.Cue{Seat: seat, Name: CueSquish, At: raider.Center(), N: points})
}

func (r *Round) miss(seat sim.Seat, at sim.Point, cues *sim.Cues) {
	s := &r.Smashers[seat]
	if s.recentMisses.add(seat, r.ticks, at, cues) {
		s.Stun = RoundStunTicks
	}
}

// hold changes the held direction. A press from rest nudges the crosshair.
func (s *Smasher) hold(direction sim.Point) {
	if s.Held == (sim.Point{}) {
		s.shift(sim.Point{X: direction.X * nudge, Y: direction.Y * nudge})
	}
	s.Held = direction
}

func (s *Smasher) shift(by sim.Point) {
	const margin = (RoundSide/2 - RimRadius) * Fine
	s.At.X = clamp(s.At.X+by.X, margin, RoundSide*Fine-margin)
	s.At.Y = clamp(s.At.Y+by.Y, margin, RoundSide*Fine-margin)
}

// advance moves a crosshair for one tick. It slows down over a spider, and follows one that it is left on.
func (r *Round) advance(s *Smasher) {
	s.Was = s.At
	s.Stun = max(s.Stun-1, 0)
	target := r.Target(s)
	if s.Held == (sim.Point{}) {
		s.heldTicks = 0
		if target != nil {
			const centeringTicks = 6
			offset := target.At.Sub(s.At)
			s.shift(sim.Point{X: offset.X / centeringTicks, Y: offset.Y / centeringTicks})
		}
		return
	}
	stride := min(firstStride+strideGain*s.heldTicks, topStride)
	s.heldTicks++
	if target != nil {
		stride /= 2
	}
	if s.Held.X != 0 && s.Held.Y != 0 {
		stride = stride * 707 / 1000 // Diagonals are no faster.
	}
	s.shift(sim.Point{X: s.Held.X * stride, Y: s.Held.Y * stride})
}
