package rules_test

import (
	"testing"

	"pocketarcade/internal/games/chase/chasetest"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/match/matchtest"
)

var together = rules.MatchVersions[len(rules.MatchVersions)-1]

// duels is lower than other counts in the long form, because the simulated players think hard.
func duels(fewer int) int { return min(matchtest.Count(fewer), 200) }

func TestMatchesFavourNoSeat(t *testing.T) { matchtest.CheckFair(t, together, matchtest.Count(20)) }

func TestMatchRobotsLieEitherSideOfANovice(t *testing.T) {
	matchtest.CheckStrengths(t, together, duels(10), chasetest.SeatedNovice)
}

func TestMatchHelpLetsAWeakerPlayerWin(t *testing.T) {
	matchtest.CheckHelp(t, together, duels(20))
}
