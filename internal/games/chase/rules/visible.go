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
func (s *State) Visible() any { return s.sightOf(s.Player.Sprite) }

func (w *World) sightOf(player Sprite) sight {
	enemies := make([]Sprite, len(w.Enemies))
	for i, e := range w.Enemies {
		enemies[i] = e.Sprite
	}
	marks := make([]Sprite, len(w.Marks))
	for i, mark := range w.Marks {
		marks[i] = mark.Sprite
	}
	return sight{
		Phase:   sim.Phase(w.Countdown),
		Arena:   size{W: w.Arena.W, H: w.Arena.H},
		Player:  player,
		Enemies: enemies,
		Marks:   marks,
		Gems:    slices.Clone(w.Gems),
	}
}
