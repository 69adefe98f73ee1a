package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// sight is the state that a script sees.
type sight struct {
	Phase   string   `json:"phase"`
	Arena   size     `json:"arena"`
	Player  Sprite   `json:"player"`
	Enemies []Sprite `json:"enemies"`
	Marks   []Sprite `json:"marks"`
	Gems    []Sprite `json:"gems"`
}

type size struct {
	W int `json:"w"`
	H int `json:"h"`
}

// Visible returns the state for the script protocol.
func (s *State) Visible() any {
	enemies := make([]Sprite, len(s.Enemies))
	for i, e := range s.Enemies {
		enemies[i] = e.Sprite
	}
	marks := make([]Sprite, len(s.Marks))
	for i, mark := range s.Marks {
		marks[i] = mark.Sprite
	}
	return sight{
		Phase:   sim.Phase(s.Countdown),
		Arena:   size{W: s.Arena.W, H: s.Arena.H},
		Player:  s.Player.Sprite,
		Enemies: enemies,
		Marks:   marks,
		Gems:    slices.Clone(s.Gems),
	}
}
