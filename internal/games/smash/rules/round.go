package rules

import (
	"slices"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

const (
	// RoundWaves is how many waves a round has.
	RoundWaves = 4
	// EndingTicks is how long a round stands still once it is decided, so that everybody sees how it ended.
	EndingTicks = 100

	goldenEvery = 7 * second
)

// Round is a round of a match. Its exported fields are for views to read.
type Round struct {
	// Smashers has one for each seat.
	Smashers []Smasher
	// Raiders run from back to front.
	Raiders []Raider
	// Eaten says which dishes are gone.
	Eaten [Lives]bool
	// Scattered holds the spiders that ran off when the last dish was eaten, or when the time ran out.
	Scattered []Raider
	Countdown int
	Wave      int // from 1
	// Ending counts the ticks since the round was decided, from 1. It is 0 until then.
	Ending int

	tuning  tuning
	random  sim.Rand
	speed   int
	ticks   int
	hatched int // how many spiders have come
	angle   int // where the last ones came from
	// These are times on the spiders' clock.
	clock, untilSpider, nextGoldenAt int
}

func newRound(t tuning, setup sim.Setup) *Round {
	const startRadius = 130 * Fine
	r := &Round{
		Countdown:    CountTicks,
		Wave:         1,
		tuning:       t,
		random:       sim.NewRand(setup.Seed),
		speed:        setup.Options.Int(sim.Speed.Key),
		nextGoldenAt: goldenEvery,
	}
	r.angle = r.random.Below(fullTurn)
	seats := len(setup.Players)
	for seat, place := range match.Shuffled(seats, &r.random) {
		start := aroundMiddle(startRadius, fullTurn/8+place*fullTurn/seats)
		r.Smashers = append(r.Smashers, Smasher{At: start, Was: start, help: setup.Players[seat].Help})
	}
	return r
}

// IsDecided reports whether play has stopped.
func (r *Round) IsDecided() bool { return r.Ending > 0 }

// Tick moves the spiders, and then the crosshairs. Those can be moved during the countdown too.
func (r *Round) Tick(cues *sim.Cues) {
	r.ticks++
	r.Raiders = slices.DeleteFunc(r.Raiders, func(raider Raider) bool { return raider.IsSmashed() })
	switch {
	case r.Countdown > 0:
		r.Countdown--
		callCountdown(r.Countdown, cues)
	case r.IsDecided():
		r.Ending++
		if r.Status().Over {
			cues.Emit(sim.Cue{Name: CueOver})
		}
	default:
		r.play(cues)
	}
	for i := range r.Smashers {
		r.advance(&r.Smashers[i])
	}
}

func (r *Round) play(cues *sim.Cues) {
	r.clock += r.speed
	r.untilSpider -= r.speed
	if r.untilSpider <= 0 {
		r.hatch(cues)
	}
	r.moveRaiders(cues)
	isWaveOver := r.clock >= r.Wave*r.tuning.waveSeconds*second
	switch {
	case r.Dishes() == 0:
		r.decide(cues)
	case isWaveOver && r.Wave == RoundWaves:
		r.scatter()
		r.decide(cues)
	case isWaveOver:
		r.Wave++
		cues.Emit(sim.Cue{Name: CueWave, N: r.Wave})
	}
}

func (r *Round) decide(cues *sim.Cues) {
	r.Ending = 1
	cues.Emit(sim.Cue{Name: CueDecided})
}

// hatch adds a bunch of spiders, side by side. Each bunch comes about three eighths of a turn
// on from the last, which spreads them round the table more evenly than chance would.
func (r *Round) hatch(cues *sim.Cues) {
	const shoulderToShoulder = 15 * degree
	r.angle += r.random.Between(110, 165) * degree
	count := r.random.Between(1, min(r.Wave+1, 3))
	for i := range count {
		r.Raiders = append(r.Raiders, r.newRaider(r.angle+i*shoulderToShoulder))
	}
	rate := len(r.Smashers) * (r.tuning.firstRate + r.tuning.rateGain*(r.Wave-1))
	r.untilSpider += count * second * r.random.Between(60, 140) / rate
	if r.clock >= r.nextGoldenAt {
		r.nextGoldenAt += goldenEvery
		golden := r.newRaider(r.random.Below(fullTurn))
		golden.Golden = true
		golden.swirl = goldenSwirl * (2*r.random.Below(2) - 1) // It goes either way round.
		r.Raiders = append(r.Raiders, golden)
		cues.Emit(sim.Cue{Name: CueGolden, At: golden.Center()})
	}
}

func (r *Round) newRaider(angle int) Raider {
	r.hatched++
	pace := r.tuning.firstPace + r.tuning.paceGain*(r.Wave-1)
	return newRaider(newSpider(r.hatched, pace*r.speed, &r.random), angle)
}

func (r *Round) moveRaiders(cues *sim.Cues) {
	for i := range r.Raiders {
		raider := &r.Raiders[i]
		raider.advance(r.speed)
		if raider.Chewed == r.speed {
			cues.Emit(sim.Cue{Name: CueChew, At: raider.Center()})
		}
		if raider.Chewed >= ChewTime {
			r.bite(raider.Center(), cues)
			return
		}
	}
}

// dishOffsets run from the back, as the dishes are drawn. They are equally far from the middle and from each other.
var dishOffsets = [Lives]sim.Point{{Y: -28}, {X: -24, Y: 14}, {X: 24, Y: 14}}

// DishAt returns the middle of a dish.
func DishAt(dish int) sim.Point { return Middle.Add(dishOffsets[dish]) }

// bite takes the dish that is nearest to a spider. All the spiders then run off with it,
// so that one lapse does not cost the whole feast.
func (r *Round) bite(at sim.Point, cues *sim.Cues) {
	nearest := slices.Index(r.Eaten[:], false)
	for dish, isEaten := range r.Eaten {
		if !isEaten && squaredDistance(at, DishAt(dish)) < squaredDistance(at, DishAt(nearest)) {
			nearest = dish
		}
	}
	r.Eaten[nearest] = true
	r.untilSpider = respite
	r.scatter()
	cues.Emit(sim.Cue{Name: CueBite, At: at, N: nearest})
}

func (r *Round) scatter() {
	r.Scattered = r.Raiders
	r.Raiders = nil
}

// Dishes returns how many are left.
func (r *Round) Dishes() int {
	left := 0
	for _, isEaten := range r.Eaten {
		if !isEaten {
			left++
		}
	}
	return left
}

// TimeLeft returns the thousandths of the round that are still to be played.
func (r *Round) TimeLeft() int {
	whole := RoundWaves * r.tuning.waveSeconds * second
	return max(whole-r.clock, 0) * 1000 / whole
}

// Standings has nobody out, ever.
func (r *Round) Standings() []match.Standing {
	standings := make([]match.Standing, len(r.Smashers))
	for seat := range standings {
		standings[seat].Score = r.Smashers[seat].Points
	}
	return standings
}

// Status says whether the round is counting down, or over.
func (r *Round) Status() sim.Status {
	return sim.Status{Over: r.Ending > EndingTicks, Countdown: r.Countdown > 0}
}
