package game

import "pocketarcade/internal/sim"

// SometimesReviewed is a state of a game whose Review suits only some of its runs.
type SometimesReviewed interface {
	sim.State
	HasReview() bool
}

// OffersReview reports whether a finished run has a Review to show.
func (g *Game) OffersReview(state sim.State) bool {
	if g.Review == nil {
		return false
	}
	if s, ok := state.(SometimesReviewed); ok {
		return s.HasReview()
	}
	return true
}
