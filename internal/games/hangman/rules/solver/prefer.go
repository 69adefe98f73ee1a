package solver

import (
	"cmp"
	"slices"

	"pocketarcade/internal/sim"
)

// Prefer sorts families into a seeded order of preference, which decides
// between answers of equal worth. It is part of every stored run and must never
// change.
//
// A family ranks by its size times a random factor from 1 to 4. Large families
// keep the player guessing longest, and the factor makes games differ.
func Prefer(families []Family, seed uint64) {
	const unit = 256
	rank := func(f Family) int {
		random := sim.NewRand(seed ^ uint64(f.Places))
		return len(f.Members) * random.Between(unit, 4*unit)
	}
	slices.SortFunc(families, func(a, b Family) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(a.Places, b.Places))
	})
}
