package rules

import "pocketarcade/internal/sim"

// Copy returns the game as it stands. The copy can share its slices with s, because
// s never changes what they already hold.
func (s *State) Copy() sim.State {
	copied := *s
	return &copied
}
