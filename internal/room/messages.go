package room

import "pocketarcade/internal/run"

// Message is one binary message on a room's WebSocket.
type Message interface {
	// code reads or writes each field in turn.
	code(c *coder)
}

// Hello is a client's first message. A browser cannot give a WebSocket a header, so the token is here.
type Hello struct {
	Token string
	// Name and Icon are those of the profile. They count only when it first takes a seat.
	Name string
	Icon int
	// Plays is false for a host who only watches.
	Plays bool
	// Scripted is true for a bot.
	Scripted bool
}

// Moves extends a player's run. It may be sent again, since the server skips what it has.
type Moves struct {
	Round int
	// From counts the moves of the run that come before these.
	From  int
	Moves []run.Move
	// Ticks is how many the run has played.
	Ticks int
	// At is when the last of these moves was made, by the client's reckoning of the server's clock.
	At Moment
}

// Command is something that the host does. A player can send only Claim, Rename for their own seat, and
// StartRound in homework.
type Command struct {
	Verb Verb
	// Round is the number of the latest round that the host knew of, so that a double press starts
	// or ends only one.
	Round int
	// Seat and Name are for Rename and Remove. Settings are for Configure.
	Seat     int
	Name     string
	Settings Settings
}

// Verb says what a Command does.
type Verb uint8

// The verbs.
const (
	Configure Verb = iota
	StartRound
	EndRound
	EndRoom
	Rename
	Remove
	// Claim is a player's "I was here before". Its Seat is one of [Snapshot.Claimable], or 0 to stop asking.
	Claim
	// AllowClaim and RefuseClaim are the host's answer, with the Seat of the member who claims. Once it is allowed,
	// that member's link is closed, and their next has the earlier seat.
	AllowClaim
	RefuseClaim
	verbCount
)

// Snapshot is the room as one client may see it. Each replaces the last, so a server skips any that a
// slow client has no time for.
type Snapshot struct {
	Now      Moment
	Phase    Phase
	Settings Settings
	Round    Round
	IsHost   bool
	// You has seat 0 for a host who only watches.
	You Member
	// Members are best first. The host gets them all, and a player the top five and their own neighbours.
	Members []Member
	// Present counts all the members, and Finished those whose run is over.
	Present, Finished int
	// TeamTotals has one for each team.
	TeamTotals []int
	// Stored counts the moves of the client's run of this round that the server has safe.
	Stored int
	// Claimable has the members who are away and whom a newcomer might be, if their browser has forgotten them.
	Claimable []Member
}

// Watched extends a run that the client is shown: a leader's for the host, or a near rival's for a
// player. On connecting, a player is also sent their own, so that they can go on with it.
type Watched struct {
	Seat  int
	Moves Moves
}

// Refusal says why something was not done.
type Refusal struct {
	Reason Reason
	// Detail is in English, for a bot or a log.
	Detail string
}

// Reason is the kind of a Refusal, which a client puts into its own words.
type Reason uint8

// The connection is closed after any of the reasons from NoSuchRoom on.
const (
	BadCommand Reason = iota
	BadName
	BadMoves
	NameFixed
	NoSuchRoom
	BadToken
	RoomLocked
	RoomFull
	Removed
	OpenedElsewhere
	TooFast
	NoScripts
	reasonCount
)

// IsFinal reports whether the server closes the connection with it.
func (r Reason) IsFinal() bool { return r >= NoSuchRoom }
