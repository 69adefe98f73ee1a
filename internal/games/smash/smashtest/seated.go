package smashtest

import (
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// finger plays a seat of a match by touch. It is asked before each tick of play, and returns where it presses.
type finger func(r *rules.Round) []sim.Point

func (f finger) Play(round match.Round) []sim.Input {
	r := round.(*rules.Round)
	if r.Countdown > 0 {
		return nil
	}
	var taps []sim.Input
	for _, at := range f(r) {
		at.X = min(max(at.X, 0), rules.RoundSide-1)
		at.Y = min(max(at.Y, 0), rules.RoundSide-1)
		taps = append(taps, rules.Tap(at))
	}
	return taps
}

// SeatedNovice is the Novice in a round of a match. It has the whole table, and picks the spider nearest the feast.
func SeatedNovice(_ sim.Seat, random *sim.Rand) match.Robot {
	h := noviceHand
	return finger(func(r *rules.Round) []sim.Point {
		if h.isIdle() && len(r.Raiders) > 0 {
			target := r.Raiders[0]
			for _, raider := range r.Raiders {
				if raider.Walked() > target.Walked() {
					target = raider
				}
			}
			h.aimAt(target.At, target.At.Sub(target.Was), random)
		}
		return h.tick()
	})
}

// SeatedMasher presses anywhere on the table, twelve times a second.
func SeatedMasher(_ sim.Seat, random *sim.Rand) match.Robot {
	ticks := 0
	return finger(func(*rules.Round) []sim.Point {
		ticks++
		if ticks%5 != 0 {
			return nil
		}
		near := func() int { return random.Between(-rules.RimRadius, rules.RimRadius) }
		return []sim.Point{rules.Middle.Add(sim.Point{X: near(), Y: near()})}
	})
}

// keyMasher waves a crosshair about, and swats twelve times a second.
type keyMasher struct {
	random *sim.Rand
	ticks  int
}

// SeatedKeyMasher is SeatedMasher with keys in place of a finger.
func SeatedKeyMasher(_ sim.Seat, random *sim.Rand) match.Robot { return &keyMasher{random: random} }

func (m *keyMasher) Play(match.Round) []sim.Input {
	m.ticks++
	switch {
	case m.ticks%5 == 0:
		return []sim.Input{rules.Swat()}
	case m.ticks%20 == 1:
		return []sim.Input{rules.Move(m.random.Between(-1, 1), m.random.Between(-1, 1))}
	default:
		return nil
	}
}
