// Package match makes the rules of a match for several players out of one game's rounds, or out of
// a round of each game. Like all rules, it is pure.
package match

import "pocketarcade/internal/sim"

// Game is one version of the way in which several players play one game.
type Game struct {
	// Rules has the game's id, and the options and commands of a round. Its New returns a [Round],
	// and is given the players, the round's number, and a seed that differs for each round.
	//
	// All games count their versions together, because a party plays them all. A change of outcome
	// takes the next number that no game has used.
	sim.Rules
	// Rounds is how many a match has, unless the players choose otherwise.
	Rounds int
	// NewRobot returns a robot for one round. A resumed match gives it a round that is under way.
	NewRobot func(seat sim.Seat, strength sim.Strength, random *sim.Rand) Robot
}

// Round is one round in progress. It is also either a [sim.RealTime] or a [TurnBased]. Of its
// status only Over and Countdown count. It must end whatever the players do, and its inputs and
// cues say which seat they belong to.
type Round interface {
	sim.State
	// Standings returns one for each seat.
	Standings() []Standing
}

// TurnBased is a Round in which time counts for nothing.
type TurnBased interface {
	Round
	// Turn returns the seat whose input the round is waiting for.
	Turn() sim.Seat
}

// Follower is a Round that must know what came before it, as to have none of the same words.
type Follower interface {
	Round
	// Follow is called before the round begins, with the round of the same game that has just ended.
	Follow(previous Round)
}

// Standing is how one seat is doing.
type Standing struct {
	// Score is never negative, and the highest wins. A match adds up the scores of its rounds.
	Score int `json:"score"`
	// Out is true while the player is out of the round.
	Out bool `json:"out"`
}

// Robot plays one seat with the inputs that a person has, and sees only what a person sees. Its
// inputs are recorded like anybody's, so a robot can be changed without a new version of the rules.
type Robot interface {
	// Play returns what the robot does now, and leaves the round as it is. It is called before each
	// tick of a real-time round. In a turn-based round it is called on the seat's turn, and must
	// return at least one input that the round accepts.
	Play(round Round) []sim.Input
}
