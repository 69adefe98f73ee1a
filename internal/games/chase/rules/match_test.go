package rules_test

import (
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/match/matchtest"
)

var together = rules.MatchVersions[len(rules.MatchVersions)-1]

func TestMatchesFavourNoSeat(t *testing.T) { matchtest.CheckFair(t, together, matchtest.Count(20)) }

func TestMatchRobotsLieEitherSideOfANovice(t *testing.T) {
	matchtest.CheckStrengths(t, together, matchtest.Count(10), chasetest.SeatedNovice)
}

func TestMatchHelpLetsAWeakerPlayerWin(t *testing.T) {
	matchtest.CheckHelp(t, together, matchtest.Count(20))
}
