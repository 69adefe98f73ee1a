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
	// Only Nights has these. Hits is how many more presses it takes.
	Kind  string `json:"kind,omitempty"`
	Hits  int    `json:"hits,omitempty"`
	Faded bool   `json:"faded,omitempty"`
}

// Visible returns a [Sight].
func (s *State) Visible() any { return s.sight(s.Wave, s.Spiders) }

func (d *Defence) sight(wave int, spiders []Spider) Sight {
	sight := Sight{
		Phase:   sim.Phase(d.Countdown),
		Wave:    wave,
		Stunned: d.Stun > 0,
		Bugs:    []Bug{},
		FoodY:   FoodY,
	}
	sight.Arena.W, sight.Arena.H = Width, Height
	for _, spider := range spiders {
		sight.Bugs = append(sight.Bugs, Bug{ID: spider.ID, Box: spider.Box()})
	}
	return sight
}

// NightSight is the state of the script protocol in Nights. Its Bugs are the spiders alone.
type NightSight struct {
	Sight
	Stage     int   `json:"stage"`
	Waves     int   `json:"waves"`
	Points    int   `json:"points"`
	Par       int   `json:"par"`
	Chilled   bool  `json:"chilled"`
	Ladybirds []Bug `json:"ladybirds"`
	PickUps   []Bug `json:"pickups"`
	Leaves    []Box `json:"leaves"`
}

// Visible returns a [NightSight]. It leaves out whatever is wholly behind leaves.
func (n *Night) Visible() any {
	sight := NightSight{
		Sight:     n.sight(n.Wave, nil),
		Stage:     n.Stage,
		Waves:     len(n.Plan.Waves),
		Points:    n.Points,
		Par:       n.Plan.Par,
		Chilled:   n.Chill > 0,
		Ladybirds: []Bug{},
		PickUps:   []Bug{},
		Leaves:    n.Leaves,
	}
	for _, c := range n.Creatures {
		bug := Bug{ID: c.ID, Box: c.Box(), Kind: c.Kind.String(), Hits: c.Hits, Faded: c.IsFaded()}
		switch {
		case n.isHidden(bug.Box):
		case c.Kind.IsSpider():
			sight.Bugs = append(sight.Bugs, bug)
		case c.Kind.IsPickUp():
			sight.PickUps = append(sight.PickUps, bug)
		default:
			sight.Ladybirds = append(sight.Ladybirds, bug)
		}
	}
	return sight
}

// isHidden reports whether leaves cover the corners and the middle of a box.
func (n *Night) isHidden(b Box) bool {
	for _, x := range []int{b.X, b.X + b.W - 1} {
		for _, y := range []int{b.Y, b.Y + b.H - 1} {
			if !n.IsCovered(sim.Point{X: x, Y: y}) {
				return false
			}
		}
	}
	return n.IsCovered(b.Center())
}
