package server_test

import (
	"testing"

	"pocketarcade/internal/server/servertest"
)

func TestServer(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		for name, test := range map[string]func(client){
			"every game's score is computed by replay":      replaysEveryGame,
			"bodies and paths follow Rails":                 followsRails,
			"bad runs are refused with the reason":          refusesBadRuns,
			"a run counts only for who started it":          refusesStolenRuns,
			"a run sent twenty times at once is one row":    takesARunOnce,
			"scripted runs need the flag":                   takesScriptsOnRequest,
			"ties share a rank and pages follow on":         ranksAndPages,
			"boards are split by options and by period":     splitsBoards,
			"a mode has boards of its own":                  ranksAMode,
			"a daily board takes one attempt and seals it":  keepsDailyBoards,
			"each language has its own boards and daily":    splitsBoardsByLanguage,
			"days and weeks turn over at midnight":          turnsOverAtMidnight,
			"a daily board closes at two":                   closesADailyBoardAtTwo,
			"bad queries name the parameter":                refusesBadQueries,
			"only its owner deletes a score":                deletesScores,
			"a token works only where it was made":          guardsTokens,
			"players rename and delete themselves":          renamesAndForgets,
			"a player is told which runs not to send":       listsKnownRuns,
			"names stay text and are told apart":            keepsNamesAsText,
			"hidden scores and banned players are unseen":   hidesAndBans,
			"leaving undoes no ban, hiding or attempt":      remembersALeaver,
			"a kept player's items are versioned":           keepsItems,
			"what is kept has a limit":                      limitsWhatIsKept,
			"only its code gives a kept player":             guardsKeptPlayers,
			"a cookie names a browser's players":            remembersADevice,
			"deleting a player deletes what is kept":        deletesWhatIsKept,
			"a list follows another instance's changes":     listsFollowChanges,
			"a token that has worked is checked again":      rechecksSenders,
			"two instances serve the same boards":           sharesADatabase,
			"limits spare a class and trust only a proxy":   limitsRates,
			"health, metrics and logs say what has been on": observes,
		} {
			t.Run(name, func(t *testing.T) { test(start(t, newDatabase(t))) })
		}
	})
}
