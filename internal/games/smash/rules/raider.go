package rules

import "pocketarcade/internal/sim"

const (
	// RoundSide is the side of a round's square arena, which a round table fills.
	RoundSide = 440
	// FeastRadius is how near to the middle a spider's centre comes before it starts to chew.
	FeastRadius = 64
	// RimRadius is how far from the middle a spider's centre starts.
	RimRadius = 196
	// ChewTime is how long a spider takes over a dish, on the spiders' clock. It can be smashed meanwhile.
	ChewTime = 2 * second

	// Angles run clockwise from the right, in hundredths of a degree.
	degree   = 100
	fullTurn = 360 * degree
	// sidestep is the angle that a spider goes round the table for each unit that it walks sideways.
	sidestep = 40
	// goldenSwirl is the angle that a golden spider goes round the table for each unit that it walks inwards.
	goldenSwirl = 270
)

// Middle is where the feast stands.
var Middle = sim.Point{X: RoundSide / 2, Y: RoundSide / 2}

// Raider is a spider in a round. It walks the course of a solo spider, bent round the table:
// what was down is towards the middle.
type Raider struct {
	ID int // from 1
	// At is its centre, in Fine parts, and Was is where that was a tick ago.
	At, Was sim.Point
	// Golden spiders spiral in past every player, and are worth more.
	Golden bool
	// Chewed is how much of ChewTime it has spent at the feast.
	Chewed int

	course Spider
	// bearing is the angle at which it would be, were it at the top left of its course.
	bearing, swirl int
	// smashedBy has a bit for each seat that has hit it. It stays on the table until the
	// next tick, so that all who hit it on one tick are treated alike.
	smashedBy uint8
}

func newRaider(course Spider, angle int) Raider {
	r := Raider{ID: course.ID, course: course, bearing: angle - course.At.X/(Fine/sidestep)}
	r.place()
	r.Was = r.At
	return r
}

// Center returns the unit that its centre is in.
func (r *Raider) Center() sim.Point { return toUnits(r.At) }

// Walked returns how many units it has come towards the middle.
func (r *Raider) Walked() int { return r.course.At.Y / Fine }

// IsSmashed reports whether it was killed since the last tick.
func (r *Raider) IsSmashed() bool { return r.smashedBy != 0 }

// IsAtFeast reports whether it has stopped to chew.
func (r *Raider) IsAtFeast() bool { return r.Walked() >= RimRadius-FeastRadius }

// advance has it walk or chew for one tick, at a speed option.
func (r *Raider) advance(speed int) {
	r.Was = r.At
	if r.IsAtFeast() {
		r.Chewed += speed
		return
	}
	r.course.walk(speed / 25)
	r.place()
}

func (r *Raider) place() {
	const hundredth = Fine / 100 // Dividing in two steps keeps the product within 32 bits.
	angle := r.bearing + r.course.At.X/(Fine/sidestep) + r.course.At.Y/hundredth*r.swirl/100
	r.At = aroundMiddle(RimRadius*Fine-r.course.At.Y, angle)
}

// aroundMiddle returns the place at a distance and an angle from the middle, in Fine parts.
func aroundMiddle(distance, angle int) sim.Point {
	return sim.Point{
		X: Middle.X*Fine + timesSine(distance, angle+fullTurn/4),
		Y: Middle.Y*Fine + timesSine(distance, angle),
	}
}

// timesSine multiplies a length by the sine of an angle. It uses Bhaskara's formula, which is within 0.002.
func timesSine(length, angle int) int {
	const halfTurn = fullTurn / 2
	angle = (angle%fullTurn + fullTurn) % fullTurn
	if angle >= halfTurn {
		return -timesSine(length, angle-halfTurn)
	}
	arch := int64(angle) * int64(halfTurn-angle)
	return int(int64(length) * 16 * arch / (5*halfTurn*halfTurn - 4*arch))
}

func toUnits(p sim.Point) sim.Point { return sim.Point{X: p.X / Fine, Y: p.Y / Fine} }

func squaredDistance(a, b sim.Point) int {
	offset := a.Sub(b)
	return offset.X*offset.X + offset.Y*offset.Y
}
