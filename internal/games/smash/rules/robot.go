package rules

import (
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// skill is how well a robot plays.
type skill struct {
	// reaction is the least ticks between picking a spider and setting off for it.
	reaction int
	// steersEvery is the ticks between two changes of direction.
	steersEvery int
	// trigger is the ticks between letting go over the spider and swatting.
	trigger int
	// misjudges is the most units by which a spider's distance is mistaken.
	misjudges int
}

// robotSkills react in at least 500, 350 and 200 ms.
var robotSkills = [...]skill{
	sim.Easy:   {reaction: 30, steersEvery: 6, trigger: 8, misjudges: 120},
	sim.Medium: {reaction: 21, steersEvery: 5, trigger: 5, misjudges: 60},
	sim.Hard:   {reaction: 12, steersEvery: 4, trigger: 2, misjudges: 30},
}

// robot plays with a crosshair. It picks a spider, reacts, steers there, lets go and swats.
type robot struct {
	skill
	seat   sim.Seat
	random *sim.Rand

	prey      int // a spider's ID, or 0
	wait      int // the ticks until it next does anything
	willPress bool
}

func newRobot(seat sim.Seat, strength sim.Strength, random *sim.Rand) match.Robot {
	return &robot{skill: robotSkills[strength], seat: seat, random: random}
}

func (b *robot) Play(round match.Round) []sim.Input {
	r := round.(*Round)
	me := &r.Smashers[b.seat]
	b.wait--
	if b.wait > 0 {
		return nil
	}
	if b.willPress {
		b.willPress = false
		b.prey = 0
		return []sim.Input{Swat()}
	}
	var want sim.Point
	prey := b.findPrey(r)
	switch {
	case prey == nil:
		b.pickPrey(r, me)
	case r.Target(me) != nil:
		b.willPress = true
		b.wait = b.trigger
	default:
		want = compassWay(prey.Center().Sub(me.Crosshair()))
		b.wait = b.steersEvery
	}
	if want == me.Held {
		return nil
	}
	return []sim.Input{Move(want.X, want.Y)}
}

// findPrey returns the spider that the robot is after, or nil if it has gone.
func (b *robot) findPrey(r *Round) *Raider {
	for i := range r.Raiders {
		if r.Raiders[i].ID == b.prey {
			return &r.Raiders[i]
		}
	}
	return nil
}

// pickPrey picks the spider that seems nearest. One that is golden or at the feast seems nearer than it is.
func (b *robot) pickPrey(r *Round, me *Smasher) {
	const lure = 120
	b.prey = 0
	least := 0
	for i := range r.Raiders {
		raider := &r.Raiders[i]
		offset := raider.Center().Sub(me.Crosshair())
		distance := max(offset.X, -offset.X, offset.Y, -offset.Y) + b.random.Between(0, b.misjudges)
		if raider.Golden || raider.IsAtFeast() {
			distance -= lure
		}
		if b.prey == 0 || distance < least {
			b.prey = raider.ID
			least = distance
		}
	}
	if b.prey != 0 {
		b.wait = b.reaction + b.random.Below(b.reaction/2)
	}
}

// compassWay returns the one of eight directions that is nearest to an offset.
func compassWay(offset sim.Point) sim.Point {
	longer := max(offset.X, -offset.X, offset.Y, -offset.Y, 1)
	// An axis counts if it is at least two fifths of the longer one.
	return sim.Point{X: clamp(offset.X*5/(2*longer), -1, 1), Y: clamp(offset.Y*5/(2*longer), -1, 1)}
}
