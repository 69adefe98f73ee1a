package rules

import "pocketarcade/internal/sim"

// Copy shares its slices with s, which never changes what they already hold.
func (s *State) Copy() sim.State {
	frozen := *s
	return &frozen
}
