package matchtest

import (
	"testing"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

// NewPerson makes a simulated person for one round.
type NewPerson func(seat sim.Seat, random *sim.Rand) match.Robot

// DuelShare returns the first player's share of the wins, in percent, over some seeded matches of one round.
// newPerson plays the first seat, and is nil if that is a robot's.
func DuelShare(t *testing.T, g *match.Game, matches int, newPerson NewPerson, first, second sim.Player) float64 {
	second.Corner = first.Corner + 1
	return Shares(matches, func(seed uint64) []int {
		var person match.Robot
		if newPerson != nil {
			random := sim.NewRand(seed + 1<<40)
			person = newPerson(0, &random)
		}
		return Finish(t, Start(t, g, seed, []sim.Player{first, second}, match.OptionRounds, "1"), person)
	})[0]
}

// CheckStrengths checks that a simulated novice mostly beats the weakest robot, and mostly loses to the strongest.
func CheckStrengths(t *testing.T, g *match.Game, matches int, novice NewPerson) {
	var shares []float64
	for strength := sim.Easy; strength <= sim.Hard; strength++ {
		shares = append(shares, DuelShare(t, g, matches, novice, sim.Player{}, sim.Player{Robot: strength}))
	}
	t.Logf("the novice wins %.1f%% of %d rounds against an easy, a medium and a hard robot", shares, matches)
	if shares[0] < 60 || shares[len(shares)-1] > 40 {
		t.Error("the novice should mostly beat the easy robot, and mostly lose to the hard one")
	}
}

// CheckHelp checks that each level of help wins an easy robot more rounds against a medium one,
// and that the most help turns the odds.
func CheckHelp(t *testing.T, g *match.Game, matches int) {
	var shares []float64
	for help := range sim.MaxHelp + 1 {
		weaker := sim.Player{Robot: sim.Easy, Help: help}
		shares = append(shares, DuelShare(t, g, matches, nil, weaker, sim.Player{Robot: sim.Medium}))
	}
	t.Logf("an easy robot wins %.1f%% of %d rounds against a medium one, with each level of help", shares, matches)
	if shares[1] <= shares[0] || shares[2] <= shares[1] || shares[2] < 50 {
		t.Error("help should win more rounds with each level, and most rounds in the end")
	}
}
