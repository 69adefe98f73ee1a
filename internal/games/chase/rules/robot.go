package rules

import (
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// robotSkills react in 500, 400 and 250 ms.
var robotSkills = [...]Skill{
	sim.Easy:   {Reaction: 10, DecidesEvery: 5, FirstLeg: 9, Sight: 50, Misjudges: 5, Slips: 20, Greed: 2},
	sim.Medium: {Reaction: 8, DecidesEvery: 4, FirstLeg: 10, Sight: 50, Misjudges: 4, Slips: 14, Greed: 2},
	sim.Hard:   {Reaction: 5, DecidesEvery: 3, FirstLeg: 6, SecondLeg: 8, Sight: 50, Misjudges: 1, Greed: 3},
}

type robot struct {
	dodger *Dodger
	seat   sim.Seat
}

func newRobot(seat sim.Seat, strength sim.Strength, random *sim.Rand) match.Robot {
	skill := robotSkills[strength]
	dodger := NewDodger(skill, random.Uint64())
	// Robots that decide on different ticks do not move as one, and spread their work over several frames.
	moments := random.Below(skill.DecidesEvery)
	dodger.ticks = (skill.DecidesEvery - moments) * MomentTicks
	dodger.decided = make([]sim.Point, skill.Reaction+moments)
	return dodger.InSeat(seat)
}

// InSeat returns a robot that plays a seat as the Dodger would.
func (d *Dodger) InSeat(seat sim.Seat) match.Robot { return robot{dodger: d, seat: seat} }

func (b robot) Play(round match.Round) []sim.Input {
	r := round.(*Round)
	if r.Countdown > 0 || r.IsDecided() {
		return nil
	}
	want := b.dodger.steer(func() future { return b.look(r) })
	if want == r.Runners[b.seat].Held {
		return nil
	}
	return []sim.Input{Move(want.X, want.Y)}
}

// look sees a ghost's world as one with no enemies, in which the free players are the gems.
func (b robot) look(r *Round) future {
	me := &r.Runners[b.seat]
	f := b.dodger.look(&r.World, &me.Player)
	f.stride = r.strideOf(me) * MomentTicks
	if me.IsGhost() {
		f.enemies = nil
		f.gems = nil
		for _, other := range r.Runners {
			if !other.IsGhost() {
				f.gems = append(f.gems, other.Sprite)
			}
		}
	}
	return f
}
