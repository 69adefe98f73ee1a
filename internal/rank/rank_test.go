package rank_test

import (
	"testing"

	"pocketarcade/internal/rank"
)

func TestEqualScoresShareAPlace(t *testing.T) {
	scores := []int{9, 5, 5, 1}
	for i, want := range []int{1, 2, 2, 4} {
		if got := rank.Of(scores, i, func(score int) int { return score }); got != want {
			t.Errorf("row %d is in place %d", i, got)
		}
	}
}
