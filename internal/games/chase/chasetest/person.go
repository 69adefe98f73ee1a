package chasetest

import (
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

var (
	novice = rules.Skill{
		Reaction:     9,
		DecidesEvery: 5,
		FirstLeg:     6,
		SecondLeg:    8,
		Sight:        2 * rules.Reach,
		Misjudges:    4,
		Slips:        15,
		Greed:        1,
	}
	expert = rules.Skill{
		Reaction:     4,
		DecidesEvery: 2,
		FirstLeg:     8,
		SecondLeg:    22,
		Sight:        2 * rules.Reach,
		Greed:        3,
	}
)

// Novice reacts in 450 ms, and is sloppy.
func Novice(seed uint64) Player { return rules.NewDodger(novice, seed).Solo }

// Expert reacts in 200 ms, and is precise.
func Expert(seed uint64) Player { return rules.NewDodger(expert, seed).Solo }

// SeatedNovice is the Novice in a round of a match.
func SeatedNovice(seat sim.Seat, random *sim.Rand) match.Robot {
	return rules.NewDodger(novice, random.Uint64()).InSeat(seat)
}
