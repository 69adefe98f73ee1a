package rules

import (
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/sim"
)

// anyWord picks one word of the groups, each as likely as any other, and returns its group too.
func anyWord(groups []lexicon.Group, seed uint64) (lexicon.Group, string) {
	total := 0
	for _, group := range groups {
		total += len(group.Words)
	}
	random := sim.NewRand(seed)
	index := random.Below(total)
	for index >= len(groups[0].Words) {
		index -= len(groups[0].Words)
		groups = groups[1:]
	}
	return groups[0], groups[0].Words[index]
}

// hardestShape returns the group that forces the most misses. Spaces and the like are shown
// from the start, so an evil opponent must settle on them before the first guess. The seed
// decides between shapes that are equally hard.
func hardestShape(groups []lexicon.Group, seed uint64, misses, work int) (group lexicon.Group, hasty bool) {
	// A shape stands in for a family here, to be put in the same order of preference.
	shapes := make([]solver.Family, len(groups))
	for i, group := range groups {
		shapes[i] = solver.Family{Places: solver.Places(i), Members: make([]int32, len(group.Words))}
	}
	solver.Prefer(shapes, seed)
	sets := make([][]string, len(shapes))
	for i, shape := range shapes {
		sets[i] = groups[shape.Places].Words
	}
	hardest, exact := solver.Hardest(sets, misses, work)
	return groups[shapes[hardest].Places], !exact
}
