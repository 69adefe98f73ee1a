package hangman

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
)

func TestEveryMissAddsToTheFigureAndTheLastCompletesIt(t *testing.T) {
	for allowed := 1; allowed <= rules.MaxMisses; allowed++ {
		due := dueAt(allowed)
		for miss := 1; miss <= allowed; miss++ {
			if !slices.Contains(due, miss) {
				t.Errorf("miss %d of %d adds nothing", miss, allowed)
			}
		}
		if slices.Max(due) != allowed {
			t.Errorf("with %d allowed, it is complete at %d", allowed, slices.Max(due))
		}
		for i, p := range parts {
			if p.parent != noParent && due[i] < due[p.parent] {
				t.Errorf("with %d allowed, part %d comes before what it is on", allowed, i)
			}
		}
	}
}
