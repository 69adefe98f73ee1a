package solver_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"pocketarcade/internal/games/hangman/rules/solver"
)

// Stored runs on players' own lists depend on where a search stands when its work runs out. So this
// counts the slices of many choices, of which some reach their limit. The checksum is that of release 0.1.0.
func TestWorkIsCountedAsItWasReleased(t *testing.T) {
	sum := crc32.NewIEEE()
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 3))
		words := make([]string, 20+random.IntN(400))
		for i := range words {
			for range 2 + seed%3 {
				words[i] += string('a' + random.Int32N(26))
			}
		}
		slices.Sort(words)
		words = slices.Compact(words)
		// Two families of the same words can only be told apart by finding their whole value.
		everyWord := solver.Split(words, '!')[0]
		families := []solver.Family{{Places: 1, Members: everyWord.Members}, everyWord}
		choice := solver.Choose(words, families, 26, 150_000, nil)
		slicesTaken := 0
		for !choice.Advance(100) {
			slicesTaken++
		}
		ceiling, exact := solver.Ceiling(words, 20_000)
		_, _ = fmt.Fprintln(sum, slicesTaken, choice.Best().Places, choice.Exact(), ceiling, exact)
	}
	if got := sum.Sum32(); got != 0x4352bfb8 {
		t.Errorf("the checksum is %#x", got)
	}
}
