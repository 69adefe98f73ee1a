// Package smashtest has simulated players of Spider Smash, for tuning and tests.
package smashtest

import (
	"slices"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Player is asked before each tick, and returns where it presses. It may keep
// state, so each run needs a new one.
type Player func(s *rules.State, random *sim.Rand) []sim.Point

// Play runs a session until it is over or has played some ticks.
func Play(session *run.Session, player Player, ticks int) error {
	state := session.State().(*rules.State)
	return play(session, ticks, func(random *sim.Rand) []sim.Point { return player(state, random) })
}

func play(session *run.Session, ticks int, presses func(*sim.Rand) []sim.Point) error {
	random := sim.NewRand(^session.Run().Seed())
	for session.Run().Ticks < ticks && session.Tick() {
		status := session.Status()
		if status.Countdown || status.Over {
			continue
		}
		for _, at := range presses(&random) {
			at = sim.Point{X: min(max(at.X, 0), rules.Width-1), Y: min(max(at.Y, 0), rules.Height-1)}
			if err := session.Apply(rules.Tap(at)); err != nil {
				return err
			}
		}
	}
	return nil
}

// hand presses reaction ticks after it has aimed, where a spider's course would have taken it.
// The press is off by about scatter units each way, and by the spider's walk in about mistiming ticks.
type hand struct {
	reaction, scatter, mistiming int

	aim  sim.Point
	wait int
}

var (
	noviceHand  = hand{reaction: 27, scatter: 15, mistiming: 5}
	regularHand = hand{reaction: 20, scatter: 11, mistiming: 4}
	expertHand  = hand{reaction: 12, scatter: 6, mistiming: 2}
)

func (h *hand) isIdle() bool { return h.wait == 0 }

// aimAt is given a point of a spider and its step, in fine parts.
func (h *hand) aimAt(at, step sim.Point, random *sim.Rand) {
	lead := h.reaction + deviate(random, h.mistiming)
	ahead := sim.Point{X: (at.X + step.X*lead) / rules.Fine, Y: (at.Y + step.Y*lead) / rules.Fine}
	h.aim = ahead.Add(sim.Point{X: deviate(random, h.scatter), Y: deviate(random, h.scatter)})
	h.wait = h.reaction
}

// tick returns the press, if it is due.
func (h *hand) tick() []sim.Point {
	if h.isIdle() {
		return nil
	}
	h.wait--
	if h.wait > 0 {
		return nil
	}
	return []sim.Point{h.aim}
}

// Novice takes 450 ms over each press, and is sloppy.
func Novice() Player { return person(noviceHand) }

// Expert takes 200 ms over each press, and is precise.
func Expert() Player { return person(expertHand) }

// person always aims at the lowest spider.
func person(h hand) Player {
	toCenter := sim.Point{X: rules.SpiderWidth / 2, Y: rules.SpiderHeight / 2}
	return func(s *rules.State, random *sim.Rand) []sim.Point {
		if h.isIdle() && len(s.Spiders) > 0 {
			target := Lowest(s)
			h.aimAt(target.At, target.Step, random)
			h.aim = h.aim.Add(toCenter)
		}
		return h.tick()
	}
}

// deviate returns a random error that is roughly normal, and has the standard deviation given.
func deviate(random *sim.Rand, deviation int) int {
	sum := 0
	for range 3 {
		sum += random.Between(-deviation, deviation)
	}
	return sum
}

// Lowest returns the spider nearest the food. There must be one.
func Lowest(s *rules.State) rules.Spider {
	return slices.MaxFunc(s.Spiders, func(a, b rules.Spider) int { return a.At.Y - b.At.Y })
}

// Masher presses anywhere above the food, twelve times a second.
func Masher() Player {
	return blind(5, func(_ int, random *sim.Rand) sim.Point {
		return sim.Point{X: random.Below(rules.Width), Y: random.Below(rules.FoodY)}
	})
}

// Sweeper drums along one row without looking, twelve times a second.
func Sweeper() Player {
	return blind(5, func(press int, _ *sim.Rand) sim.Point {
		const places = rules.Width / rules.SpiderWidth
		return sim.Point{X: (press%places + 1) * (rules.SpiderWidth - 1), Y: rules.FoodY - rules.SpiderHeight}
	})
}

// blind presses once in every so many ticks, without looking at the spiders.
func blind(every int, place func(press int, random *sim.Rand) sim.Point) Player {
	ticks := 0
	return func(_ *rules.State, random *sim.Rand) []sim.Point {
		ticks++
		if ticks%every != 0 {
			return nil
		}
		return []sim.Point{place(ticks/every, random)}
	}
}

// Perfect kills every spider on the tick that it is first seen.
func Perfect() Player {
	return func(s *rules.State, _ *sim.Rand) []sim.Point {
		var presses []sim.Point
		for _, spider := range slices.Backward(s.Spiders) {
			presses = append(presses, spider.Box().Center())
		}
		return presses
	}
}
