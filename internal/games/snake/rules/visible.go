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
		Board:   s.board().Rows(),
	}
}

// duelSight is the state of a duel that a script sees. Its head and heading are the first seat's.
type duelSight struct {
	sight
	Snakes    []rivalSight `json:"snakes"`
	TicksLeft int          `json:"ticks_left"`
}

type rivalSight struct {
	Head    [2]int `json:"head"`
	Heading string `json:"heading"`
}

// Visible returns the state for the script protocol.
func (d *Duel) Visible() any {
	seen := duelSight{TicksLeft: d.TicksLeft}
	for _, r := range d.Rivals {
		seen.Snakes = append(seen.Snakes, rivalSight{Head: [2]int{r.Head().X, r.Head().Y}, Heading: r.Heading.String()})
	}
	seen.sight = sight{
		Phase:   sim.Phase(d.Countdown),
		Level:   d.Number + 1,
		Head:    seen.Snakes[0].Head,
		Heading: seen.Snakes[0].Heading,
		Board:   d.Field.Rows(),
	}
	return seen
}
