package game

import "pocketarcade/internal/sim"

// Room is how a game is played in a room, where everybody has the same seed. The zero Room suits a
// game that has no answers and no luck.
type Room struct {
	// Points, if set, replaces the score of a run, finished or not. Luck must have no part in them.
	Points func(sim.State) int
	// HasAnswers is true if seeing another's run would give answers away. Such a run is shown to
	// nobody while it could be used, and of equal points the quicker ranks first.
	HasAnswers bool
	// Questions, if set, lists those that a run has answered so far, for the host's report. It only ever adds
	// to the end of the list.
	Questions func(sim.State) []Question
	// Progress, if set, says how far a run has got without giving anything away.
	Progress func(sim.State) (done, of int)
	// Lists is set if a host can bring a word list.
	Lists *RoomLists
}

// RoomLists is what a server must know of the word lists that hosts bring.
type RoomLists struct {
	// Pack returns some words as a run's asset.
	Pack func(words []string) (packed string, err error)
	// Hash returns the content of a run that has a packed list as its asset.
	Hash func(packed string) string
}

// Question is a word or a sum that a player has answered.
type Question struct {
	// Text is the word, or the sum with its answer.
	Text string
	// Missed is true unless they got it right the first time.
	Missed bool
}

// PointsOf returns what a run is worth in a room.
func (r Room) PointsOf(state sim.State) int {
	if r.Points == nil {
		return state.Status().Score
	}
	return r.Points(state)
}
