package rules_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
)

// plainStep returns where an enemy goes next, by looking at every other one.
func plainStep(places []sim.Point, enemy int, target sim.Point, stride int) sim.Point {
	const spacing = (rules.Size + 1) * rules.Fine
	from := places[enemy]
	offset := target.Sub(from)
	across := sim.Point{X: min(max(offset.X, -stride), stride)}
	upOrDown := sim.Point{Y: min(max(offset.Y, -stride), stride)}
	for _, step := range []sim.Point{rules.Stride(offset, stride), across, upOrDown} {
		to := from.Add(step)
		isInTheWay := func(other sim.Point) bool {
			gap := other.Sub(to)
			return other != from && max(gap.X, -gap.X, gap.Y, -gap.Y) < spacing
		}
		if to != from && !slices.ContainsFunc(places, isInTheWay) {
			return to
		}
	}
	return from
}

func TestEnemiesMoveAsIfEachLookedAtEveryOther(t *testing.T) {
	for seed, count := range []string{"5", "20", "60"} {
		s := start(t, uint64(seed), "enemies", count).s
		random := sim.NewRand(uint64(seed))
		for tick := range 3000 {
			if tick%100 == 0 {
				s.Wave += 2 // By the end, the enemies are as fast as they get.
				_ = s.Apply(rules.Move(random.Between(-1, 1), random.Between(-1, 1)), nil)
			}
			var places []sim.Point
			for _, e := range s.Enemies {
				places = append(places, e.At)
			}
			s.Caught = false
			s.Tick(new(sim.Cues))
			for i := range places {
				e := s.Enemies[i]
				places[i] = plainStep(places, i, s.Player.At, s.EnemyStride(e.Kind))
				if e.At != places[i] {
					t.Fatalf("at tick %d, enemy %d of %s is at %v, want %v", tick, i, count, e.At, places[i])
				}
			}
		}
	}
}
