package rules

import "pocketarcade/internal/sim"

// sight is the state that a script sees.
type sight struct {
	Phase   string   `json:"phase"`
	Level   int      `json:"level"`
	Head    [2]int   `json:"head"`
	Heading string   `json:"heading"`
	Board   []string `json:"board"`
}

// Visible returns the state for the script protocol.
func (s *State) Visible() any {
	return sight{
		Phase:   sim.Phase(s.Countdown),
		Level:   s.Number,
		Head:    [2]int{s.Head().X, s.Head().Y},
		Heading: s.Heading.String(),
		Board:   s.Field.Rows(),
	}
}
