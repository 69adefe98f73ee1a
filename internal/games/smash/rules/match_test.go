package rules_test

import (
	"testing"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/sim"
)

var together = rules.MatchVersions[len(rules.MatchVersions)-1]

func TestMatchesFavourNoSeat(t *testing.T) { matchtest.CheckFair(t, together, matchtest.Count(60)) }

// The novice plays by touch and the robots with a crosshair, so this also shows that a crosshair can beat a finger.
func TestMatchRobotsLieEitherSideOfANovice(t *testing.T) {
	matchtest.CheckStrengths(t, together, matchtest.Count(40), smashtest.SeatedNovice)
}

func TestMatchHelpLetsAWeakerPlayerWin(t *testing.T) {
	matchtest.CheckHelp(t, together, matchtest.Count(40))
}

func TestMatchMashingLosesToTheWeakestRobot(t *testing.T) {
	easy := sim.Player{Robot: sim.Easy}
	for _, masher := range []matchtest.NewPerson{smashtest.SeatedMasher, smashtest.SeatedKeyMasher} {
		share := matchtest.DuelShare(t, together, matchtest.Count(40), masher, sim.Player{}, easy)
		t.Logf("mashing wins %.1f%% of rounds against an easy robot", share)
		if share > 25 {
			t.Error("mashing pays")
		}
	}
}
