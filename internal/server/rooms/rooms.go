// Package rooms runs live rooms. docs/contributing/rooms.md explains the design.
//
// A [state] is a room's logic, and knows no socket, database or clock. The [Hub] keeps the states of the rooms in
// use in step with the database, and shows them to clients. Each client's scorer works out its points.
package rooms

import (
	"fmt"
	"time"

	"pocketarcade/internal/room"
)

// Limits, which docs/server.md states. Package room has those that clients must know.
const (
	maxOpenRooms        = 1000
	maxRooms            = 50_000
	maxOpenRoomsPerHost = 20
	maxRoomsPerHost     = 500
	// maxSeats includes those of players who have been removed.
	maxSeats       = 2 * room.MaxPlayers
	maxHostScreens = 4
	maxConnections = 10_000

	maxLists          = 2 * room.MaxRounds
	maxListBytes      = 128 << 10
	maxListNameLength = 80

	usualRounds  = 3
	usualSeconds = 180
	maxSeconds   = 60 * 60

	maxMessageBytes   = 32 << 10
	messagesPerSecond = 120
	messageBurst      = 1000
	// commandCost is how many messages a command counts as.
	commandCost = 10
	// A run may have freeMoves, and movesPerTick more for each sixtieth of a second, up to maxMoves.
	freeMoves    = 1000
	movesPerTick = 2
	maxMoves     = 100_000
)

// Spans of time, in the milliseconds of a [room.Moment].
const (
	second    room.Moment = 1000
	hour                  = 60 * 60 * second
	countdown             = room.Moment(room.Countdown / time.Millisecond)

	// idleLife is how long a live room stays open after somebody last joined it or its host last did anything.
	idleLife    = 4 * hour
	maxHomework = 90 * 24 * hour
	// lateGrace is how long after a round's end its moves may arrive.
	lateGrace = 90 * second
	// clockSlack allows for the error in a client's reckoning of the server's clock.
	clockSlack = 2 * second
	// awayPatience is how long a round waits for a player who has lost their connection, once all others are done.
	awayPatience = 20 * second
)

// Refusal is an error that is the client's own, and that it is told about.
type Refusal room.Refusal

func (r Refusal) Error() string { return r.Detail }

func refuse(reason room.Reason, format string, args ...any) error {
	return Refusal{Reason: reason, Detail: fmt.Sprintf(format, args...)}
}

// ErrNoRoom refuses a code that no room has.
var ErrNoRoom = refuse(room.NoSuchRoom, "this server has no room with that code")

var (
	errEnded   = refuse(room.BadCommand, "the room has ended")
	errRemoved = refuse(room.Removed, "this player has been removed from the room")
	errBanned  = refuse(room.Removed, "this player is banned from the server")
)
