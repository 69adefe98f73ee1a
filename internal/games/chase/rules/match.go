package rules

import (
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// MatchVersions lists every version of the rules of a round, oldest first.
var MatchVersions = []*match.Game{
	matchVersion(1, tuning{
		firstPaces:   [Kinds]int{Plodder: 14, Stalker: 22, Sprinter: 32},
		paceGain:     11,
		waveSeconds:  15,
		joinSeconds:  5,
		maxNewcomers: 14,
	}),
}

// Cues that only a round emits. Seat is the player concerned, and At is their corner.
const (
	CuePop     = "pop"     // an enemy burst a bubble
	CueStumble = "stumble" // an enemy touched a player who had no bubble, in the first wave
	CueBubble  = "bubble"  // gems earned one
	CueBoo     = "boo"     // Seat is the ghost, and N is the seat that it spooked
	CueDecided = "decided" // at most one player is free, or the time is up
)

func matchVersion(number int, t tuning) *match.Game {
	return &match.Game{
		Rules: sim.Rules{
			Game:     "chase",
			Version:  number,
			Options:  []sim.Option{sim.Speed},
			Commands: commands,
			New:      func(setup sim.Setup) (sim.State, error) { return newRound(t, setup), nil },
		},
		Rounds:   3,
		NewRobot: newRobot,
	}
}

// roundSight is a round as a script sees it. Its player is that of the first seat.
type roundSight struct {
	sight
	Runners []runnerSight `json:"runners"`
}

type runnerSight struct {
	Sprite
	Bubbles int  `json:"bubbles"`
	Safe    bool `json:"safe"`
	Spooked bool `json:"spooked"`
	Ghost   bool `json:"ghost"`
}

// Visible returns the state for the script protocol.
func (r *Round) Visible() any {
	seen := roundSight{sight: r.sightOf(r.Runners[0].Sprite)}
	for _, runner := range r.Runners {
		seen.Runners = append(seen.Runners, runnerSight{
			Sprite:  runner.Sprite,
			Bubbles: runner.Bubbles,
			Safe:    runner.Safe > 0,
			Spooked: runner.Spooked > 0,
			Ghost:   runner.IsGhost(),
		})
	}
	return seen
}
