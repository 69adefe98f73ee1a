package online

import (
	"cmp"
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/order"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Consent is a profile's answer about sharing scores with one server.
type Consent string

// Nothing at all is sent for a profile that has not said Yes.
const (
	Unasked Consent = ""
	Yes     Consent = "yes"
	No      Consent = "no"
)

// A profile has these prefs for each server, whose address ends the key. What is still to be
// sent follows from them and from the stored results, so it survives wherever those do.
const (
	// ConsentKey holds a [Consent].
	ConsentKey = "share."
	// SinceKey holds the time, in Unix milliseconds, from which every ranked run is shared.
	// Of those finished before it, only the bests are.
	SinceKey = "share-since."
	// RenamedKey has a value, new each time, while a change of name is still to be sent.
	RenamedKey = "share-renamed."
	// JoinedKey holds the id of the server with which the profile has registered.
	JoinedKey = "share-joined."
)

func isSharing(contents store.Contents, profile identity.ID, address string) bool {
	return Consent(contents.Pref(profile, ConsentKey+address)) == Yes
}

// IsForServer reports whether runs on one of the device's boards are sent to a server's.
func IsForServer(board run.Board) bool { return board != "" && !board.IsStage() }

// wanted returns those of a profile's results that belong on the server, bests first.
// results are oldest first.
func wanted(results []store.Result, since int64, today run.Day) []store.Result {
	results = slices.DeleteFunc(slices.Clone(results), func(r store.Result) bool {
		day, isDaily := r.Board.Day()
		// Yesterday's board stays open for a while after midnight.
		return !IsForServer(r.Board) || isDaily && day < today-1
	})
	order.Sort(results, func(a, b store.Result) int { return cmp.Compare(b.Score, a.Score) })

	var bests, others []store.Result
	hasBest := map[run.Board]bool{}
	for _, result := range results {
		if !hasBest[result.Board] {
			hasBest[result.Board] = true
			bests = append(bests, result)
		} else if result.FinishedAt >= since {
			others = append(others, result)
		}
	}
	return append(bests, others...)
}
