package run

import "slices"

// Continues reports whether r is what earlier becomes when it is played on, or is
// the same as earlier. It is false if the two part ways, or if earlier is ahead.
func (r Run) Continues(earlier Run) bool {
	shared := len(earlier.Moves)
	if r.ID() != earlier.ID() || r.Ticks < earlier.Ticks || len(r.Moves) < shared {
		return false
	}
	if !slices.Equal(r.Moves[:shared], earlier.Moves) {
		return false
	}
	// A further move must not fall in the time that earlier has played without it.
	return len(r.Moves) == shared || r.Moves[shared].Tick >= earlier.Ticks
}
