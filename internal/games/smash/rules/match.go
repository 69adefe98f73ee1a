package rules

import (
	"cmp"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// MatchVersions lists every version of the rules of a round, oldest first.
// Their rates are for each player.
var MatchVersions = []*match.Game{
	matchVersion(1, tuning{
		waveSeconds: 10,
		firstPace:   40,
		paceGain:    6,
		firstRate:   80,
		rateGain:    32,
	}),
}

// Cues that only a round emits. Its CueSquish has the points won as N.
const (
	CueSwat    = "swat"    // At is the crosshair
	CueGolden  = "golden"  // a golden spider came
	CueChew    = "chew"    // a spider reached the feast; At is its centre
	CueDecided = "decided" // the time is up, or the feast is gone
)

// Move holds a direction for a seat's crosshair until the next Move. dx and dy are each -1, 0 or 1.
func Move(dx, dy int) sim.Input { return sim.Input{Op: opMove, A: int32(dx), B: int32(dy)} }

// Swat smashes every spider under a seat's crosshair.
func Swat() sim.Input { return sim.Input{Op: opSwat} }

func parseMove(args []string) (sim.Input, error) {
	dx, errX := sim.Number("DX", args[0], -1, 1)
	dy, errY := sim.Number("DY", args[1], -1, 1)
	return Move(dx, dy), cmp.Or(errX, errY)
}

func matchVersion(number int, t tuning) *match.Game {
	return &match.Game{
		Rules: sim.Rules{
			Game:    "smash",
			Version: number,
			Options: []sim.Option{sim.Speed},
			Commands: []sim.Command{
				tapCommand(RoundSide, RoundSide),
				{Name: "move", Args: "DX DY", Parse: parseMove},
				{Name: "swat", Parse: func([]string) (sim.Input, error) { return Swat(), nil }},
			},
			New: func(setup sim.Setup) (sim.State, error) { return newRound(t, setup), nil },
		},
		Rounds:   3,
		NewRobot: newRobot,
	}
}

// roundSight is a round as a script sees it. Stunned is about the first seat.
type roundSight struct {
	Phase   string        `json:"phase"`
	Wave    int           `json:"wave"`
	Stunned bool          `json:"stunned"`
	Bugs    []raiderSight `json:"bugs"`
	Dishes  int           `json:"dishes"`
	Feast   Box           `json:"feast"`
	Arena   struct {
		W int `json:"w"`
		H int `json:"h"`
	} `json:"arena"`
	Crosshairs []crosshairSight `json:"crosshairs"`
}

type raiderSight struct {
	Bug
	Golden bool `json:"golden"`
}

type crosshairSight struct {
	X       int  `json:"x"`
	Y       int  `json:"y"`
	Stunned bool `json:"stunned"`
}

// Visible returns the state for the script protocol.
func (r *Round) Visible() any {
	sight := roundSight{
		Phase:   sim.Phase(r.Countdown),
		Wave:    r.Wave,
		Stunned: r.Smashers[0].Stun > 0,
		Bugs:    []raiderSight{},
		Dishes:  r.Dishes(),
		Feast:   boxAround(Middle, 2*FeastRadius, 2*FeastRadius),
	}
	sight.Arena.W = RoundSide
	sight.Arena.H = RoundSide
	for _, raider := range r.Raiders {
		if !raider.IsSmashed() {
			bug := Bug{ID: raider.ID, Box: boxAround(raider.Center(), SpiderWidth, SpiderHeight)}
			sight.Bugs = append(sight.Bugs, raiderSight{Bug: bug, Golden: raider.Golden})
		}
	}
	for _, smasher := range r.Smashers {
		at := smasher.Crosshair()
		sight.Crosshairs = append(sight.Crosshairs, crosshairSight{X: at.X, Y: at.Y, Stunned: smasher.Stun > 0})
	}
	return sight
}

func boxAround(center sim.Point, w, h int) Box {
	return Box{X: center.X - w/2, Y: center.Y - h/2, W: w, H: h}
}
