package rules

import "pocketarcade/internal/sim"

// Sight is the state of the script protocol.
type Sight struct {
	Phase   string `json:"phase"`
	Wave    int    `json:"wave"`
	Stunned bool   `json:"stunned"`
	// Bugs run from back to front.
	Bugs  []Bug `json:"bugs"`
	FoodY int   `json:"food_y"`
	Arena struct {
		W int `json:"w"`
		H int `json:"h"`
	} `json:"arena"`
}

// Bug is a spider as a script sees it.
type Bug struct {
	ID int `json:"id"`
	Box
}

// Visible returns a [Sight].
func (s *State) Visible() any {
	sight := Sight{
		Phase:   sim.Phase(s.Countdown),
		Wave:    s.Wave,
		Stunned: s.Stun > 0,
		Bugs:    []Bug{},
		FoodY:   FoodY,
	}
	sight.Arena.W, sight.Arena.H = Width, Height
	for _, spider := range s.Spiders {
		sight.Bugs = append(sight.Bugs, Bug{ID: spider.ID, Box: spider.Box()})
	}
	return sight
}
