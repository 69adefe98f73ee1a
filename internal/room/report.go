package room

import "pocketarcade/internal/msg"

// Report is what a room's host is told of who missed what.
type Report struct {
	// Rounds has the plan of each round that was played.
	Rounds []Plan
	// Players are best first.
	Players []PlayerReport
	// Questions has the most missed first.
	Questions []QuestionReport
	// IsHeldBack is true while a player can still answer. The report may be on the projector, so it then has
	// points but no questions.
	IsHeldBack bool
}

// HeldBack explains a report that is held back.
var HeldBack = msg.New("room.held-back", "Words and sums are hidden while a player can still answer.")

// PlayerReport is one player's part of a report. It has their real name, even if names are hidden.
type PlayerReport struct {
	Member
	// RoundPoints has one for each round.
	RoundPoints []int
	// Asked counts the different questions that they answered. Missed lists those that they ever missed.
	Asked  int
	Missed []string
}

// QuestionReport is how a room did on one word or sum.
type QuestionReport struct {
	Text string
	// Asked counts the players who answered it. MissedBy names those who ever missed it.
	Asked    int
	MissedBy []string
}

// Listed is one of a host's rooms, past or present.
type Listed struct {
	Code     string
	Phase    Phase
	Settings Settings
	// First is the plan of its first round, played or not.
	First     Plan
	Players   int
	CreatedAt Moment
}
